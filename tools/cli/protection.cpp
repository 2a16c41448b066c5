#include "protection.hpp"

#include "excerpt.hpp"
#include "line_reader.hpp"
#include "padding.hpp"
#include "status.hpp"

namespace urlward::cli {
namespace {

void add_name(std::vector<mapped_host>& hosts, std::string_view text, const std::string& context) {
  try {
    hosts.push_back(read_site_name(text));
  } catch (const trouble& fault) {
    throw trouble{context + fault.what()};
  }
}

void add_file(std::vector<mapped_host>& hosts, const std::string& path) {
  try {
    line_reader lines{path, 4096, [](bool /*would_wait*/) {}};
    while (const std::optional<line> next = lines.next()) {
      const std::string_view text = trim_padding(next->text).text;
      if (text.empty() || text.starts_with('#')) continue;
      add_name(hosts, text,
               masked(path) + ':' + std::to_string(next->number) + ": cannot protect this line: ");
    }
  } catch (const unreadable& cause) {
    throw trouble{"cannot read " + masked(path) + ": " + cause.what()};
  }
}

}  // namespace

void protection::declare(command_line& line) {
  line.option("--protect", "NAME,...", names_, "Also report imitations of these names");
  line.option("--protect-file", "FILE", files_, "The same for a list of names, one a line");
  line.flag("--no-default-protect", without_default_, "Do not protect the built-in popular names");
  line.option("--trust", "NAME,...", trusted_,
              "Never take these hosts or their subdomains for imitations");
}

linter protection::make_linter(std::vector<const rule_info*> rules, const limits& limits,
                               const known_data& data, lint_options options) const {
  options.rules = std::move(rules);
  options.default_protect = options.default_protect && !without_default_;
  options.limits = limits;
  options.lists = data.lists;
  options.hsts = data.hsts;
  for (const std::string& name : split_commas(names_))
    add_name(options.protect, name, "cannot protect '" + masked(name) + "': ");
  for (const std::string& name : split_commas(trusted_))
    add_name(options.trust, name, "cannot trust '" + masked(name) + "': ");
  if (!listed_) {
    lint_options from_files{.lists = data.lists};
    for (const std::string& path : files_) add_file(from_files.protect, path);
    listed_.emplace(from_files);
  }
  return detail::extend_linter(*listed_, options);
}

mapped_host read_site_name(std::string_view text) {
  constexpr std::size_t longest_name = 253;
  // Subdomains count anyway.
  if (text.starts_with("*.")) text.remove_prefix(2);
  mapped_host host = or_trouble(parse_host(text));
  const std::string_view name = host.ascii();
  const bool is_plain =
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_.") == std::string_view::npos;
  if (!host.suffix() || !is_plain || name.size() > longest_name + (name.ends_with('.') ? 1 : 0) ||
      name.find('.') >= name.size() - 1)
    throw trouble{"it is not a name like example.com"};
  return host;
}

}  // namespace urlward::cli
