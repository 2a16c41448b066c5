// HTTP Strict Transport Security: the header (RFC 6797), and curl's file format for learned hosts
// (https://curl.se/docs/hsts.html).
#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include <urlward/hsts.hpp>

#include "io/file_copies.hpp"

struct urlward::detail::hsts_opener {
  /// This is `hsts_store::open`, which keeps a copy of the file unless `copies` is null. Where the
  /// file is not there, an earlier copy fills a store in memory.
  static result<std::shared_ptr<hsts_store>> open(const std::string& path, hsts_store::clock now,
                                                  io::file_copies* copies);
};

namespace urlward::domain {

/// Whether a client must use TLS for this name, which came out of the host parser.
bool needs_tls(std::string_view name, const lists& data, const hsts_store* learned);

struct hsts_header {
  /// This is in seconds.
  std::uint64_t max_age = 0;
  bool include_subdomains = false;

  friend bool operator==(const hsts_header&, const hsts_header&) = default;
};

/// Bad syntax, a repeated directive or a missing max-age voids the whole value (section 6.1).
std::optional<hsts_header> parse_hsts_header(std::string_view value);

/// Stands for "unlimited". It is the year 10000, which the file format cannot write.
inline constexpr std::chrono::sys_seconds end_of_time{std::chrono::seconds{253'402'300'800}};

struct hsts_expiry {
  std::chrono::sys_seconds host{};
  /// This is never later than `host`.
  std::chrono::sys_seconds subdomains{};
};

struct hsts_file {
  std::string comments;
  /// The keys are mapped names, without a trailing dot.
  std::map<std::string, hsts_expiry, std::less<>> entries;
};

/// `path` is used only in error messages.
result<hsts_file> parse_hsts_file(std::string_view path, std::string_view content);

/// Entries that have expired by `now` are left out.
std::string write_hsts_file(const hsts_file& file, std::chrono::sys_seconds now);

}  // namespace urlward::domain
