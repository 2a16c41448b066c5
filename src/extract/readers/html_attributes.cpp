// The attributes that hold URLs.
#include "extract/readers/page.hpp"
#include "text/regex.hpp"
#include "text/split.hpp"

namespace urlward::extraction {
namespace {

using attribute_sink = std::function<void(region, reader)>;

region as_target(const region& value, std::size_t start, std::size_t end, region_kind kind,
                 fix_scope scope = fix_scope::none) {
  region target = value.part(start, end, kind, scope);
  target.is_exact = true;
  return target;
}

/// Reads "URL 1x, URL 2x", in which a URL may have commas too.
void read_source_set(const region& value, const attribute_sink& add) {
  constexpr static byte_set gaps = c0_controls_and_space.with(",");
  constexpr static byte_set descriptor = (alphanumerics | c0_controls_and_space).with(".");
  const std::string_view text = value.text_to_end();
  for (std::size_t start = value.start; (start = gaps.skip(text, start)) < text.size();) {
    const std::size_t end = c0_controls_and_space.find(text, start);
    const std::size_t comma = text[end - 1] == ',' ? 1 : 0;
    add(as_target(value, start, end - comma, region_kind::image), nullptr);
    start = comma != 0 ? end : descriptor.skip(text.substr(0, end + 32), end);
    // Whatever else follows is no descriptor, and is read as a URL.
    if (comma == 0 && start < text.size() && text[start] != ',') start = end;
  }
}

/// Reads the "5; url=URL" of <meta http-equiv="refresh">, in which "url=" is optional.
bool read_refresh(const region& value, const attribute_sink& add) {
  static const regex opening{R"((?i)^\s*[\d.]+\s*([;,]\s*(url\s*=\s*)?|url\s*=\s*)["']?)"};
  const std::optional<std::string_view> found = opening.find(value.text());
  if (!found) return false;
  const std::size_t start = value.start + found->size();
  const std::size_t end =
      is_one_of(found->back(), "\"'") ? value.text_to_end().find(found->back(), start) : npos;
  add(as_target(value, start, std::min(end, value.end), region_kind::link), nullptr);
  return true;
}

/// Returns `prose` if the value is no URL.
region_kind kind_of_attribute(const html_token& tag, std::string_view name) {
  using enum region_kind;
  if (name.starts_with("xmlns") ||
      is_listed(name, " namespace targetnamespace rdf:about rdf:resource "))
    return identifier;
  name.remove_prefix(name.rfind(':') + 1);
  if (name == "href" && is_listed(tag.name, " image feimage use ")) return image;
  if (name == "href") return tag.name == "link" || tag.name == "script" ? resource : link;
  if (name == "src") return is_listed(tag.name, " script iframe frame embed ") ? resource : image;
  if (name == "action" || name == "formaction" || name == "data") return resource;
  return name == "poster" || name == "background" ? image : prose;
}

/// Other elements use such attributes for names, as <link rel="profile"> does.
bool may_fix(const html_token& tag) {
  const html_attribute* const relation = tag.find("rel");
  if (tag.name == "link" && relation != nullptr)
    return contains_any(lowered(relation->value), {"stylesheet", "icon"});
  return is_listed(tag.name, " a area img script iframe source video audio embed form ");
}

}  // namespace

void read_attribute(const region& value, const html_token& tag, std::string_view name,
                    const attribute_sink& add) {
  region_kind kind = kind_of_attribute(tag, name);
  if (kind == region_kind::resource && value.kind == region_kind::comment) kind = region_kind::link;
  if (kind >= region_kind::link) {
    // JSX and Svelte may write a value as {"text"}.
    const std::string_view text = value.text();
    const std::size_t wrap =
        text.size() > 4 && text[0] == '{' && is_one_of(text[1], "\"'") && text.ends_with('}') ? 2
                                                                                              : 0;
    region target = as_target(value, value.start + wrap, value.end - wrap, kind,
                              may_fix(tag) ? fix_scope::all : fix_scope::none);
    target.is_href = name.ends_with("href");
    target.is_script = tag.name == "script" && kind == region_kind::resource;
    // A copy of a site keeps other sites' styles and pictures in folders that have their names.
    if (target.is_href)
      target.names = kind == region_kind::link ? bare_names::like_sites : bare_names::with_www;
    if (target.is_href && value.is_in_mail) target.names = bare_names::all;
    add(std::move(target), nullptr);
  } else if (name.ends_with("srcset")) {
    read_source_set(value, add);
  } else if (name == "style") {
    add(as_format(value.part(value.start, value.end, kind), format_named("css")), read_format);
  } else if (name != "content" || !read_refresh(value, add)) {
    // In XML an attribute is data, like the text. Editors have a copy of each schema.
    const bool is_data = kind == region_kind::prose && !name.ends_with("schemalocation");
    region other = value.part(value.start, value.end, is_data ? value.kind : kind);
    other.is_value = true;
    add(std::move(other), read_quoted_links);
  }
}

}  // namespace urlward::extraction
