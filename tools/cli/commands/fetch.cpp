#include "commands/commands.hpp"
#include "files/editable_file.hpp"
#include "options/connection.hpp"
#include "output/diagnostic.hpp"
#include "output/hop_log.hpp"
#include "text/percent.hpp"
#include "transfer.hpp"

namespace urlward::cli {
namespace {

std::string form_encoded(std::string_view text) { return percent_encode(text, ~unreserved); }

/// Takes curl's forms: "name=text", "=text", "text", and "+encoded already". None reads a file.
std::string as_query_pair(std::string_view text) {
  if (text.starts_with('+')) return std::string{text.substr(1)};
  const std::size_t equals = text.find('=');
  if (equals == 0 || equals == npos) return form_encoded(text.substr(equals + 1));
  return form_encoded(text.substr(0, equals)) + '=' + form_encoded(text.substr(equals + 1));
}

template <class Encode>
std::string joined_pairs(const std::vector<std::string>& pairs, const Encode& encode) {
  std::string text;
  for (const std::string& pair : pairs)
    text.append(&pair == pairs.data() ? "" : "&") += encode(pair);
  return text;
}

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
                  "  urlward fetch -H 'Content-Type: application/json' -d '{}' -- \"$hook\"",
      .help_only_alone = true,
  }};
  request outgoing;
  connection_options connection;
  std::vector<std::string> urls;
  std::vector<std::string> data_pairs;
  std::vector<std::string> query_pairs;
  std::optional<std::string> path;
  std::string format = "text";
  bool head_only = false;
  bool verbose = false;
  line.operands(urls);
  line.option("-o,--output", "FILE", path,
              "Write the body to this file, which appears only when it is complete");
  line.flag("-I,--head", head_only, "Send HEAD, and print the headers");
  line.option("-X,--request", "METHOD", outgoing.method,
              "Use this method (default: GET, or POST with --data)");
  line.option("-H,--header", "'NAME: VALUE'", outgoing.headers,
              "Send this header; it does not follow a redirect to another origin");
  line.option("-d,--data", "TEXT", data_pairs,
              "Send this text as the body; several are joined with '&'");
  line.option("--url-query", "NAME=TEXT", query_pairs,
              "Add a query parameter to the first request");
  line.option("--request-target", "TARGET", outgoing.target,
              "Send this in the first request, in place of the path");
  line.flag("--compressed", outgoing.compressed, "Ask for a compressed body, and decode it");
  line.flag("--fail", outgoing.fail, "Fail if the HTTP status is 400 or more");
  line.refused(
      "-f",
      "-f is --file in urlward and --fail in curl; write --fail, and give the URL as an argument");
  line.refused("-L,--location", "-L is not needed: redirects are always followed, and checked");
  line.flag("-v,--verbose", verbose,
            "Show the decision on each request and redirect, on standard error");
  line.choice("--format", "text|jsonl", format, "How -v shows its decisions; jsonl implies -v");
  connection.declare(line, outgoing);
  declare_settings(line, connection.settings, {setting_group::hsts, setting_group::lists});
  if (!line.parse(args, out.results())) return status::ok;
  if (urls.size() != 1)
    throw usage_error{"fetch takes exactly one URL\nSee 'urlward fetch --help'."};
  if (head_only && outgoing.method.value_or("HEAD") != "HEAD")
    throw usage_error{"-I does not go with -X"};

  outgoing.url = urls.front();
  if (head_only) outgoing.method = "HEAD";
  if (!data_pairs.empty()) outgoing.body = joined_pairs(data_pairs, std::identity{});
  outgoing.query = joined_pairs(query_pairs, as_query_pair);
  const policy rules = connection.make_policy();
  write_warnings(out, rules.warnings());
  const static_resolver resolver{connection.resolve_entries};
  const client_options options = connection.for_client(resolver);

  destination to{out, path};
  const hop_log::style as_text = verbose ? hop_log::style::text : hop_log::style::quiet;
  hop_log log{out, format == "jsonl" ? hop_log::style::jsonl : as_text};
  transfer_handlers handlers = log.handlers(!to.is_terminal());
  handlers.on_body = [&](std::string_view bytes) { to.write(bytes); };
  const result<response> reply = transfer(rules, options, outgoing, handlers);
  if (reply && head_only) to.write(head_text(*reply));
  // "Not Modified" has no body, and the file is the one that it speaks of.
  if (reply && (reply->status != 304 || head_only)) to.commit();
  const status outcome = log.finish(reply);
  // A refusal comes before its look-up, and programs that ask for JSON read nothing else.
  if (outcome != status::findings && format != "jsonl") write_warnings(out, resolver.warnings());
  return outcome;
}

}  // namespace urlward::cli
