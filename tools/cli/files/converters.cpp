#include "files/converters.hpp"

#include <sys/mman.h>

#include <iomanip>
#include <sstream>

#include "files/captured_output.hpp"
#include "io/descriptor.hpp"
#include "io/encoding.hpp"

namespace urlward::cli {

std::string converter::run(int file) const {
  return io::decode_text(capture_output({.words = words,
                                         .input = file,
                                         .time_limit = std::chrono::seconds{60},
                                         .size_limit = std::size_t{64} << 20U}));
}

std::string converter::run(std::string_view bytes) const {
  const io::descriptor file{memfd_create("attachment", MFD_CLOEXEC)};
  if (file < 0 || !io::write_all(file, bytes) || lseek(file, 0, SEEK_SET) != 0)
    throw io::read_error{io::last_error()};
  return run(file);
}

void converters::declare(command_line& line) {
  const auto add = [this](const std::string& text) {
    const auto [extension, command] = parse_assignment("--pre", text);
    converter made{concat(extension.starts_with('.') ? "" : ".", lowered(extension)), {}};
    std::istringstream words{command.value_or("")};
    for (std::string word; words >> std::quoted(word);) made.words.push_back(word);
    if (made.words.empty() || extension.find_first_of(" /*,") != npos)
      throw usage_error{"--pre takes one extension and a command, such as 'pdf=pdftotext - -'"};
    all_.insert(all_.begin(), std::move(made));
  };
  line.option("--pre", "'EXTENSION=COMMAND'", true, add,
              "Pipe such files and attachments through this program, and scan its text");
}

const converter* converters::find(std::string_view name) const {
  const auto found = std::ranges::find_if(
      all_, [&](const converter& each) { return lowered(name).ends_with(each.extension); });
  return found == all_.end() ? nullptr : &*found;
}

}  // namespace urlward::cli
