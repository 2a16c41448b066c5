#include <urlward/detail/rewrite.hpp>

#include <algorithm>

#include <urlward/edit.hpp>
#include <urlward/unwrap.hpp>

#include "lint/linter.hpp"
#include "text/describe.hpp"
#include "text/usage_error.hpp"
#include "url/parts.hpp"

namespace urlward::detail {

using text::concat;
using text::usage_error;

assignment parse_assignment(std::string_view option, std::string_view text) {
  const std::size_t equals = text.find('=');
  if (text.empty() || equals == 0)
    throw usage_error{concat(option, " needs a name before its '='")};
  if (equals == text::npos) return {std::string{text}, std::nullopt};
  return {std::string{text.substr(0, equals)}, std::string{text.substr(equals + 1)}};
}

normal_level level_named(std::string_view name) {
  if (name == "safe") return normal_level::safe;
  if (name == "key") return normal_level::key;
  if (name == "standard") return normal_level::standard;
  throw usage_error{"the level is 'standard', 'safe' or 'key', not " + text::quote(name)};
}

idna_profile profile_named(std::string_view name) {
  if (name == "uts46") return idna_profile::uts46;
  if (name == "uts46-strict") return idna_profile::uts46_strict;
  if (name == "idna2008") return idna_profile::idna2008;
  throw usage_error{"the IDNA profile is 'uts46', 'uts46-strict' or 'idna2008', not " +
                    text::quote(name)};
}

rewriter::rewriter(const rewrite_options& options, const linter& checker)
    : level_(options.level), printer_(options.print, checker) {
  if (options.unwrap)
    unwrapping_ = {.limits = compiled_linter::of(checker).limits(), .idna = options.idna};
  add_edits(options, checker);
}

void rewriter::add_edits(const rewrite_options& options, const linter& checker) {
  const auto label = [&](std::string flag) {
    if (!options.are_flags) std::ranges::replace(flag, '-', '_');
    return options.are_flags ? "--" + flag : flag;
  };
  // Under the old scheme, the port may be the usual one and so be dropped. It is set again last.
  std::vector<assignment> parts = options.set;
  const auto port =
      std::ranges::find(options.set.rbegin(), options.set.rend(), "port", &assignment::first);
  if (port != options.set.rend() &&
      std::ranges::count(options.set, "scheme", &assignment::first) != 0)
    parts.push_back(*port);
  for (const assignment& pair : parts) {
    const std::optional<url_part> part = find_part(pair.first);
    const std::optional<std::string>& value = pair.second;
    if (!part || !value) {
      throw usage_error{label("set") +
                        " takes PART=VALUE, where PART is scheme, username, password, host, port, "
                        "path, query or fragment"};
    }
    edits_.push_back({concat(label("set"), " ", pair.first),
                      [part = *part, value = *value](const url_view& target) {
                        return set_part(target, part, value);
                      }});
  }
  const auto add_each = [&](const char* flag, const std::vector<std::string>& values, auto change) {
    for (const std::string& value : values)
      edits_.push_back(
          {label(flag), [=](const url_view& target) { return change(target, value); }});
  };
  const auto add_pairs = [&](const char* flag, const std::vector<assignment>& pairs, auto change) {
    for (const assignment& pair : pairs) {
      edits_.push_back(
          {concat(label(flag), " ", text::masked(pair.first)),
           [=](const url_view& target) { return change(target, pair.first, pair.second); }});
    }
  };
  add_each("append-path", options.append_path, append_path);
  add_each("drop-query", options.drop_query, drop_query);
  if (options.strip_tracking) edits_.push_back({"", strip_tracking});
  add_pairs("set-query", options.set_query, set_query);
  add_pairs("append-query", options.append_query, append_query);
  if (options.sort_query) edits_.push_back({"", sort_query});
  if (!options.hsts_upgrade) return;
  edits_.push_back({"", [checker](const url_view& target) {
                      const lint::lint_data& data = compiled_linter::of(checker).data();
                      return hsts_upgrade(target, data.lists, data.hsts.get());
                    }});
}

result<url> rewriter::rewrite(const url_view& parsed, std::vector<finding>* warnings) const {
  if (!unwrapping_) return edit_and_normalize(parsed, warnings);
  const result<url> target = unwrap(parsed, *unwrapping_);
  return target ? edit_and_normalize(*target, warnings) : target;
}

result<url> rewriter::edit_and_normalize(const url_view& parsed,
                                         std::vector<finding>* warnings) const {
  if (edits_.empty() && (level_ != normal_level::key || warnings == nullptr))
    return normalize(parsed, level_);
  url edited{parsed};
  for (const edit& each : edits_) {
    result<url> next = each.apply(edited);
    if (!next) return error{next.error().code, {}, each.label + ": " + next.error().message};
    edited = *std::move(next);
  }
  url normal = normalize(edited, level_);
  if (warnings == nullptr || !looks_signed(parsed)) return normal;
  const bool reordered = level_ == normal_level::key && normalize(parsed).query() != normal.query();
  if (reordered || edited.query() != parsed.query()) {
    warnings->push_back({"signed-url",
                         severity::warning,
                         {},
                         "the URL seems to be signed, and the change to its query may break that"});
  }
  return normal;
}

result<void> rewriter::append(std::string& out, const url_view& parsed,
                              std::string_view input) const {
  if (only_normalizes() && is_normal_already(parsed, level_)) {
    printer_.append(out, parsed, input);
    return {};
  }
  const result<url> normal = rewrite(parsed);
  if (!normal) return normal.error();
  printer_.append(out, *normal, input);
  return {};
}

}  // namespace urlward::detail
