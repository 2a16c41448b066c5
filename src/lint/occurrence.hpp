// What is known of a URL that was found in a file, beyond the URL itself. A rule consults it in its
// `is_false_alarm` and its `is_only_a_note`.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <urlward/error.hpp>

namespace urlward::lint {

/// What becomes of a URL at its place in a file.
enum class url_use : std::uint8_t {
  /// A tool would fetch it.
  fetched,
  /// A person reads it, and may open it in a browser.
  read,
  /// It stands in a test or in vendored code, where it may be wrong on purpose or not be ours.
  test_or_vendored,
};

struct occurrence {
  /// The URL, with the file's escapes undone.
  std::string text;
  std::uint32_t authority_end = 0;
  /// The parts of `text` that a template leaves open, such as "${HOST}", in order.
  std::vector<byte_span> placeholders{};
  /// What a reader sees in its place, if it is the target of links.
  std::vector<std::string> link_texts{};
  /// It names a namespace or a document type, and nothing fetches it.
  bool is_identifier = false;
  /// It is the value of an `href`.
  bool is_href = false;
  /// It is the target of a link, and starts with a host.
  bool is_bare_target = false;
  /// This may have to read the whole file, so it is called only for a finding.
  std::function<url_use()> find_use{};

  [[nodiscard]] url_use use() const { return find_use ? find_use() : url_use::fetched; }

  /// Returns the text from the scheme to the end of the authority.
  [[nodiscard]] std::string_view head() const { return {text.data(), authority_end}; }
  [[nodiscard]] std::string_view scheme() const {
    return head().substr(0, head().find_first_of(":/\\"));
  }
  [[nodiscard]] std::string_view authority() const { return head().substr(head().rfind('/') + 1); }

  /// Whether its host or its port has a placeholder.
  [[nodiscard]] bool is_template() const {
    return !placeholders.empty() && placeholders.front().start < authority_end;
  }

  /// Whether it is like "rdar://4685553" or "containerd://1.6.4", where no client takes the
  /// authority for a host.
  [[nodiscard]] bool names_a_record() const;

  /// Whether it is like nginx's "http://unix:/run/app.sock", which names no host.
  [[nodiscard]] bool names_a_socket() const {
    return authority() == "unix:" || (authority().starts_with("unix:$") && is_template());
  }

  /// Returns the text with something harmless of the same size in each placeholder, so that the
  /// rest can still be judged.
  [[nodiscard]] std::string with_placeholders_filled() const;
};

bool overlaps_placeholder(const occurrence& url, byte_span span);

}  // namespace urlward::lint
