// A URL, read once for all the rules.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <urlward/hsts.hpp>
#include <urlward/parser.hpp>

#include "domain/homograph/protected_names.hpp"
#include "domain/homograph/unicode_name.hpp"
#include "domain/names.hpp"
#include "lint/usage.hpp"
#include "text/split.hpp"
#include "url/scheme_use.hpp"
#include "url/whatwg/parse.hpp"

namespace urlward::lint {

/// A host that came out of the URL Standard's parser for special schemes, and so is the one that
/// a client looks up or connects to, however the URL spelled it.
struct host_view {
  host_kind kind;
  std::string_view ascii;
};

/// The classes go from the most common to the least. Most rules cannot fire on the first, and are
/// skipped for it.
enum class url_class : std::uint8_t {
  /// The fast path took it: printable ASCII, with a scheme and an authority in canonical form.
  ordinary,
  /// It is ordinary, but has a '%', ';' or '\', with which a path can hide something.
  escaped,
  /// It is ordinary, but has an "xn--" label.
  punycode,
  irregular,
  /// Any URL, with the text that a link shows for it or with a use that matters.
  link,
};

/// What the rules know beside the URL.
struct lint_data {
  domain::protected_names names;
  urlward::lists lists{};
  std::shared_ptr<const hsts_store> hsts{};
};

class context {
 public:
  enum form : std::uint8_t { whole_url, bare_host };

  context(std::string_view text, const parse_options& options, const lint_data& data,
          form input_form = whole_url);

  // The views point into this object.
  context(const context&) = delete;
  context& operator=(const context&) = delete;
  ~context() = default;

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] const parse_options& options() const { return options_; }

  [[nodiscard]] const lint_data& data() const { return data_; }
  [[nodiscard]] const domain::protected_names& protected_names() const { return data_.names; }
  [[nodiscard]] std::optional<std::string_view> site_of(std::string_view name) const {
    return data_.names.suffixes().site_of(name);
  }

  [[nodiscard]] bool is_bare_host() const { return form_ == bare_host; }

  [[nodiscard]] url_class kind() const { return kind_; }

  void show_as(std::string_view link_text) {
    link_text_ = link_text;
    kind_ = url_class::link;
  }
  [[nodiscard]] std::string_view link_text() const { return link_text_; }

  void use_as(const usage& found) {
    use_ = found;
    if (found.loads_code || found.slip != markup_slip::none) kind_ = url_class::link;
  }
  [[nodiscard]] const usage& use() const { return use_; }
  void mark_as_in_mail() { is_in_mail_ = true; }
  [[nodiscard]] bool is_in_mail() const { return is_in_mail_; }

  [[nodiscard]] scheme_use scheme() const { return scheme_; }
  [[nodiscard]] bool assumes_https() const {
    return scheme_ != scheme_use::present && scheme_ != scheme_use::missing_with_host;
  }

  /// These return the URL Standard's reading, as https if the scheme is missing, or the error.
  [[nodiscard]] const std::optional<url_view>& url() const { return url_; }
  [[nodiscard]] const std::optional<error>& failure() const { return failure_; }

  [[nodiscard]] bool is_special() const;

  /// The host is known even when the port is invalid.
  [[nodiscard]] const std::optional<host_view>& host() const { return host_; }

  /// Whether the host is one that exists on the Internet: no local one, and none for examples.
  [[nodiscard]] bool has_public_host() const;

  /// The URL's port, or else its scheme's.
  [[nodiscard]] std::optional<std::uint16_t> port() const;

  /// Returns the host if it is a name, and otherwise empty text.
  [[nodiscard]] std::string_view domain_name() const {
    return host_ && host_->kind == host_kind::domain ? host_->ascii : "";
  }

  [[nodiscard]] const domain::marked_name& marked_name() const { return marked_name_; }

  /// These return the decoded host and its labels. They are null and empty unless it has an "xn--"
  /// label.
  [[nodiscard]] const domain::unicode_name* unicode_name() const {
    return name_ ? &*name_ : nullptr;
  }
  [[nodiscard]] std::span<const domain::label> international_labels() const {
    return name_ ? name_->labels() : std::span<const domain::label>{};
  }

  /// The host was written in lower case, and in a form that no mapping changes.
  [[nodiscard]] bool has_stable_host() const { return stable_host_; }

  /// Returns the part as a piece of `text`. It is absent if the part comes from the base.
  [[nodiscard]] std::optional<std::string_view> written(url_part part) const {
    if (!sources_) return url_ ? url_->get(part) : std::nullopt;
    const std::optional<byte_span> span = (*sources_)[part];
    if (!span) return std::nullopt;
    return text::slice(text_, *span);
  }

  /// These map a place in the mapped host back to the input, as nearly as can be told.
  [[nodiscard]] std::string_view written_label(std::size_t index) const;
  [[nodiscard]] std::string_view written_label(const domain::label& label) const;
  [[nodiscard]] std::string_view written_character(const domain::label& label, char32_t c) const;
  [[nodiscard]] std::string_view written_piece(std::string_view piece) const;

  /// The written host as IDNA gets it: without tabs and newlines, and percent-decoded.
  [[nodiscard]] std::string decoded_host() const;

  /// Returns "; the host contacted is example.com", or empty text if there is no such host.
  [[nodiscard]] std::string destination() const;
  /// This is `destination` for a URL on whose host clients disagree.
  [[nodiscard]] std::string disputed_destination() const;

 private:
  bool read_ordinary();
  void read_general();
  bool read_bare_host();
  void find_host();
  void map_host(std::string_view written);

  std::string_view text_;
  std::string_view link_text_;
  const parse_options& options_;
  const lint_data& data_;
  form form_;
  bool stable_host_ = true;
  usage use_;
  bool is_in_mail_ = false;
  url_class kind_ = url_class::irregular;
  scheme_use scheme_ = scheme_use::present;
  std::optional<url_view> url_;
  std::optional<error> failure_;
  std::optional<host_view> host_;
  domain::marked_name marked_name_;
  std::optional<whatwg::source_map> sources_;  // an ordinary URL is its own source
  std::optional<domain::unicode_name> name_;
  std::string href_;
  std::string remapped_host_;
};

}  // namespace urlward::lint
