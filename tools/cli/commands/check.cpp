#include <atomic>

#include "commands/commands.hpp"
#include "input/url_reader.hpp"
#include "options/settings.hpp"
#include "options/static_resolver.hpp"
#include "output/diagnostic.hpp"
#include "output/records.hpp"
#include "policy/stated_targets.hpp"

namespace urlward::cli {
namespace {

struct checker {
  policy rules;
  static_resolver resolver;
  check_options options;

  [[nodiscard]] verdict check(const entry& item, const reading& read,
                              const detail::wrapper_chain& wrappers) const {
    if (read.unread) {
      const finding& fault = read.problems.back();
      return {.reasons = {{"invalid-url", severity::error, fault.span, fault.message}}};
    }
    verdict found = check(item.text, read.base);
    if (wrappers.steps.empty() && !wrappers.fault) return found;
    return detail::require_targets(std::move(found), wrappers,
                                   {0, static_cast<std::uint32_t>(item.text.size())},
                                   [&](std::string_view target) { return check(target, {}); });
  }

  [[nodiscard]] verdict check(std::string_view text, std::optional<url_view> base) const {
    const auto under = [&](const check_options& chosen) {
      return base ? rules.check_redirect(text, *base, chosen) : rules.check(text, chosen);
    };
    verdict found = under(options);
    const bool has_entry =
        found.host && found.port && resolver.find(*found.host, *found.port) != nullptr;
    // A DNS result from --resolve needs no network, and must not be overlooked.
    if (options.offline && has_entry) found = under({.resolver = std::cref(resolver)});
    return found;
  }
};

/// A store for each line would stall the processor, and make the threads fight over the flag.
void set_once(std::atomic<bool>& flag) {
  if (!flag.load(std::memory_order_relaxed)) flag = true;
}

void write_verdict(output& to, const entry& item, const verdict& found,
                   const detail::wrapper_chain* wrappers) {
  json_writer record{to.results(), item, to.stdout_style()};
  record.boolean("allowed", found.allowed);
  // This is the URL to use, and so stays whole.
  record.text("url", found.url ? std::optional{found.url->href()} : std::nullopt);
  write_grounds(record, found, true);
  if (wrappers != nullptr) write_target(record, *wrappers);
  record.finish();
}

void write_line(output& out, const entry& item, const verdict& found, bool with_addresses) {
  if (!found.url || !found.host) {
    write_refusal(out, item, found);
    return;
  }
  out.results() += found.url->href();
  if (with_addresses)
    out.results() += '\t' + as_resolve_entry(*found.host, found.port.value_or(0), found.addresses);
  out.results() += '\n';
}

}  // namespace

status run_check(arguments args, output& out) {
  command_line line{{
      .name = "check",
      .operands = "[--] [URL...]",
      .description =
          "Says whether each URL may be fetched without risk of server-side request forgery\n"
          "(SSRF), and prints the URL to use. It makes DNS look-ups and nothing else. A\n"
          "client that resolves the name again is open to DNS rebinding, so give it the\n"
          "checked addresses, or use 'urlward fetch'.",
      .examples = "  urlward check -- \"$url\"\n"
                  "  urlward check --allow-net 10.1.0.0/16 --allow-port 8443 -f hooks.txt\n"
                  "  urlward check --offline --config policy.toml --format jsonl < urls.txt",
      .help_only_alone = true,
  }};
  input_options input;
  input.waits = true;
  config settings;
  std::optional<std::string> policy_file;
  check_options options;
  std::vector<std::string> resolve_entries;
  std::string format = "text";
  bool unwraps = false;
  line.add({"--format", "text|resolve|jsonl",
            "'resolve' adds a tab and a value for curl's --resolve", &format});
  out.declare_secrets(line);
  declare_policy(line, settings, policy_file);
  line.add({"--offline", "", "Make no DNS look-ups; a name may then hide a private address",
            &options.offline});
  line.add(
      {"--unwrap", "", "Require the stated target of a link wrapper to pass as well", &unwraps});
  static_resolver::declare(line, resolve_entries);
  line.add({"--max-time", "SECONDS", "Time limit for each DNS look-up", &options.timeout});
  declare_settings(line, settings, {setting_group::hsts, setting_group::lists});
  input.declare(line);
  if (!line.parse(args, out.results())) return status::ok;
  if (options.offline && format == "resolve")
    throw usage_error{"--format resolve does not go with --offline, which finds no addresses"};

  const config_loader loader{settings, input.limits};
  const static_resolver resolver{resolve_entries};
  if (!options.offline) options.resolver = std::cref(resolver);
  input.waits = !options.offline;
  const checker judge{loader.make_policy(policy_file), resolver, options};
  write_warnings(out, judge.rules.warnings());
  const bool json = format == "jsonl";
  const bool with_addresses = format == "resolve";
  std::atomic<bool> saw_input = false;
  std::atomic<bool> left_unresolved = false;
  const auto handle = [&](url_reader& reader, const entry& item, output& to) {
    const reading read = unwraps ? reader.read(item) : reader.prepare(item);
    const detail::wrapper_chain wrappers = wrappers_of(read.url, input.limits);
    const verdict found = judge.check(item, read, wrappers);
    set_once(saw_input);
    if (json) {
      write_verdict(to, item, found, unwraps ? &wrappers : nullptr);
    } else {
      if (found.allowed && !found.resolved) set_once(left_unresolved);
      write_waived(to, item, found);
      write_line(to, item, found, with_addresses);
    }
    if (found.allowed) return status::ok;
    return found.reasons.front().rule == "no-answer" ? status::failed : status::findings;
  };
  const status outcome =
      for_each_entry(input, out, std::bind_front(handle, url_reader{{}, input.limits}));
  write_warnings(out, resolver.warnings());
  if (left_unresolved)
    out.write_stderr(
        "urlward: offline: names were not resolved, and may have forbidden addresses\n");
  if (saw_input || outcome != status::ok) return outcome;
  throw usage_error{"there was no URL to check"};
}

}  // namespace urlward::cli
