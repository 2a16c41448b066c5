// A response's status line and headers. Nothing here needs libcurl or a network.
#pragma once

#include <optional>
#include <string_view>

#include <urlward/fetch.hpp>

namespace urlward::fetch {

/// This limits the head of an HTTP response, and all replies of an FTP server together.
inline constexpr std::size_t largest_head = std::size_t{256} << 10U;

class head_reader {
 public:
  enum class progress : std::uint8_t { more, complete, too_large };

  /// Takes one line. Informational responses are passed over, and so are trailers, which must not
  /// bring a Location or an HSTS header.
  progress add(std::string_view line, response& into);

  [[nodiscard]] bool is_complete() const { return complete_; }

  /// These two describe the lines so far, so they are right even if libcurl ends the head sooner
  /// than we do.
  [[nodiscard]] bool is_plain_or_chunked() const { return chunkings_ <= 1 && !has_other_coding_; }
  [[nodiscard]] std::size_t content_codings() const { return content_codings_; }

 private:
  void count_codings(std::string_view name, std::string_view value);

  std::size_t size_ = 0;
  bool in_head_ = false;
  bool complete_ = false;
  std::size_t chunkings_ = 0;
  bool has_other_coding_ = false;
  std::size_t content_codings_ = 0;
};

/// Returns nothing unless the response is a redirect. Two different Locations are an error.
result<std::optional<std::string>> find_location(const response& head);

}  // namespace urlward::fetch
