// The entry points: the fast path first, then a general parser.
#include <urlward/parser.hpp>

#include <cstring>

#include "text/percent.hpp"
#include "text/split.hpp"
#include "url/access.hpp"
#include "url/fast_path/fast_path.hpp"
#include "url/general.hpp"
#include "url/input.hpp"
#include "url/whatwg/components.hpp"

#ifdef __SANITIZE_ADDRESS__
#define URLWARD_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define URLWARD_SANITIZED
#endif
#endif

namespace urlward {
namespace {

using detail::access;

constexpr parse_options default_options{};

/// An ordinary URL can have validation errors, such as a "|", that the fast path ignores. This
/// returns true only if it has none.
[[gnu::noinline]] bool is_plainly_valid(std::string_view text, const detail::layout& layout) {
  constexpr std::size_t longest_label = 63;
  const std::string_view host = text.substr(layout.host_start, layout.host_end - layout.host_start);
  if (host.size() > longest_label) return false;
  // A host that is valid for DNS has no "_", and no "." or "-" beside another or at an end.
  constexpr static text::byte_set marks{".-_"};
  bool is_after_mark = true;
  bool is_odd = false;
  for (const char byte : host) {
    is_odd |= (is_after_mark && marks.contains(byte)) || byte == '_';
    is_after_mark = marks.contains(byte);
  }
  if (is_odd || is_after_mark) return false;
  for (std::size_t at = whatwg::ascii_code_points.skip(text, layout.path_start); at < text.size();
       at = whatwg::ascii_code_points.skip(text, at + 1)) {
    if (at != layout.query_end && !text::has_escape_at(text, at)) return false;
  }
  return true;
}

[[gnu::always_inline]] inline fast_path::outcome try_scan(std::string_view text, standard which,
                                                          const parse_options& options,
                                                          detail::layout& layout) {
  if (!is_sound_request(text, which, options)) return fast_path::outcome::declined;
  if (which == standard::rfc3986) {
    // With a base, even an absolute URI loses its dot segments.
    return options.base ? fast_path::outcome::declined
                        : fast_path::ordinary_url<standard::rfc3986>(text, layout);
  }
  if (options.idna != idna_profile::uts46) return fast_path::outcome::declined;
  const fast_path::outcome outcome = fast_path::ordinary_url<standard::whatwg>(text, layout);
  if (options.validation_errors == nullptr || outcome == fast_path::outcome::declined) [[likely]] {
    return outcome;
  }
  return is_plainly_valid(text, layout) ? outcome : fast_path::outcome::declined;
}

/// Writes `text` with a "/" for its missing path. `out` may hold `text`.
void write_with_path(std::string_view text, detail::layout& layout, char* out) {
  const std::size_t slash = layout.path_start;
  std::memmove(out, text.data(), text.size());
  if (slash < text.size()) std::memmove(out + slash + 1, out + slash, text.size() - slash);
  out[slash] = '/';
  fast_path::add_path(layout);
}

/// Returns the buffer that holds neither the input nor the base, either of which may be the last
/// view.
std::string& free_buffer(parser& owner, std::string_view text, const parse_options& options) {
  auto& [first, second] = access::buffers(owner);
  const bool taken = text::lies_within(text, first) ||
                     (options.base && text::lies_within(options.base->href(), first));
  return taken ? second : first;
}

void complete_view(parser& owner, std::string_view text, const parse_options& options,
                   url_view& view) {
  char* out = access::completed(owner).data();
  if (text.size() >= access::completed(owner).size()) {
    std::string& buffer = free_buffer(owner, text, options);
    buffer.resize(text.size() + 1);
    out = buffer.data();
  }
  write_with_path(text, access::layout_of(view), out);
  access::href(view) = {out, text.size() + 1};
}

/// Under AddressSanitizer every view gets memory of its own, freed by the next parse, so that a
/// stale one is caught whatever the input was.
void expire_last_view([[maybe_unused]] parser& owner, [[maybe_unused]] result<url_view>& view) {
#ifdef URLWARD_SANITIZED
  std::string copy;
  copy.reserve(copy.capacity() + 1);  // too much to be stored inline
  if (view) copy += view->href();
  auto& [first, second] = access::buffers(owner);
  first.swap(copy);
  std::string{}.swap(second);
  if (view) access::href(*view) = first;
#endif
}

[[gnu::noinline]] void parse_general_into(result<url_view>& view, std::string_view text,
                                          standard which, const parse_options& options,
                                          std::string& buffer) {
  if (std::optional<error> failure = parse_general(text, which, options, buffer,
                                                   access::href(*view), access::layout_of(*view)))
    view = *std::move(failure);
}

[[gnu::always_inline]] inline result<url_view> parse_view(parser& owner, standard which,
                                                          std::string_view text,
                                                          const parse_options& options) {
  // Everything is written straight into the result. Copying it would stall on store forwarding,
  // which takes longer than the whole fast path.
  result<url_view> view{std::in_place, access{}};
  access::href(*view) = text;
  const fast_path::outcome outcome = try_scan(text, which, options, access::layout_of(*view));
  if (outcome == fast_path::outcome::lacks_path) {
    complete_view(owner, text, options, *view);
  } else if (outcome == fast_path::outcome::declined) [[unlikely]] {
    parse_general_into(view, text, which, options, free_buffer(owner, text, options));
  }
  expire_last_view(owner, view);
  return view;
}

void parse_general_into(result<url>& owned, std::string_view text, standard which,
                        const parse_options& options) {
  std::string& href = access::href(*owned);
  std::string_view found;
  if (std::optional<error> failure =
          parse_general(text, which, options, href, found, access::layout_of(*owned))) {
    owned = *std::move(failure);
  } else if (found.data() != href.data()) {
    href = found;
  }
}

[[gnu::always_inline]] inline result<url> parse_owned(std::string_view text, standard which,
                                                      const parse_options& options) {
  result<url> owned{std::in_place, access{}};
  std::string& href = access::href(*owned);
  switch (try_scan(text, which, options, access::layout_of(*owned))) {
    case fast_path::outcome::canonical: href = text; break;
    case fast_path::outcome::lacks_path:
      href.resize(text.size() + 1);
      write_with_path(text, access::layout_of(*owned), href.data());
      break;
    case fast_path::outcome::declined: parse_general_into(owned, text, which, options); break;
  }
  return owned;
}

}  // namespace

result<url_view> parser::parse(std::string_view text) & {
  return parse_view(*this, standard_, text, default_options);
}

result<url_view> parser::parse(std::string_view text, const parse_options& options) & {
  return parse_view(*this, standard_, text, options);
}

result<url> parse(std::string_view text, standard which) {
  return parse_owned(text, which, default_options);
}

result<url> parse(std::string_view text, standard which, const parse_options& options) {
  return parse_owned(text, which, options);
}

}  // namespace urlward
