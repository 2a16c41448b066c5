// https://url.spec.whatwg.org/#url-class
// A setter parses the new part, and the URL is put together again around it.
#include <urlward/parser.hpp>

#include "text/percent.hpp"
#include "text/split.hpp"
#include "url/access.hpp"
#include "url/host.hpp"
#include "url/input.hpp"
#include "url/parts.hpp"
#include "url/whatwg/components.hpp"
#include "url/whatwg/path.hpp"

namespace urlward {
namespace whatwg {
namespace {

using detail::access;

class editor {
 public:
  using step = bool (editor::*)();

  static result<void> apply(url& target, std::string_view value, step change) {
    if (value.size() > length_limit({})) return too_long({});
    editor edit{target, value};
    if (target.standard() != standard::whatwg || !target.scheme()) {
      edit.refuse("the setters apply only to a URL parsed under the URL Standard");
    } else if (check_utf8(value, edit.report_) && (edit.*change)()) {
      return {};
    }
    return edit.report_.take_failure();
  }

  bool set_href() {
    result<url> parsed = urlward::parse(value_);
    if (!parsed) {
      const error& failure = parsed.error();
      return report_.fail(failure.code, text::slice(value_, failure.span), failure.message);
    }
    target_ = *std::move(parsed);
    return true;
  }

  bool set_protocol() {
    const std::string_view written = stripped(value_);
    const std::string scheme = text::lowered(written.substr(0, written.find(':'))) + ':';
    parts_.scheme = leading_scheme(scheme);
    if (!parts_.scheme) {
      return refuse("a scheme is a letter, then letters, digits, '+', '-' or '.'");
    }
    const scheme_type new_type = type_of(*parts_.scheme);
    if (is_special(new_type) != is_special(type_)) {
      return refuse("http, https, ws, wss, ftp and file can be changed only into one another");
    }
    if (new_type == scheme_type::file && (parts_.username || parts_.port)) {
      return refuse("a file URL has no user information and no port");
    }
    if (type_ == scheme_type::file && parts_.kind == host_kind::empty) {
      return refuse("a file URL without a host keeps its scheme");
    }
    type_ = new_type;
    if (parts_.port && !store_port(*parts_.port)) return false;
    return commit();
  }

  bool set_username() { return set_credential(parts_.username); }
  bool set_password() { return set_credential(parts_.password); }

  bool set_host() { return set_host_and(true); }
  bool set_hostname() { return set_host_and(false); }

  bool set_port() {
    if (!require_server("port")) return false;
    if (value_.empty()) {
      parts_.port.reset();
    } else if (!store_port(stripped(value_))) {
      return false;
    }
    return commit();
  }

  bool set_pathname() {
    if (has_opaque_path(target_)) return refuse("this URL's path is opaque");
    path_writer{encoded_, type_, report_}.append_path(stripped(value_));
    if (encoded_.empty() && !parts_.host) encoded_ = "/";
    parts_.path = encoded_;
    return commit();
  }

  bool set_search() {
    append_query(encoded_, stripped(value_.substr(value_.starts_with('?') ? 1 : 0)), type_,
                 report_);
    parts_.query = encoded_unless_cleared();
    return commit();
  }

  bool set_hash() {
    append_units(encoded_, stripped(value_.substr(value_.starts_with('#') ? 1 : 0)), fragment_set,
                 report_);
    parts_.fragment = encoded_unless_cleared();
    return commit();
  }

 private:
  editor(url& target, std::string_view value)
      : target_(target),
        value_(value),
        report_(value),
        parts_(parts_of(target)),
        type_(type_of(parts_.scheme.value_or(""))) {}

  bool set_credential(url_parts::part& credential) {
    if (!require_server("user information")) return false;
    text::append_percent_encoded(encoded_, value_, userinfo_set);
    credential = encoded_unless_cleared();
    if (parts_.username == "") parts_.username.reset();
    return commit();
  }

  bool set_host_and(bool with_port) {
    if (has_opaque_path(target_)) return refuse("a URL with an opaque path has no host");
    std::string_view host = stripped(value_);
    host = host.substr(0, slashes_of(type_).with("?#").find(host));
    const std::size_t colon = type_ == scheme_type::file ? text::npos : find_port_colon(host);
    if (colon == text::npos) return store_host(host) && commit();
    if (colon == 0) return report_.fail(errc::host_missing, host, "the host is missing");
    if (!with_port) return refuse("a host name has no port");
    if (!store_host(host.substr(0, colon))) return false;
    const bool port_stored = colon + 1 == host.size() || store_port(host.substr(colon + 1));
    return commit() && port_stored;
  }

  bool store_host(std::string_view host) {
    std::optional<host_kind> kind = host_kind::empty;
    if (!host.empty()) {
      kind = is_special(type_) ? append_host(encoded_, host, {}, report_)
                               : append_opaque_host(encoded_, host, report_);
    } else if (is_network(type_) || parts_.username || parts_.port) {
      return report_.fail(errc::host_missing, host, "this URL needs a host");
    }
    if (!kind) return false;
    if (type_ == scheme_type::file && encoded_ == "localhost") {
      encoded_.clear();
      kind = host_kind::empty;
    }
    parts_.host = encoded_;
    parts_.kind = *kind;
    return true;
  }

  /// Whatever follows the digits is ignored.
  bool store_port(std::string_view written) {
    const std::string_view digits = written.substr(0, text::digits.skip(written));
    if (digits.empty()) {
      return report_.fail(errc::port_invalid, written, "the port does not start with a digit");
    }
    const std::optional<std::uint16_t> port = parse_port(digits, report_);
    if (!port) return false;
    port_ = std::to_string(*port);
    parts_.port = port == default_port(type_) ? url_parts::part{} : port_;
    return true;
  }

  bool require_server(std::string_view part) {
    if (parts_.kind != host_kind::empty && type_ != scheme_type::file) return true;
    return refuse(text::concat("a file URL, or one without a host, has no ", part));
  }

  [[nodiscard]] url_parts::part encoded_unless_cleared() const {
    return value_.empty() ? url_parts::part{} : encoded_;
  }

  std::string_view stripped(std::string_view text) { return drop_tabs_and_newlines(text, report_); }

  bool refuse(std::string reason) {
    return report_.fail(errc::setter_refused, value_, std::move(reason));
  }

  bool commit() {
    std::string href;
    access::layout_of(target_) = assemble(parts_, standard::whatwg, href);
    access::href(target_) = std::move(href);
    return true;
  }

  url& target_;
  std::string_view value_;
  text::diagnostics report_;
  url_parts parts_;
  scheme_type type_;
  std::string encoded_;
  std::string port_;
};

}  // namespace
}  // namespace whatwg

using whatwg::editor;

result<void> url::set_href(std::string_view value) {
  return editor::apply(*this, value, &editor::set_href);
}
result<void> url::set_protocol(std::string_view value) {
  return editor::apply(*this, value, &editor::set_protocol);
}
result<void> url::set_username(std::string_view value) {
  return editor::apply(*this, value, &editor::set_username);
}
result<void> url::set_password(std::string_view value) {
  return editor::apply(*this, value, &editor::set_password);
}
result<void> url::set_host(std::string_view value) {
  return editor::apply(*this, value, &editor::set_host);
}
result<void> url::set_hostname(std::string_view value) {
  return editor::apply(*this, value, &editor::set_hostname);
}
result<void> url::set_port(std::string_view value) {
  return editor::apply(*this, value, &editor::set_port);
}
result<void> url::set_pathname(std::string_view value) {
  return editor::apply(*this, value, &editor::set_pathname);
}
result<void> url::set_search(std::string_view value) {
  return editor::apply(*this, value, &editor::set_search);
}
result<void> url::set_hash(std::string_view value) {
  return editor::apply(*this, value, &editor::set_hash);
}

}  // namespace urlward
