// Indexes the lists of names as src/domain/name_index.hpp does at run time, and writes the source
// that defines `built_in_lists`: name-table POPULAR PRELOADS SUFFIXES BUILD-HOSTS OUTPUT.
#include <vector>

#include "domain/name_index.hpp"
#include "idna/punycode.hpp"
#include "source_file.hpp"
#include "text/split.hpp"

namespace urlward::generate {
namespace {

using domain::name_store;

/// Gives the index's initialiser.
std::string write_index(source_file& out, const std::string& name, const name_store& store) {
  out.text(name + "_names", store.index().names());
  out.array("std::uint32_t", name + "_slots", store.index().slots());
  out.array("std::uint32_t", name + "_filter", store.index().filter());
  out.array("std::uint32_t", name + "_twins", store.index().twin_filter());
  return '{' + name + "_names, " + name + "_slots, " + name + "_filter, " + name + "_twins}";
}

/// Returns the rules of the Public Suffix List in ASCII form.
std::vector<std::string> read_suffix_rules(const char* path) {
  std::vector<std::string> rules;
  for (const std::string_view line : read_entries(path)) {
    if (line.starts_with("//")) continue;
    std::string& rule = rules.emplace_back(line.starts_with('!') ? "!" : "");
    for (const std::string_view label : text::split{line.substr(rule.size()), '.'})
      rule.append(idna::encode_label(label)) += '.';
    rule.pop_back();
  }
  return rules;
}

void write(std::span<char*> inputs, source_file& out) {
  const std::vector<std::string> preloads = read_entries(inputs[1]);
  out.line("#include <array>\n#include \"domain/list_data.hpp\"\nnamespace urlward::detail {");
  std::vector<std::string> names = read_entries(inputs[0]);
  std::ranges::move(read_entries(inputs[3]), std::back_inserter(names));
  const std::string popular = write_index(out, "popular", {names, name_store::without_typos, {}});
  const std::string hosts = write_index(out, "hosts", name_store::of_preloads(preloads, false));
  const std::string trees = write_index(out, "trees", name_store::of_preloads(preloads, true));
  out.array("std::uint32_t", "suffix_filter", domain::suffix_filter(read_suffix_rules(inputs[2])));
  out.line("constinit const list_data built_in_lists{{nullptr, suffix_filter}, " + popular + ", " +
           hosts + ", " + trees + "};\n}");
}

}  // namespace
}  // namespace urlward::generate

int main(int count, char** values) {
  return urlward::generate::run(count, values, 5, "name_table.cpp", urlward::generate::write);
}
