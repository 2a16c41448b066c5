// The readers of lists, tables, settings and data, through the commands that use them. A letter
// for the command, and then the file. Nothing here resolves or connects.
#include <fcntl.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include <nlohmann/json.hpp>

#include "commands/commands.hpp"
#include "input/upstream_list.hpp"
#include "support.hpp"
#include "text/split.hpp"

namespace urlward::fuzz {
namespace {

using namespace urlward::cli;

struct invocation {
  status (*run)(arguments, output&);
  /// With "@" for the input's folder. A last "=" is followed by the input itself.
  std::string_view words;
  std::string_view file = "input";
};

constexpr auto invocations = std::to_array<invocation>({
    {run_lint, "--isolated --all -f @/input"},
    {run_lint, "--isolated --all --format=jsonl --refang --default-scheme=https -f @/input"},
    {run_lint, "--isolated --format=jsonl --input=jsonl -f @/input"},
    {run_lint, "--isolated --format=github --column=2 --max-url-bytes=64 -f @/input"},
    {run_parse, "--format=jsonl --column=url -f @/input"},
    {run_parse, "--standard=rfc3986 --reference -f @/input"},
    {run_normalize, "--get={decoded:path}{query:a}{registrable} -f @/input"},
    {run_explain, "-f @/input"},
    {run_explain, "--format=jsonl -f @/input"},
    {run_host, "-f @/input"},
    {run_check, "--offline --format=jsonl -f @/input"},
    {run_lint, "--config=@/input https://a.example/?utm_id"},
    {run_check, "--offline --config=@/input https://a.example/"},
    {run_lint, "--isolated --protect-file=@/input https://exarnple.com/"},
    {run_host, "--hsts=@/input a.example"},
    {run_host, "--data-dir=@ a.b.example", "public-suffixes.txt"},
    {run_host, "--data-dir=@ a.b.example", "hsts-preload.txt"},
    {run_host, "--data-dir=@ exámple.com", "popular-domains.txt"},
    {run_scan, "--isolated --all @/input"},
    {run_scan, "--isolated --all --format=jsonl @/input"},
    {run_scan, "--config=@/a/empty.toml @", ".gitignore"},
    {run_scan, "--isolated --all --format=sarif @/input"},
    {run_scan, "--isolated --all --fix --unsafe-fixes @/input"},
    {run_scan, "--isolated --all --diff --unsafe-fixes @/input"},
    {run_normalize, "https://jo:pw@a.co.uk:8/%0a?a=%1b#b --get="},
    {run_parse, "--format=jsonl --column=1 --header -f @/input"},
    {run_parse, "--format=jsonl --column=2 --no-header --delimiter=; -f @/input"},
    {run_check, "--offline --format=jsonl --deny-regex=/a/b -f @/input"},
    {run_scan, "--isolated --all --fix --unsafe-fixes @/input.md", "input.md"},
    {run_scan, "--isolated --baseline=@/input @/a"},
    {run_scan, "@/a", "pyproject.toml"},
    {run_scan, "--config=@/a/empty.toml --all --report-unused-suppressions @/input"},
    {run_match, "--list=@/a/list.txt -f @/input"},
    {run_check, "--offline --format=jsonl --unwrap -f @/input"},
    {run_check,
     "--offline --format=jsonl --narrow=@/input https://a.example/a http://a.example:8/"},
    {run_normalize, "--refang --unwrap --defang -f @/input"},
});

/// A folder for the input, and a nameless file for the output.
class scratch {
 public:
  scratch() {
    URLWARD_REQUIRE(mkdtemp(folder_.data()) != nullptr);
    std::filesystem::create_directory(folder_ + "/a");
    std::ofstream{folder_ + "/a/b.txt"} << "http://0x7f.1/";
    std::ofstream{folder_ + "/a/empty.toml"} << "";
    std::ofstream{folder_ + "/a/list.txt"} << "||a.example^\n192.0.2.0/24\nhttps://b.example/c/\n";
    written_ = open((folder_ + "/out").c_str(), O_RDWR | O_CREAT | O_APPEND, 0600);
    URLWARD_REQUIRE(written_ >= 0 && unlink((folder_ + "/out").c_str()) == 0);
  }
  scratch(const scratch&) = delete;
  scratch& operator=(const scratch&) = delete;
  ~scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  /// Returns the messages too, unless the results are records.
  [[nodiscard]] std::string run(const invocation& call, std::string_view content,
                                bool only_results) const {
    const std::string path = folder_ + '/' + std::string{call.file};
    std::ofstream{path, std::ios::binary} << content;
    std::vector<std::string> words{"--jobs=1"};
    for (const std::string_view word : text::split{call.words, ' '}) {
      words.emplace_back(word);
      if (const std::size_t at = word.find('@'); at != text::npos)
        words.back().replace(at, 1, folder_);
    }
    if (words.back().ends_with('=')) words.back() += content;
    output out{written_, only_results ? -1 : written_};
    try {
      call.run(words, out);
    } catch (const usage_error& fault) {
      // An option that is gone must not turn an invocation off unseen.
      URLWARD_REQUIRE(!std::string_view{fault.what()}.starts_with("unknown option"));
      out.write_stderr(fault.what());
    }
    out.flush();
    std::filesystem::remove(path);
    std::string shown(static_cast<std::size_t>(lseek(written_, 0, SEEK_END)), '\0');
    URLWARD_REQUIRE(pread(written_, shown.data(), shown.size(), 0) == std::ssize(shown) &&
                    ftruncate(written_, 0) == 0);
    return shown;
  }

 private:
  std::string folder_ = std::filesystem::temp_directory_path() / "urlward-fuzz-XXXXXX";
  int written_ = -1;
};

void check_record(std::string_view line) {
  const nlohmann::json record = nlohmann::json::parse(line, nullptr, false);
  URLWARD_REQUIRE(record.is_object());
  for (const char* const list : {"findings", "errors", "reasons"}) {
    for (const nlohmann::json& each : record.value(list, nlohmann::json::array()))
      URLWARD_REQUIRE(each.at("start") <= each.at("end") &&
                      each.at("end") <= record.at("input").get<std::string>().size());
  }
}

void check_upstream(std::string content) {
  // A list of popular names has more of them than fit in a fuzzer's input.
  if (content.ends_with("\n+")) {
    content.pop_back();
    for (int i = 0; i < 1000; ++i) content += 'a' + std::to_string(i) + ".com\n";
  }
  try {
    for (const std::string& entry : read_upstream(content).entries)
      URLWARD_REQUIRE(is_safe_to_show(entry));
  } catch (const usage_error& fault) {
    URLWARD_REQUIRE(is_safe_to_show(fault.what()));
  }
}

/// A baseline accepts every finding of the file from which it was written.
void check_baseline(const scratch& place, std::string_view content) {
  const std::string wrote =
      place.run({run_scan, "--isolated --all --write-baseline=@/baseline @/input"}, content, false);
  if (wrote.find("Wrote ") == text::npos) return;
  URLWARD_REQUIRE(
      place.run({run_scan, "--isolated --all --baseline=@/baseline @/input"}, content, true)
          .empty());
}

/// Adding a column loses no byte but line ends, and keeps a JSON line valid.
void check_added_column(const scratch& place, std::string_view content) {
  // Other bytes may be decoded as UTF-16, or taken for a compressed file.
  if (!text::printable_ascii.with("\t\r\n").covers(content)) return;
  const auto add = [&](std::string_view words) {
    return place.run({run_normalize, words}, content, true);
  };
  for (const char* const words :
       {"--column=url --add-column=n -f @/input", "--column=2 --add-column=n -f @/input"}) {
    const std::string table = add(words);
    std::size_t at = 0;
    for (const char byte : table.empty() ? "" : content) {
      if (byte == '\r' || byte == '\n') continue;
      at = table.find(byte, at);
      URLWARD_REQUIRE(at++ != text::npos);
    }
  }
  const std::string lines = add("--field=a.url --add-column=n -f @/input");
  if (content.find_first_of("\r\n") == text::npos && nlohmann::json::accept(content))
    URLWARD_REQUIRE(nlohmann::json::accept(lines));
}

/// No line is printed both with --invert and without it.
void check_inverted(const scratch& place, const invocation& call, std::string_view content) {
  const std::string listed = place.run(call, content, true);
  const std::string words = text::concat("--invert ", call.words);
  const std::string others = '\n' + place.run({run_match, words}, content, true);
  for (const std::string_view line : text::split{listed, '\n'})
    URLWARD_REQUIRE(line.empty() || others.find(text::concat("\n", line, "\n")) == text::npos);
}

/// The option that starts with `option` allows no URL that is refused without it.
void check_refuses_more(const scratch& place, const invocation& call, std::string_view content,
                        std::string_view option) {
  std::string words{call.words};
  const std::size_t start = words.find(option);
  if (start == text::npos) return;
  words.erase(start, words.find(' ', start) + 1 - start);
  std::istringstream with{place.run(call, content, true)};
  std::istringstream without{place.run({run_check, words}, content, true)};
  for (std::string one, other; std::getline(with, one);) {
    URLWARD_REQUIRE(std::getline(without, other));
    URLWARD_REQUIRE(nlohmann::json::parse(one).at("allowed") == false ||
                    nlohmann::json::parse(other).at("allowed") == true);
  }
}

}  // namespace

void check(fields& input) {
  static const scratch place;
  const std::size_t choice = input.choose(invocations.size() + 2);
  if (choice > invocations.size()) {
    check_baseline(place, input.rest());
    return;
  }
  if (choice == invocations.size()) {
    check_upstream(std::string{input.rest()});
    return;
  }
  const invocation& call = invocations.at(choice);
  const bool gives_records = call.words.find("--format=jsonl") != text::npos;
  const bool gives_sarif = call.words.find("--format=sarif") != text::npos;
  const std::string_view content = input.rest();
  const std::string shown = place.run(call, content, gives_records || gives_sarif);
  if (call.run == run_normalize) {
    // A template takes another way to the same text.
    URLWARD_REQUIRE(place.run({run_normalize, "-f @/input"}, content, false) ==
                    place.run({run_normalize, "--get={url} -f @/input"}, content, false));
    check_added_column(place, content);
    for (const char* const words :
         {"--format=jsonl --field=a.url --unique-by={page} -f @/input",
          "--format=jsonl --column=2 --base-column=1 --delimiter=whitespace -f @/input"})
      static_cast<void>(place.run({run_normalize, words}, content, true));
  }
  if (call.run == run_match) check_inverted(place, call, content);
  if (call.run == run_check) {
    for (const char* const option : {"--unwrap", "--narrow", "--deny-regex"})
      check_refuses_more(place, call, content, option);
  }
  // A patch and a matched line hold the file's own bytes, and a template's text is the user's own.
  if (call.words.find("--diff") != text::npos || call.run == run_match || call.words.ends_with('='))
    return;
  URLWARD_REQUIRE(is_safe_to_show(shown, "\n"));
  if (gives_sarif) URLWARD_REQUIRE(nlohmann::json::accept(shown));
  for (const std::string_view line : text::split{shown, '\n'}) {
    if (gives_records && !line.empty()) check_record(line);
  }
}

}  // namespace urlward::fuzz
