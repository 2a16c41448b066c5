// JSON, and the formats that are written in it.
#include "extract/syntaxes/syntaxes.hpp"

namespace urlward::extraction::syntaxes {
namespace {

/// Only here is "\u002f@" certainly an escape, and the host therefore what stands before it.
void trust_escapes(const search& /*in*/, std::size_t /*start*/, surroundings& around) {
  around.known.strings = around.known.punctuation = true;
}

}  // namespace

constinit const syntax json{.extensions = " json jsonl ndjson jsonc json5 ipynb har map sarif ",
                            .known = {.strings = true, .punctuation = true},
                            .refine = trust_escapes};

}  // namespace urlward::extraction::syntaxes
