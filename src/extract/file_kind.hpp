// What a file is written in, told from its name and its first bytes.
#pragma once

#include "extract/regions.hpp"

namespace urlward::extraction {

/// Each list has a space between its marks.
struct comment_marks {
  std::string_view line{};
  /// This has an opening mark and then a closing one, for each kind of block.
  std::string_view block{};
  /// These start strings, in which no comment starts.
  std::string_view quotes = "\"'";
};

/// Where a file names the hosts of packages and images, which have no scheme.
enum class package_hosts : std::uint8_t { nowhere, after_keyword, anywhere };

struct file_kind {
  /// This has a space before and after each extension, or whole name without a dot.
  std::string_view names;
  reader read;
  region_kind content;
  /// These hold everywhere in the file.
  escapes known{};
  comment_marks comments{};
  /// This is for running text. Changing a URL must be certain, so most files have no fixes.
  fix_scope fixes = fix_scope::none;
  /// A line is a command, and so a URL in it is a word of its own.
  bool has_commands = false;
  /// It is a script for a Unix shell, which drops NULs and ends a word at ";" and "|".
  bool is_shell = false;
  /// A link's text may stand anywhere, so the file is read in one piece.
  bool needs_whole = false;
  package_hosts packages = package_hosts::nowhere;
};

/// The functions below look at this much of a file.
inline constexpr std::size_t start_size = std::size_t{8} << 10U;

const file_kind& kind_of(std::string_view path, std::string_view start = "");

/// Takes an extension or a language. Any other name gives the format of an unknown program.
const file_kind& format_named(std::string_view name);

/// Whether the name or the first line says that the file is text, whatever else it holds.
bool is_declared_text(std::string_view path, std::string_view start);

/// Whether the file is a message or a mailbox, whose parts are each read as a file.
bool is_mail(std::string_view path, std::string_view start);

/// Returns the region as a text in that format.
region as_format(region text, const file_kind& format);

/// Hands the region to the reader of its format.
inline void read_format(const region& whole, const region_sink& take) {
  whole.format->read(whole, take);
}

}  // namespace urlward::extraction
