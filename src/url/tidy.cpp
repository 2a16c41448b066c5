#include <urlward/tidy.hpp>

#include <algorithm>

#include "text/split.hpp"
#include "url/defang.hpp"
#include "url/input.hpp"
#include "url/scheme.hpp"
#include "url/scheme_use.hpp"

namespace urlward {
namespace {

/// Undoes defanging from left to right.
class refanger {
 public:
  /// What stands at the start of `rest`, and what it becomes.
  defang_mark next(std::string_view rest, bool at_start) {
    const defang_mark found = find(rest, at_start);
    for (const char byte : found.meant) {
      const bool is_slash = byte == '/' || byte == '\\';
      in_path_ = in_path_ || byte == '?' || byte == '#' || (byte == '/' && !before_host_);
      before_host_ = byte == ':' || (before_host_ && (is_slash || byte == ' '));
    }
    return found;
  }

 private:
  defang_mark find(std::string_view rest, bool at_start) {
    const defang_mark* found = at_start ? find_scheme_mark(rest) : nullptr;
    if (found == nullptr) found = find_mark(rest, in_path_);
    if (found != nullptr) return *found;
    // A regular expression or JSON escapes these characters. In a path, a backslash counts as such
    // an escape only if there was one before the path.
    constexpr static text::byte_set escaped_signs{".-:/"};
    const std::size_t count = std::min(rest.find_first_not_of('\\'), rest.size());
    const std::string_view sign = rest.substr(count, 1);
    const bool is_escape = count > 0 && escaped_signs.any_in(sign) &&
                           !rest.substr(count).starts_with("..") && (!in_path_ || has_escapes_);
    has_escapes_ = has_escapes_ || is_escape;
    if (is_escape) return {rest.substr(0, count + 1), sign};
    const std::string_view kept = rest.substr(0, std::max<std::size_t>(count, 1));
    return {kept, kept};
  }

  bool before_host_ = true;
  bool in_path_ = false;
  bool has_escapes_ = false;
};

/// The URL Standard allows signs such as "=" and "(" in a host, but no name has them. A formula, a
/// quotation or a note in a cell would become a URL that nobody meant.
bool is_no_host(std::string_view text) {
  text = text::trim(text, text::c0_controls_and_space);
  if (text::is_one_of(text::byte_at(text, 0), "=+-@") || text::is_listed(text, " n/a "))
    return true;
  text.remove_prefix(std::min(text.find_first_not_of("/\\"), text.size()));
  const std::string_view authority = text.substr(0, text.find_first_of("/\\?#"));
  return authority.find_first_of("\"'()=`{}", authority.rfind('@') + 1) != text::npos;
}

error scheme_error(std::string_view text, scheme_use use) {
  const byte_span first_word = text::span_of(text.substr(0, text.find_first_of(":/?#")), text);
  std::string_view message = "there is no scheme";
  if (use == scheme_use::missing_with_host) message = "there is no scheme and no host";
  if (use == scheme_use::host_taken_for_it)
    message = "there is no scheme, and the host would be taken for one";
  if (use == scheme_use::user_taken_for_it)
    message = "there is no scheme, and the user name would be taken for one";
  if (lacks_colon(text)) message = "the scheme has no ':' after it";
  if (is_scp_syntax(text)) {
    return {errc::scp_syntax, first_word,
            "this is scp syntax, not a URL; the URL would be like ssh://user@host/path"};
  }
  return {errc::missing_scheme, first_word, std::string{message}};
}

}  // namespace

byte_span tidy_text::locate(byte_span span) const noexcept {
  const auto origin = [&](std::size_t at) { return origins_[std::min(at, origins_.size() - 1)]; };
  return {origin(span.start), origin(span.end)};
}

result<tidy_text> tidy(std::string_view text, const tidy_options& options) {
  if (text.size() > longest_input) return too_long({.url = longest_input});
  tidy_text out;
  const std::size_t start = text::c0_controls_and_space.skip(text);
  refanger defanged;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    const auto [old, fresh] =
        options.refang ? defanged.next(rest, at == start) : defang_mark{rest, rest};
    out.text_ += fresh;
    const bool is_kept = old == fresh;
    for (std::size_t i = 0; i < fresh.size(); ++i)
      out.origins_.push_back(static_cast<std::uint32_t>(is_kept ? at + i : at));
    at += old.size();
  }
  out.origins_.push_back(static_cast<std::uint32_t>(text.size()));

  const scheme_use use =
      options.default_scheme.empty() ? scheme_use::present : find_scheme_use(out.text_, false);
  if (use == scheme_use::present) return out;
  const std::string prefix =
      text::concat(options.default_scheme, out.text_.compare(start, 2, "//") == 0 ? ":" : "://");
  if (leading_scheme(prefix) != options.default_scheme) {
    return error{errc::missing_scheme, {}, "the default scheme is not a scheme, such as 'https'"};
  }
  if (use == scheme_use::missing_with_host || is_scp_syntax(out.text_) || lacks_colon(out.text_)) {
    error failure = scheme_error(out.text_, use);
    failure.span = out.locate(failure.span);
    return failure;
  }
  if (is_no_host(out.text_)) {
    return error{errc::missing_scheme, text::span_of(text, text),
                 "there is no scheme, and this starts like a formula or a phrase, not like a host"};
  }
  out.text_.insert(start, prefix);
  out.origins_.insert(out.origins_.begin() + static_cast<std::ptrdiff_t>(start), prefix.size(),
                      static_cast<std::uint32_t>(start));
  return out;
}

result<void> require_scheme(std::string_view text, bool has_base) {
  if (text.starts_with("https://") || text.starts_with("http://")) return {};
  const scheme_use use = find_scheme_use(text, has_base);
  if (use == scheme_use::present) return {};
  return scheme_error(text, use);
}

}  // namespace urlward
