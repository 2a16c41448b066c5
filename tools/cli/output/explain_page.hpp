// All that is known about one URL, on one screen.
#pragma once

#include <urlward/explain.hpp>

#include "entry.hpp"
#include "lint/queries.hpp"
#include "output/terminal.hpp"
#include "url/wrappers/chain.hpp"

namespace urlward::cli {

struct url_facts {
  reading whatwg;
  reading rfc3986;
  explanation explained;
  std::optional<detail::host_facts> site;
  detail::wrapper_chain wrappers;
  std::vector<finding> findings;
};

void append_page(std::string& out, const text_style& style, std::string_view text,
                 const url_facts& facts);

}  // namespace urlward::cli
