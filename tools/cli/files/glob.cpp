#include "files/glob.hpp"

namespace urlward::cli {
namespace {

using byte_bits = std::bitset<256>;

unsigned char take_byte(std::string_view& rest) {
  const auto byte = static_cast<unsigned char>(rest.front());
  rest.remove_prefix(1);
  return byte;
}

/// Takes one byte, which a backslash may escape.
std::optional<unsigned char> take_literal(std::string_view& rest) {
  if (rest.starts_with('\\')) rest.remove_prefix(1);
  return rest.empty() ? std::nullopt : std::optional{take_byte(rest)};
}

void add_range(byte_bits& set, std::size_t first, std::size_t last) {
  for (; first <= last; ++first) set.set(first);
}

bool add_class(byte_bits& set, std::string_view name) {
  using namespace std::string_view_literals;
  // Each pair of bytes is a range.
  constexpr auto classes = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"alnum", "09AZaz"},
      {"alpha", "AZaz"},
      {"blank", "\t\t  "},
      {"cntrl", "\0\x1F\x7F\x7F"sv},
      {"digit", "09"},
      {"graph", "!~"},
      {"lower", "az"},
      {"print", " ~"},
      {"punct", "!/:@[`{~"},
      {"space", "\t\n\r\r  "},
      {"upper", "AZ"},
      {"xdigit", "09AFaf"},
  });
  for (auto [known, ranges] : classes) {
    if (known != name) continue;
    while (!ranges.empty()) {
      const unsigned char first = take_byte(ranges);
      add_range(set, first, take_byte(ranges));
    }
    return true;
  }
  return false;
}

/// Returns "name" if `rest` starts with "[:name:]".
std::optional<std::string_view> class_name(std::string_view rest) {
  if (!rest.starts_with("[:")) return std::nullopt;
  const std::size_t close = rest.find(']');
  if (close == npos || close < 3 || rest[close - 1] != ':') return std::nullopt;
  return rest.substr(2, close - 3);
}

/// `rest` starts after the opening bracket.
std::optional<byte_bits> take_set(std::string_view& rest) {
  const bool is_negated = is_one_of(byte_at(rest, 0), "!^");
  rest.remove_prefix(is_negated ? 1 : 0);
  byte_bits set;
  // A closing bracket in the first place is a member.
  do {
    if (const std::optional<std::string_view> name = class_name(rest)) {
      if (!add_class(set, *name)) return std::nullopt;
      rest.remove_prefix(name->size() + 4);
      continue;
    }
    const std::optional<unsigned char> first = take_literal(rest);
    if (!first) return std::nullopt;
    set.set(*first);
    if (!rest.starts_with('-') || rest.starts_with("-]")) continue;
    rest.remove_prefix(1);
    add_range(set, *first, take_literal(rest).value_or(0));
  } while (!rest.starts_with(']'));
  rest.remove_prefix(1);
  return is_negated ? ~set : set;
}

}  // namespace

std::optional<glob> glob::take(std::string_view& rest) {
  glob made;
  while (!rest.empty() && !rest.starts_with('/') && !rest.starts_with("\\/")) {
    if (!is_one_of(rest.front(), "*?[")) {
      const std::optional<unsigned char> byte = take_literal(rest);
      if (!byte) return std::nullopt;
      made.tokens_ += *byte;
    } else if (const unsigned char wildcard = take_byte(rest); wildcard != '[') {
      made.tokens_ += wildcard == '*' ? any_run : any_byte;
    } else {
      const std::optional<byte_bits> set = take_set(rest);
      if (!set) return std::nullopt;
      made.tokens_ += static_cast<char32_t>(first_set + made.sets_.size());
      made.sets_.push_back(*set);
    }
  }
  return made;
}

bool glob::admits(char32_t token, char byte) const {
  const auto value = static_cast<unsigned char>(byte);
  return token >= first_set ? sets_[token - first_set][value] : token == any_byte || token == value;
}

// Only the last '*' ever needs to take more.
bool glob::matches_in_full(std::string_view name) const {
  std::size_t token = 0;
  std::size_t after_star = npos;
  std::size_t star_end = 0;
  for (std::size_t at = 0; at < name.size();) {
    if (token < tokens_.size() && tokens_[token] == any_run) {
      after_star = ++token;
      star_end = at;
    } else if (token < tokens_.size() && admits(tokens_[token], name[at])) {
      ++token;
      ++at;
    } else if (after_star != npos) {
      token = after_star;
      at = ++star_end;
    } else {
      return false;
    }
  }
  return tokens_.find_first_not_of(any_run, token) == npos;
}

}  // namespace urlward::cli
