#include "scan/piece_reader.hpp"

#include "scan/ascii.hpp"
#include "unicode.hpp"

namespace urlward::cli {
namespace {

constexpr std::size_t start_size = std::size_t{8} << 10U;
constexpr std::size_t piece_size = std::size_t{8} << 20U;

/// After a line if possible, and else where no URL is cut in two.
std::size_t find_cut(std::string_view text) {
  const std::size_t half = text.size() / 2;
  const std::string_view tail = text.substr(half);
  for (const std::string_view ends : {"\n", "\r \t"}) {
    if (const std::size_t last = tail.find_last_of(ends); last != nowhere) return half + last + 1;
  }
  // What is left is either the start of a URL, or holds none and may end in a scheme.
  std::size_t cut = half + std::min({tail.rfind("://"), tail.rfind(":\\/"), tail.size()});
  for (const std::size_t least = cut - 32; cut > least && is_alphanumeric(text[cut - 1]);) --cut;
  return character_start(text, cut);
}

}  // namespace

piece_reader::piece_reader(const std::string& path)
    : stream_(path, text_stream::if_compressed::read) {
  while (!ended_ && decoded_.size() < start_size) read_more();
}

std::string_view piece_reader::start() const {
  return std::string_view{decoded_}.substr(0, start_size);
}

void piece_reader::read_more() {
  ended_ = !stream_.append_to(decoded_);
  if (has_raw_form()) raw_ += stream_.last_bytes();
}

bool piece_reader::next(piece& into) {
  // The last piece goes before the next one grows.
  std::string{}.swap(into.text);
  while (!ended_ && decoded_.size() < piece_size && raw_.size() < piece_size) read_more();
  into.is_raw = ended_ ? decoded_.empty() : decoded_.size() < piece_size;
  into.more_follows = !ended_;
  std::string& form = into.is_raw ? raw_ : decoded_;
  const std::size_t cut = ended_ ? form.size() : find_cut(form);
  into.text.swap(form);
  form.assign(into.text, cut);
  into.text.resize(cut);
  return cut != 0;
}

}  // namespace urlward::cli
