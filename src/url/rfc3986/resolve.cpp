// Resolves references (RFC 3986, section 5).
#include "text/ascii.hpp"
#include "url/access.hpp"
#include "url/parts.hpp"
#include "url/rfc3986/parse.hpp"

namespace urlward::rfc3986 {
namespace {

// Section 5.2.3.
std::string merge_paths(const url_view& base, std::string_view relative) {
  if (base.host() && base.path().empty()) return text::concat("/", relative);
  return text::concat(base.path().substr(0, base.path().rfind('/') + 1), relative);
}

/// This is section 5.2.2, read strictly. It replaces the text of `out`, which holds neither URL.
detail::layout resolve(const url_view& base, const url_view& reference, std::string& out) {
  url_parts target = parts_of(reference);
  std::string path;
  if (reference.scheme() || reference.host()) {
    if (!target.scheme) target.scheme = base.scheme();
    path = remove_dot_segments(reference.path());
  } else {
    target = parts_of(base);
    target.fragment = reference.fragment();
    if (reference.query() || !reference.path().empty()) target.query = reference.query();
    if (reference.path().empty()) {
      path = base.path();
    } else if (reference.path().starts_with('/')) {
      path = remove_dot_segments(reference.path());
    } else {
      path = remove_dot_segments(merge_paths(base, reference.path()));
    }
  }
  target.path = path;
  return assemble(target, standard::rfc3986, out);
}

}  // namespace

std::string remove_dot_segments(std::string_view path) {
  std::string out;
  out.reserve(path.size());
  while (!path.empty()) {
    // A segment, with the slash before it if there is one.
    const std::string_view step = path.substr(0, path.find('/', 1));
    path.remove_prefix(step.size());
    if (step == "." || step == "..") {
      path.remove_prefix(path.empty() ? 0 : 1);
    } else if (step == "/." || step == "/..") {
      if (step == "/..") out.resize(out.rfind('/') == text::npos ? 0 : out.rfind('/'));
      if (path.empty()) out += '/';
    } else {
      out += step;
    }
  }
  return out;
}

std::optional<error> parse_reference(std::string_view text, const parse_options& options,
                                     std::string& buffer, std::string_view& href,
                                     detail::layout& layout) {
  result<detail::layout> reference = parse(text, options);
  if (!reference) return std::move(reference).error();
  layout = options.base ? resolve(*options.base, detail::access::view(text, *reference), buffer)
                        : *reference;
  href = options.base ? std::string_view{buffer} : text;
  return std::nullopt;
}

}  // namespace urlward::rfc3986
