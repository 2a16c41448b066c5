#include <atomic>

#include "commands.hpp"
#include "data_options.hpp"
#include "fixed_answers.hpp"
#include "input.hpp"
#include "policy_flags.hpp"
#include "url_reader.hpp"
#include "verdicts.hpp"

namespace urlward::cli {
namespace {

struct checker {
  policy rules;
  fixed_answers answers;
  check_options how;

  [[nodiscard]] verdict check(const entry& item, const reading& read) const {
    if (read.unread) {
      const problem& fault = read.problems.back();
      return {.reasons = {{"invalid-url", severity::error, fault.span, fault.message}}};
    }
    const auto judge = [&](const check_options& with) {
      return read.base ? rules.check_redirect(item.text, *read.base, with)
                       : rules.check(item.text, with);
    };
    verdict found = judge(how);
    // An answer that was given needs no network, and must not be overlooked.
    if (how.offline && found.host && found.port &&
        answers.find(*found.host, *found.port) != nullptr)
      return judge({.resolver = std::cref(answers), .hsts = how.hsts});
    return found;
  }
};

void write_line(output& out, const entry& item, const verdict& found, bool with_addresses) {
  if (!found.url || !found.host) {
    complain_of_refusal(out, item, found);
    return;
  }
  out.results() += found.url->href();
  if (with_addresses)
    out.results() += '\t' + as_resolve_entry(*found.host, found.port.value_or(0), found.addresses);
  out.results() += '\n';
}

}  // namespace

status run_check(arguments given, output& out) {
  command_line line{{
      .name = "check",
      .operands = "[--] [URL...]",
      .description =
          "Says whether each URL may be fetched, and prints the URL to use. It looks up\n"
          "names and contacts nothing else. A client that looks them up again is not\n"
          "protected: give it the addresses, or use 'urlward fetch'.",
      .examples = "  urlward check -- \"$url\"\n"
                  "  urlward check --allow-net 10.1.0.0/16 --allow-port 8443 -f hooks.txt\n"
                  "  urlward check --offline --config policy.toml --format jsonl < urls.txt",
      .help_only_alone = true,
  }};
  input_options input;
  input.waits = true;
  policy_flags terms;
  data_options sources;
  check_options how;
  std::vector<std::string> fixed;
  std::string format = "text";
  line.choice("--format", {"text", "resolve", "jsonl"}, format,
              "The URL, that and a value for curl's --resolve, or JSON");
  terms.declare(line);
  line.flag("--offline", how.offline, "Look up no name; only what is written is checked");
  fixed_answers::declare(line, fixed);
  line.seconds("--max-time", how.timeout, "For each look-up");
  sources.declare(line);
  input.declare(line);
  if (!line.parse(given, out)) return status::ok;
  if (how.offline && format == "resolve")
    throw trouble{"--format resolve does not go with --offline, which finds no addresses"};

  const known_data data = sources.load();
  const fixed_answers answers{fixed};
  if (!how.offline) how.resolver = std::cref(answers);
  how.hsts = data.hsts.get();
  input.waits = !how.offline;
  const checker judge{terms.make(input.limits, data.lists), answers, how};
  std::atomic<bool> saw_input = false;
  std::atomic<bool> left_unresolved = false;
  const auto handle = [&](url_reader& reader, const entry& item, output& to) {
    const verdict found = judge.check(item, reader.prepare(item));
    saw_input = true;
    if (format == "jsonl") {
      json_writer record{to.results(), item};
      write_verdict(record, found);
      record.finish();
    } else {
      if (found.allowed && !found.resolved) left_unresolved = true;
      write_line(to, item, found, format == "resolve");
    }
    return status_of(found);
  };
  const status outcome = for_each_entry(
      input, out, [&] { return std::bind_front(handle, url_reader{{}, input.limits}); });
  if (left_unresolved)
    out.complain("urlward: offline: names were not resolved, and may have forbidden addresses\n");
  if (saw_input || outcome != status::ok) return outcome;
  throw trouble{"there was no URL to check"};
}

}  // namespace urlward::cli
