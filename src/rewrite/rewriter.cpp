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

namespace {

/// Returns the place of the first "~" that is neither escaped nor in a field's name.
std::size_t end_of_template(std::string_view text) {
  std::size_t at = 0;
  for (; at < text.size() && text[at] != '~'; ++at) {
    if (text[at] == '{') {
      at = std::min(text.find('}', at), text.size());
    } else if (text[at] == '\\') {
      ++at;
    }
  }
  return std::min(at, text.size());
}

/// Without a field it would be the same for all URLs, and so drop nearly all of them.
url_template template_with_field(const std::string& pattern, const std::string& flag,
                                 const reading_options& reading, const linter& checker) {
  if (pattern.find('{') == text::npos)
    throw usage_error{concat(reading.spelled(flag),
                             " needs a field in braces, such as '{host}', and not ",
                             text::quote(pattern))};
  return {{pattern}, reading.section(), checker};
}

/// Turns a function from one URL to another into an edit of a draft.
auto replacing(const auto& change) {
  return [change](url_draft& draft) -> result<void> {
    result<url> next = change(draft.view());
    if (!next) return next.error();
    draft.take(*std::move(next));
    return {};
  };
}

auto infallible(const auto& change) {
  return [change](url_draft& draft) {
    std::invoke(change, draft);
    return result<void>{};
  };
}

}  // namespace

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
      {"--where", "TEMPLATE~RE2",
       "Keep only the URLs for which the template matches, as in '{host}~^www'", &where},
      {"--where-not", "TEMPLATE~RE2", "Drop the URLs for which the template matches", &where_not},
      {"--unique", "", "Print each result only the first time", &unique},
      {"--unique-by", "TEMPLATE",
       "Keep the first URL for each value, such as '{shape}' or '{page}'", &unique_by},
      {"--get", "TEMPLATE", "Print this instead, such as '{host} {query:id} {decoded:path}'",
       &print.pattern},
      {"--unicode", "", "Show a host in Unicode, unless it may be a homograph", &print.unicode},
      {"--defang", "", "Write 'hxxps://example[.]com', so that nobody clicks it", &print.defang},
  };
}

rewriter::rewriter(const rewrite_options& options, const reading_options& reading,
                   const linter& checker)
    : drops_repeats_(options.unique || options.unique_by),
      printer_(options.print, reading.section(), checker) {
  if (options.level != "safe")
    level_ = options.level == "key" ? normal_level::key : normal_level::standard;
  if (options.unwrap)
    unwrapping_ = {.limits = compiled_linter::of(checker).limits(), .idna = reading.profile()};
  add_edits(options, reading, checker);
  add_conditions(options.where, true, reading, checker);
  add_conditions(options.where_not, false, reading, checker);
  if (!options.unique_by) return;
  if (options.unique)
    throw usage_error{
        concat(reading.spelled("unique"), " does not go with ", reading.spelled("unique-by"))};
  key_ = template_with_field(*options.unique_by, "unique-by", reading, checker);
}

void rewriter::add_conditions(const std::vector<std::string>& texts, bool must_match,
                              const reading_options& reading, const linter& checker) {
  const std::string flag = must_match ? "where" : "where-not";
  for (const std::string& each : texts) {
    const std::size_t tilde = end_of_template(each);
    if (tilde == each.size())
      throw usage_error{reading.spelled(flag) +
                        " takes TEMPLATE~REGEX, such as '{extension}~^(png|css)$'"};
    // Either would be a part of the template, and make the pattern mean something else.
    if (text::is_one_of(text::byte_at(each, tilde - 1), "! "))
      throw usage_error{concat(reading.spelled(flag),
                               " takes no space or '!' before its '~'; to negate, use ",
                               reading.spelled(must_match ? "where-not" : "where"))};
    try {
      conditions_.push_back({template_with_field(each.substr(0, tilde), flag, reading, checker),
                             text::regex{each.substr(tilde + 1)}, must_match});
    } catch (const usage_error&) {
      throw;
    } catch (const std::invalid_argument& fault) {
      throw usage_error{concat(reading.spelled(flag), ": ", fault.what())};
    }
  }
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
                      replacing([part = *part, value = *value](const url_view& target) {
                        return set_part(target, part, value);
                      })});
  }
  const auto add_pairs = [&](const char* flag, const std::vector<assignment>& pairs, auto change) {
    for (const assignment& pair : pairs) {
      edits_.push_back({concat(label(flag), " ", text::masked(pair.first)),
                        replacing([=](const url_view& target) {
                          return change(target, pair.first, pair.second);
                        })});
    }
  };
  for (const std::string& segment : options.append_path)
    edits_.push_back({label("append-path"), replacing([=](const url_view& target) {
                        return append_path(target, segment);
                      })});
  for (const std::string& glob : options.drop_query) {
    edits_.push_back({"", infallible([=](url_draft& draft) {
                        draft.drop_pairs(
                            std::bind_front(pairs::matches_glob, std::string_view{glob}));
                      })});
  }
  if (options.strip_tracking)
    edits_.push_back({"", infallible([](url_draft& draft) {
                        draft.drop_pairs(pairs::tracking_test{draft.view()});
                      })});
  add_pairs("set-query", options.set_query, set_query);
  add_pairs("append-query", options.append_query, append_query);
  if (options.sort_query) edits_.push_back({"", infallible(&url_draft::sort_pairs)});
  if (!options.hsts_upgrade) return;
  edits_.push_back({"", replacing([checker](const url_view& target) {
                      const lint::lint_data& data = compiled_linter::of(checker).data();
                      return hsts_upgrade(target, data.lists, data.hsts.get());
                    })});
}

result<void> rewriter::rewrite(url_draft& draft, std::vector<finding>* warnings) const {
  // An edit of the draft may overwrite a URL that it holds.
  std::optional<url> target;
  if (unwrapping_) {
    result<url> found = unwrap(draft.view(), *unwrapping_);
    if (!found) return found.error();
    draft.take(target.emplace(*std::move(found)));
  }
  const url_view before = target ? url_view{*target} : draft.view();
  for (const edit& each : edits_) {
    if (const result<void> done = each.apply(draft); !done)
      return error{done.error().code, {}, each.label + ": " + done.error().message};
  }
  const bool is_edited = draft.view().query() != before.query();
  draft.normalize(level_);
  const bool may_be_reordered =
      level_ == normal_level::key && draft.view().query() != before.query();
  if (warnings != nullptr && (is_edited || may_be_reordered) && looks_signed(before) &&
      (is_edited || normalize(before).query() != draft.view().query())) {
    warnings->push_back({"signed-url",
                         severity::warning,
                         {},
                         "the URL seems to be signed, and the change to its query may break that"});
  }
  return {};
}

result<bool> rewriter::append(std::string& out, const url_view& parsed, std::string_view input,
                              rewrite_space& space, std::vector<finding>* warnings) const {
  space.draft.start(parsed);
  if (unwrapping_ || !edits_.empty() || !is_normal_already(parsed, level_)) {
    if (const result<void> done = rewrite(space.draft, warnings); !done) return done.error();
  }
  for (const condition& each : conditions_) {
    space.field.clear();
    each.field.append(space.field, space.draft.view(), input, space.spare);
    if (each.pattern.is_in(space.field) != each.must_match) return false;
  }
  printer_.append(out, space.draft.view(), input, space.spare);
  return true;
}

std::string_view rewriter::key_of(std::string_view printed, std::string_view input,
                                  rewrite_space& space) const {
  if (!key_) return printed;
  space.field.clear();
  key_->append(space.field, space.draft.view(), input, space.spare);
  return space.field;
}

}  // namespace urlward::detail
