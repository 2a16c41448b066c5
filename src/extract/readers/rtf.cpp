// The Rich Text Format. A link is a field with the instruction HYPERLINK, and its result is shown.
#include "extract/readers/readers.hpp"
#include "io/encoding.hpp"
#include "text/number.hpp"
#include "text/regex.hpp"

namespace urlward::extraction {
namespace {

class rtf_reader {
 public:
  explicit rtf_reader(const region& whole)
      : whole_(whole),
        source_(whole.text_to_end()),
        plain_(std::make_shared<passage>(whole.from)) {}

  void run(const region_sink& take) {
    constexpr static byte_set marks{"\\{}\r\n"};
    for (std::size_t at = whole_.start; at < source_.size();) {
      const std::size_t mark = marks.find(source_, at);
      const std::size_t skipped = std::min(to_skip_, mark - at);
      to_skip_ -= skipped;
      put(source_.substr(at + skipped, mark - at - skipped), at + skipped, mark);
      at = byte_at(source_, mark) == '\\' ? read_control(mark) : mark + 1;
      if (byte_at(source_, mark) == '{') groups_.push_back(groups_.back());
      if (byte_at(source_, mark) == '}' && groups_.size() > 1) close_group(mark);
    }
    const region text = whole_.over(plain_);
    region_writer writer{text, take, read_quoted_links};
    for (const auto& [start, shown] : fields_) {
      const std::string_view instruction = text.text().substr(0, text.text().find('\n', start));
      const std::size_t word = c0_controls_and_space.skip(instruction, start);
      if (start < writer.done() || !is_listed(instruction.substr(word, 9), " hyperlink ")) continue;
      // Switches may come first, and three of them have an argument.
      static const regex switches{R"(^(?i)(\s*\\([lot*]\s*("[^"]*"|\S+)|[a-z]))*\s*)"};
      std::size_t first =
          word + 9 + switches.find(instruction.substr(word + 9)).value_or("").size();
      const char closer = byte_at(instruction, first) == '"' ? instruction[first++] : ' ';
      writer.add(link_to(
          text.part(first, std::min(instruction.find(closer, first), instruction.size())), shown));
    }
    writer.finish();
  }

 private:
  struct group {
    bool is_hidden = false;
    bool is_deleted = false;
    /// It is a destination of its own, such as a bookmark or a picture.
    bool is_elsewhere = false;
    bool is_result = false;
    bool is_instruction = false;
    /// This many characters follow "\u" for readers that do not know it.
    std::size_t fallback_size = 1;
  };
  struct field {
    std::size_t instruction;
    std::string shown;
  };

  void put(std::string_view text, std::size_t start, std::size_t end) {
    plain_->put(text, start, end);
    const group& now = groups_.back();
    if (now.is_result && !now.is_hidden && !now.is_deleted && !now.is_elsewhere && !fields_.empty())
      append_shown(fields_.back().shown, text);
  }

  void close_group(std::size_t at) {
    const group closed = groups_.back();
    groups_.pop_back();
    to_skip_ = 0;
    if (closed.is_result != groups_.back().is_result ||
        closed.is_instruction != groups_.back().is_instruction)
      plain_->put("\n", at, at + 1);
  }

  /// Several "\'hh" may spell one character in the document's code page.
  std::size_t read_bytes(std::size_t start) {
    std::string bytes;
    std::size_t at = start;
    for (; const auto byte = parse_hex_escape(source_.substr(at), "\\'", 2); at += 4) {
      if (to_skip_ == 0) bytes += static_cast<char>(*byte);
      to_skip_ -= to_skip_ != 0 ? 1 : 0;
    }
    put(is_ascii(bytes) ? bytes : io::decode_text(bytes, code_page_), start, at);
    return std::max(at, start + 2);
  }

  std::size_t read_control(std::size_t start) {
    const char symbol = byte_at(source_, start + 1);
    if (symbol == '\'') return read_bytes(start);
    groups_.back().is_elsewhere |= symbol == '*';
    if (!is_letter(symbol)) {
      const std::size_t index = std::string_view{"\\{}~_\r\n"}.find(symbol);
      if (index != npos) put(std::string_view{"\\{} -\n\n"}.substr(index, 1), start, start + 2);
      return start + 2;
    }
    const std::size_t sign = letters.skip(source_, start + 1);
    const std::size_t first = sign + (byte_at(source_, sign) == '-' ? 1 : 0);
    const std::size_t last = digits.skip(source_, first);
    const std::size_t end = last + (byte_at(source_, last) == ' ' ? 1 : 0);
    const std::string_view word = source_.substr(start + 1, sign - start - 1);
    const std::size_t number =
        parse_number<std::uint16_t>(source_.substr(first, last - first), 10).value_or(1);
    group& now = groups_.back();
    if (word == "u") {
      const auto value = static_cast<char32_t>(first == sign ? number : 0x10000 - number);
      put(to_utf8(value >= 0xD800 && value < 0xE000 ? replacement_character : value), start, end);
      to_skip_ = now.fallback_size;
    }
    if (word == "uc") now.fallback_size = number;
    if (word == "v" || word == "plain") now.is_hidden = word == "v" && number != 0;
    if (word == "deleted" || word == "plain") now.is_deleted = word == "deleted" && number != 0;
    now.is_elsewhere =
        word != "fldrslt" &&
        (now.is_elsewhere ||
         is_listed(word, " pict footnote info xe tc fonttbl colortbl stylesheet header footer "));
    if (word == "ansicpg")
      code_page_ = io::encoding_named("cp" + std::to_string(number)).value_or(code_page_);
    if (is_listed(word, " par line tab cell row page sect fldinst fldrslt ")) put("\n", start, end);
    now.is_result |= word == "fldrslt";
    now.is_instruction |= word == "fldinst";
    if (word == "fldinst") fields_.push_back({plain_->text().size(), ""});
    return end;
  }

  const region& whole_;
  std::string_view source_;
  std::shared_ptr<passage> plain_;
  std::vector<group> groups_{1};
  std::vector<field> fields_;
  std::string code_page_ = "windows-1252";
  std::size_t to_skip_ = 0;
};

}  // namespace

void read_rtf(const region& whole, const region_sink& take) { rtf_reader{whole}.run(take); }

}  // namespace urlward::extraction
