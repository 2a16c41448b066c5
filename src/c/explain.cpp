// The C API: how a URL is written, and the list of rules.
#include <urlward/explain.hpp>

#include "c/boundary.hpp"
#include "lint/queries.hpp"

using namespace urlward;
using namespace urlward::c;

namespace {

int32_t to_part(url_part part) { return URLWARD_PART_SCHEME + static_cast<int32_t>(part); }

/// The caller gets the base, and `urlward_explanation_free` casts it back.
struct owned_explanation : urlward_explanation {
  explicit owned_explanation(explanation made) : urlward_explanation{}, owned(std::move(made)) {
    for (const written_part& each : owned.parts)
      part_views.push_back({to_part(each.part), {each.span.start, each.span.end}});
    for (const odd_character& each : owned.characters) {
      character_views.push_back({lend(each.name),
                                 lend(each.becomes),
                                 {each.span.start, each.span.end},
                                 each.code_point,
                                 each.part ? to_part(*each.part) : URLWARD_PART_HREF});
    }
    static_cast<urlward_explanation&>(*this) = {
        lend(owned.host),       lend(owned.portable),   part_views.data(),     part_views.size(),
        character_views.data(), character_views.size(), owned.port.value_or(0)};
  }

  explanation owned;
  std::vector<urlward_written_part> part_views;
  std::vector<urlward_odd_character> character_views;
};

std::optional<url_view> view_of(const urlward_url* base) {
  return base != nullptr ? std::optional<url_view>{base->value} : std::nullopt;
}

}  // namespace

urlward_code urlward_validate(const char* text, size_t size, const urlward_url* base,
                              urlward_findings** findings, urlward_error** error) {
  return guarded(findings, error, [&] {
    *findings = new urlward_findings{detail::validate(read_text(text, size), view_of(base))};
  });
}

urlward_code urlward_explain(const char* text, size_t size, const urlward_url* base,
                             urlward_explanation** explanation, urlward_error** error) {
  return guarded(explanation, error, [&] {
    *explanation = new owned_explanation{explain(read_text(text, size), {.base = view_of(base)})};
  });
}

void urlward_explanation_free(urlward_explanation* explanation) {
  delete static_cast<owned_explanation*>(explanation);
}

int32_t urlward_is_portable(const char* text, size_t size) try {
  return is_portable(read_text(text, size)) ? 1 : 0;
} catch (const std::exception&) {
  return 0;
}

const urlward_rule* urlward_rule_at(size_t index) {
  // The array has a fixed size, so that filling it cannot fail.
  static const auto all = [] {
    std::array<urlward_rule, 256> made{};
    for (std::size_t i = 0; i < rules().size(); ++i) {
      const rule_info& rule = *rules()[i];
      made.at(i) = {lend(rule.name),         lend(rule.summary),
                    lend(rule.explanation),  lend(rule.bad_example),
                    lend(rule.good_example), static_cast<int32_t>(rule.severity)};
    }
    return made;
  }();
  return index < rules().size() ? &all[index] : nullptr;
}
