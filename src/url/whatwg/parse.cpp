// The standard is written as a state machine that looks at one character at a time. Here the input
// is cut at its delimiters instead, and a function writes each part straight into the result. "#"
// and "?" end every part before them, so the fragment and the query are cut off first.
#include "url/whatwg/parse.hpp"

#include "text/describe.hpp"
#include "text/percent.hpp"
#include "text/split.hpp"
#include "text/swar.hpp"
#include "url/access.hpp"
#include "url/host.hpp"
#include "url/input.hpp"
#include "url/parts.hpp"
#include "url/whatwg/components.hpp"
#include "url/whatwg/path.hpp"

namespace urlward::whatwg {
namespace {

using detail::access;

bool starts_with_drive_letter(std::string_view rest) {
  return is_drive_letter(rest.substr(0, any_slash.find(rest.substr(0, 3))));
}

class url_reader {
 public:
  url_reader(const parse_options& options, const extras& extras, std::string& out,
             detail::layout& layout, text::diagnostics& report)
      : options_(options),
        extras_(extras),
        base_(options.base ? &*options.base : nullptr),
        out_(out),
        layout_(layout),
        report_(report) {}

  bool read(std::string_view input) {
    out_.clear();
    // One allocation is usually enough. The extra room is for a slash and a few escapes.
    const std::size_t room = input.size() + (base_ == nullptr ? 0 : base_->href().size()) + 8;
    if (out_.capacity() < room) out_.reserve(room);
    layout_ = {};
    if (const auto after = text::cut_after(input, '#'))
      note(url_part::fragment, fragment_.emplace(*after));
    if (const auto after = text::cut_after(input, '?'))
      note(url_part::query, query_.emplace(*after));
    if (!read_up_to_query(input)) return false;
    protect_path();
    layout_.path_end = offset(out_);
    if (query_) {
      append_query(out_ += '?', *query_, type_, report_);
    } else if (base_query_) {
      (out_ += '?') += *base_query_;
    }
    layout_.query_end = offset(out_);
    if (fragment_) append_units(out_ += '#', *fragment_, fragment_set, report_);
    return true;
  }

 private:
  bool read_up_to_query(std::string_view rest) {
    if (extras_.assume_https) {
      write_scheme("https");
      return read_special_authority(rest);
    }
    const std::optional<std::string_view> scheme = leading_scheme(rest);
    if (!scheme) return read_without_scheme(rest);
    note(url_part::scheme, *scheme);
    write_scheme(*scheme);
    rest.remove_prefix(scheme->size() + 1);
    note(url_part::path, rest);
    if (is_special(type_)) return read_special(rest);
    if (rest.starts_with("//")) return read_authority(rest.substr(2));
    if (rest.starts_with('/')) {
      start_path().append_path(rest);
    } else {
      layout_.path_start = offset(out_);
      append_opaque_path(out_, rest, query_ || fragment_, report_);
    }
    return true;
  }

  bool read_special(std::string_view rest) {
    const bool has_slashes = rest.starts_with("//");
    if (report_.wants(errc::special_scheme_missing_following_solidus) && !has_slashes) {
      report_.warn(errc::special_scheme_missing_following_solidus,
                   rest.substr(0, any_slash.skip(rest.substr(0, 2))),
                   "the scheme is not followed by '//'");
    }
    if (base_ != nullptr && !base_->href().starts_with(out_)) base_ = nullptr;
    if (type_ == scheme_type::file) return read_file(rest);
    if (has_slashes) return read_special_authority(rest.substr(2));
    return base_ != nullptr ? read_relative(rest) : read_special_authority(rest);
  }

  bool read_without_scheme(std::string_view rest) {
    note(url_part::path, rest);
    if (base_ == nullptr) {
      return report_.fail(errc::missing_scheme_non_relative_url, rest,
                          "there is no scheme, such as 'https://', and no base URL");
    }
    const bool only_fragment = rest.empty() && !query_ && fragment_;
    if (has_opaque_path(*base_) && !only_fragment) {
      return report_.fail(errc::missing_scheme_non_relative_url, rest,
                          "there is no scheme, and the base URL has no path to be relative to");
    }
    write_scheme(base_->scheme().value_or(""));
    return type_ == scheme_type::file ? read_file(rest) : read_relative(rest);
  }

  bool read_relative(std::string_view rest) {
    const bool absolute = take_slash(rest);
    if (absolute && take_slash(rest)) {
      return is_special(type_) ? read_special_authority(rest) : read_authority(rest);
    }
    inherit_authority();
    path_writer path = start_path();
    if (absolute) {
      path.append_segments(rest);
    } else {
      merge_with_base(path, rest);
    }
    return true;
  }

  void merge_with_base(path_writer& path, std::string_view rest) {
    path.inherit(base_->path());
    if (rest.empty()) {
      base_query_ = base_->query();
    } else {
      path.shorten();
      path.append_segments(rest);
    }
  }

  bool read_file(std::string_view rest) {
    const bool absolute = take_slash(rest);
    if (absolute && take_slash(rest)) return read_file_host(rest);
    if (base_ == nullptr) {
      write_empty_host();
      start_path().append_segments(rest);
      return true;
    }
    inherit_authority();
    path_writer path = start_path();
    if (starts_with_drive_letter(rest)) {
      if (!absolute) {
        report_.warn(errc::file_invalid_windows_drive_letter, rest.substr(0, 2),
                     "a relative file URL starts with a drive letter");
      }
      path.append_segments(rest);
    } else if (absolute) {
      if (has_drive(base_->path())) path.inherit(base_->path().substr(0, 3));
      path.append_segments(rest);
    } else {
      merge_with_base(path, rest);
    }
    return true;
  }

  bool read_file_host(std::string_view rest) {
    const std::string_view host = rest.substr(0, any_slash.find(rest));
    write_empty_host();
    if (is_drive_letter(host)) {
      report_.warn(errc::file_invalid_windows_drive_letter_host, host,
                   "a drive letter stands in the place of the host");
      note(url_part::path, rest);
      start_path().append_segments(rest);
      return true;
    }
    note(url_part::host, host);
    note(url_part::path, rest.substr(host.size()));
    if (!host.empty() && !read_host(host)) return false;
    if (std::string_view{out_}.substr(layout_.host_start) == "localhost") {
      out_.resize(layout_.host_start);
      layout_.host_end = layout_.host_start;
      layout_.host_kind = host_kind::empty;
    }
    start_path().append_path(rest.substr(host.size()));
    return true;
  }

  bool read_special_authority(std::string_view rest) {
    for (; !rest.empty() && any_slash.contains(rest.front()); rest.remove_prefix(1)) {
      report_.warn(errc::special_scheme_missing_following_solidus, rest.substr(0, 1),
                   "this slash is skipped: exactly '//' belongs before the host");
    }
    return read_authority(rest);
  }

  bool read_authority(std::string_view rest) {
    constexpr static text::byte_set delimiters = any_slash.with("@:");
    const std::size_t plain = delimiters.find(rest);
    std::string_view host = rest.substr(0, slashes_of(type_).find(rest, plain));
    rest.remove_prefix(host.size());
    write_empty_host();
    const bool only_host = plain == host.size();
    const std::size_t at_sign = only_host ? text::npos : host.rfind('@');
    if (at_sign != text::npos) {
      read_userinfo(host.substr(0, at_sign + 1));
      host.remove_prefix(at_sign + 1);
    }
    const std::size_t colon = only_host ? text::npos : find_port_colon(host);
    const std::string_view port = colon == text::npos ? text::end_of(host) : host.substr(colon + 1);
    host = host.substr(0, colon);
    note(url_part::host, host);
    if (colon != text::npos) note(url_part::port, port);
    note(url_part::path, rest);
    if (host.empty() && (is_special(type_) || at_sign != text::npos || colon != text::npos)) {
      return report_.fail(errc::host_missing, host, "the host is missing");
    }
    if (!read_host(host) || !read_port(port)) return false;
    start_path().append_path(rest);
    return true;
  }

  /// `userinfo` ends with its "@".
  void read_userinfo(std::string_view userinfo) {
    if (report_.wants(errc::invalid_credentials)) report_credentials(userinfo);
    userinfo.remove_suffix(1);
    const std::optional<std::string_view> written_password = text::cut_after(userinfo, ':');
    const std::string_view password = written_password.value_or("");
    note(url_part::username, userinfo);
    if (written_password) note(url_part::password, password);
    text::append_percent_encoded(out_, userinfo, userinfo_set);
    layout_.username_end = offset(out_);
    if (!password.empty()) text::append_percent_encoded(out_ += ':', password, userinfo_set);
    if (!userinfo.empty() || !password.empty()) out_ += '@';
    layout_.host_start = offset(out_);
  }

  void report_credentials(std::string_view userinfo) {
    while (!userinfo.empty()) {
      const std::string_view through_at_sign = userinfo.substr(0, userinfo.find('@') + 1);
      report_.warn(errc::invalid_credentials, through_at_sign, "the URL has user information");
      userinfo.remove_prefix(through_at_sign.size());
    }
  }

  bool read_host(std::string_view host) {
    const std::optional<host_kind> kind = is_special(type_)
                                              ? append_host(out_, host, options_, report_)
                                              : append_opaque_host(out_, host, report_);
    if (!kind) return false;
    layout_.host_kind = *kind;
    layout_.host_end = offset(out_);
    return true;
  }

  bool read_port(std::string_view written) {
    if (written.empty()) return true;
    const std::optional<std::uint16_t> port = parse_port(written, report_);
    if (!port) return false;
    if (port == default_port(type_)) return true;
    (out_ += ':') += written.substr(std::min(written.find_first_not_of('0'), written.size() - 1));
    return true;
  }

  void note(url_part part, std::string_view written) {
    if (extras_.sources != nullptr) (*extras_.sources)[part] = report_.locate(written);
  }

  bool take_slash(std::string_view& rest) {
    if (rest.empty() || !slashes_of(type_).contains(rest.front())) return false;
    check_slash(rest, report_);
    rest.remove_prefix(1);
    return true;
  }

  void write_scheme(std::string_view scheme) {
    type_ = type_of(scheme);
    if (is_special(type_)) {
      out_ += scheme;
    } else {
      text::append_lower(out_, scheme);
      type_ = type_of(out_);
    }
    layout_.scheme_end = offset(out_);
    out_ += ':';
  }

  void write_empty_host() {
    out_ += "//";
    layout_.username_end = layout_.host_start = layout_.host_end = offset(out_);
  }

  /// The base has the same scheme, so its offsets hold here too.
  void inherit_authority() {
    if (!base_->host()) return;
    layout_ = access::layout_of(*base_);
    out_ += base_->href().substr(out_.size(), layout_.path_start - out_.size());
  }

  path_writer start_path() {
    layout_.path_start = offset(out_);
    return {out_, type_, report_};
  }

  /// Without a host, a path that starts with "//" would be read back as one.
  void protect_path() {
    if (layout_.host_start == 0 && out_.compare(layout_.path_start, 2, "//") == 0) {
      out_.insert(layout_.path_start, "/.");
      layout_.path_start += 2;
    }
  }

  const parse_options& options_;
  const extras& extras_;
  const url_view* base_;
  std::string& out_;
  detail::layout& layout_;
  text::diagnostics& report_;

  scheme_type type_ = scheme_type::other;
  std::optional<std::string_view> query_;
  std::optional<std::string_view> fragment_;
  std::optional<std::string_view> base_query_;
};

std::string_view trim_and_report(std::string_view input, text::diagnostics& report) {
  const std::string_view trimmed = text::trim(input, text::c0_controls_and_space);
  const byte_span kept = text::span_of(trimmed, input);
  for (const std::string_view dropped : {input.substr(0, kept.start), input.substr(kept.end)}) {
    if (!dropped.empty()) {
      report.warn(errc::invalid_url_unit, dropped,
                  "spaces and control characters around a URL are dropped");
    }
  }
  return trimmed;
}

}  // namespace

std::optional<error> parse(std::string_view input, const parse_options& options, std::string& out,
                           detail::layout& layout, const extras& extras) {
  text::diagnostics report{input, options.validation_errors, options.limits.errors_per_code};
  url_reader reader{options, extras, out, layout, report};
  if (!text::is_visible_ascii(input)) {
    if (!check_utf8(input, report)) return report.take_failure();
    input = drop_tabs_and_newlines(trim_and_report(input, report), report);
  }
  if (reader.read(input)) return std::nullopt;
  return report.take_failure();
}

}  // namespace urlward::whatwg
