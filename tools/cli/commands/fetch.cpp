#include "commands/commands.hpp"
#include "files/editable_file.hpp"
#include "options/connection.hpp"
#include "options/request.hpp"
#include "output/diagnostic.hpp"
#include "output/hop_log.hpp"
#include "transfer.hpp"

namespace urlward::cli {
namespace {

/// The body goes to standard output or to a file. On a terminal, a server's bytes stay text.
class destination {
 public:
  destination(output& out, const std::optional<std::string>& path) : out_(out) {
    if (path && path != "-" && path != "/dev/stdout")
      file_.emplace(*path, io::atomic_file::purpose::replace, clean_up_on_signals());
  }

  [[nodiscard]] bool is_terminal() const { return !file_ && out_.stdout_style().is_terminal; }

  void write(std::string_view bytes) {
    if (file_) {
      file_->write(bytes);
      return;
    }
    if (is_terminal()) {
      // The last character may be cut short.
      held_ += bytes;
      const bool ends_whole = held_.empty() || static_cast<unsigned char>(held_.back()) < 0x80;
      show(ends_whole ? held_.size() : character_start(held_, held_.size() - 1));
    } else {
      out_.results() += bytes;
    }
    out_.flush();
  }

  void commit() {
    show(held_.size());
    if (file_) file_->commit(false);
  }

 private:
  void show(std::size_t size) {
    for (std::string_view rest = std::string_view{held_}.substr(0, size); !rest.empty();) {
      const std::size_t end = std::min(rest.find_first_of("\t\n\r"), rest.size());
      out_.results() += printable(rest.substr(0, end));
      if (end < rest.size() && rest[end] != '\r') out_.results() += rest[end];
      rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    held_.erase(0, size);
  }

  output& out_;
  std::optional<io::atomic_file> file_;
  std::string held_;
};

std::string head_text(const response& head) {
  std::string text = head.status_line + "\r\n";
  for (const auto& [name, value] : head.headers)
    text.append(name).append(": ").append(value) += "\r\n";
  return text + "\r\n";
}

}  // namespace

status run_fetch(arguments args, output& out) {
  require_libcurl("fetch", args);
  command_line line{{
      .name = "fetch",
      .operands = "[--] URL",
      .description = "Fetches a URL with a guard against SSRF and DNS rebinding. The URL and each\n"
                     "redirect are checked as by 'urlward check', and connections go only to the\n"
                     "checked addresses. Options are spelled as in curl.",
      .examples = "  urlward fetch -o page.html -- \"$url\"\n"
                  "  urlward fetch --fail --max-time 2.5 --max-filesize 1M -v -- \"$url\"\n"
                  "  urlward fetch -H 'Content-Type: application/json' -d '{}' -- \"$hook\"\n"
                  "  urlward fetch --no-follow -F report=@report.pdf -- \"$url\"\n"
                  "  urlward fetch --allow-scheme ftp --allow-port 21 -- \"$ftp_url\"",
      .help_only_alone = true,
  }};
  request_options asked;
  connection_options connection;
  std::vector<std::string> urls;
  std::optional<std::string> path;
  std::string format = "text";
  bool verbose = false;
  line.operands(urls);
  line.add({"-o,--output", "FILE",
            "Write the body to this file, which appears only when it is complete", &path});
  asked.declare(line);
  line.add({"-v,--verbose", "", "Show the decision on each request and redirect, on standard error",
            &verbose});
  line.add({"--format", "text|jsonl", "How -v shows its decisions; jsonl implies -v", &format});
  out.declare_secrets(line);
  connection.declare(line);
  declare_settings(line, connection.settings, {setting_group::hsts, setting_group::lists});
  if (!line.parse(args, out.results())) return status::ok;
  if (urls.size() != 1)
    throw usage_error{"fetch takes exactly one URL\nSee 'urlward fetch --help'."};

  const request outgoing = asked.make_request(urls.front());
  const policy rules = connection.make_policy();
  write_warnings(out, rules.warnings());
  const static_resolver resolver{connection.resolve_entries};
  const client_options options = connection.for_client(resolver);

  destination to{out, path};
  const hop_log::style as_text = verbose ? hop_log::style::text : hop_log::style::quiet;
  hop_log log{out, format == "jsonl" ? hop_log::style::jsonl : as_text};
  fetch_handlers handlers = log.handlers(!to.is_terminal());
  handlers.on_body = [&](std::string_view bytes) { to.write(bytes); };
  const result<response> reply = transfer(rules, options, outgoing, handlers);
  if (reply && asked.head_only) to.write(head_text(*reply));
  // "Not Modified" has no body, and the file is the one that it speaks of.
  if (reply && (reply->status != 304 || asked.head_only)) to.commit();
  const status outcome = log.finish(reply);
  if (reply && outgoing.no_follow && !asked.head_only) log.note_redirect();
  // A refusal comes before its look-up, and programs that ask for JSON read nothing else.
  if (outcome != status::findings && format != "jsonl") write_warnings(out, resolver.warnings());
  return outcome;
}

}  // namespace urlward::cli
