// Writes urlward/_keywords.pyi, since a type checker cannot read the library's tables.
#include <iostream>

#include "config/loader.hpp"
#include "fetch/options.hpp"
#include "rewrite/normalizer.hpp"
#include "text/split.hpp"

namespace {

using namespace urlward;
using detail::setting_type;

/// These follow `keyword_reader` in src/python/options.cpp.
struct type_name {
  std::string operator()(const bool* /*value*/) const { return "bool"; }
  std::string operator()(const std::string* /*value*/) const {
    std::string words;
    for (const std::string_view word : text::split{value_name, '|'})
      words += text::concat(words.empty() ? "\"" : ", \"", word, "\"");
    return "Literal[" + words + "]";
  }
  std::string operator()(const std::optional<std::string>* /*value*/) const {
    return value_name == "FILE" ? "Path | None" : "str | None";
  }
  std::string operator()(const std::vector<std::string>* /*value*/) const {
    return "str | Iterable[str]";
  }
  std::string operator()(const std::vector<text::assignment>* /*value*/) const { return "Pairs"; }
  std::string operator()(const std::chrono::milliseconds* time) const {
    return time->count() == 0 ? "float | None" : "float";
  }
  std::string operator()(const text::option::number& /*range*/) const { return "int"; }
  std::string operator()(const std::uint64_t* bytes) const {
    return *bytes == 0 ? "int | None" : "int";
  }

  std::string_view value_name;
};

void write_keywords(std::string_view name, const std::vector<text::option>& table) {
  std::cout << "\nclass " << name << "(TypedDict, total=False):\n";
  for (const text::option& row : table) {
    // The first is a positional argument, and not every function takes the second.
    if (row.name() == "base" || row.name() == "get") continue;
    std::cout << "    " << row.keyword() << ": " << std::visit(type_name{row.value_name}, row.value)
              << '\n';
  }
}

std::string_view type_and_default(setting_type type) {
  switch (type) {
    case setting_type::off_by_default: return "bool = False";
    case setting_type::on_by_default: return "bool = True";
    case setting_type::path: return "Path | None = None";
    case setting_type::optional_texts: return "Iterable[str] | None = None";
    case setting_type::ports: return "Iterable[int | str] = ()";
    case setting_type::paths: return "Path | Iterable[Path] | None = None";
    default: return "Iterable[str] = ()";
  }
}

void write_fields(std::string_view name, bool of_policy) {
  std::cout << "\n@dataclass(frozen=True, kw_only=True)\nclass " << name << "(Settings):\n";
  for (const detail::setting_info* each : detail::keyword_settings(of_policy))
    std::cout << "    " << each->keyword << ": " << type_and_default(each->type) << '\n';
}

}  // namespace

int main() try {
  std::cout << R"(# The build writes this file from the library's tables.
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias, TypedDict

from urlward._settings import Path, Settings

Pairs: TypeAlias = Mapping[str, str | int | None] | Iterable[tuple[str, str | int | None]]
)";
  request outgoing;
  write_keywords("FetchKeywords", fetch::options_of(outgoing));
  detail::normalizer_options normalizing;
  write_keywords("NormalizeKeywords", normalizing.table());
  write_fields("LinterFields", false);
  write_fields("PolicyFields", true);
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
