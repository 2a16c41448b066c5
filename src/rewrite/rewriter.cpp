#include "rewrite/rewriter.hpp"

#include <algorithm>

#include <urlward/edit.hpp>
#include <urlward/unwrap.hpp>

#include "lint/linter.hpp"
#include "text/describe.hpp"
#include "text/usage_error.hpp"
#include "url/parts.hpp"

namespace urlward::detail {

using text::assignment;
using text::concat;
using text::usage_error;

std::vector<text::option> rewrite_options::table() {
  return {
      {"--level", "standard|safe|key", "How much to change; 'key' is lossy, for finding duplicates",
       &level},
      {"--unwrap", "", "Take the stated target of a link wrapper, such as Safe Links", &unwrap},
      {"--set", "PART=VALUE", "Replace a part, such as host or port; an empty value removes it",
       &set},
      {"--append-path", "SEGMENT", "Add one segment to the path", &append_path},
      {"--drop-query", "GLOB", "Drop the query parameters whose names match", &drop_query},
      {"--strip-tracking", "", "Drop tracking parameters such as utm_source", &strip_tracking},
      {"--set-query", "NAME=VALUE", "Replace the query parameters of that name, or add one",
       &set_query},
      {"--append-query", "NAME=VALUE", "Add a query parameter", &append_query},
      {"--sort-query", "", "Sort query parameters by name; those of one name keep their order",
       &sort_query},
      {"--hsts-upgrade", "", "Write https or wss where the host has HSTS", &hsts_upgrade},
      {"--get", "TEMPLATE", "Print this instead, such as '{host} {query:id} {decoded:path}'",
       &print.pattern},
      {"--unicode", "", "Show a host in Unicode, unless it may be a homograph", &print.unicode},
      {"--defang", "", "Write 'hxxps://example[.]com', so that nobody clicks it", &print.defang},
  };
}

rewriter::rewriter(const rewrite_options& options, const reading_options& reading,
                   const linter& checker)
    : printer_(options.print, reading.section(), checker) {
  if (options.level != "safe")
    level_ = options.level == "key" ? normal_level::key : normal_level::standard;
  if (options.unwrap)
    unwrapping_ = {.limits = compiled_linter::of(checker).limits(), .idna = reading.profile()};
  add_edits(options, reading, checker);
}

void rewriter::add_edits(const rewrite_options& options, const reading_options& reading,
                         const linter& checker) {
  const auto label = std::bind_front(&reading_options::spelled, &reading);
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
