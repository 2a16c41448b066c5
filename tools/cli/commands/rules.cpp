#include "commands/commands.hpp"
#include "options/settings.hpp"
#include "output/diagnostic.hpp"
#include "output/json_writer.hpp"

namespace urlward::cli {
namespace {

using rule_list = std::vector<const rule_info*>;

void append_wrapped(std::string& out, std::string_view text, std::size_t columns) {
  for (const std::string& line : wrap(text, columns)) out.append(line) += '\n';
}

void write_list(std::string& out, const text_style& style, const rule_list& list) {
  constexpr std::size_t name_width = 20;
  constexpr std::size_t margin = name_width + 9;
  for (const rule_info* rule : list) {
    std::string start =
        style.paint(colour::bold, pad(rule->name, name_width)) +
        style.paint(colour_of(rule->severity), pad(name(rule->severity), margin - name_width));
    for (const std::string& line : wrap(rule->summary, style.columns - margin))
      out.append(std::exchange(start, std::string(margin, ' '))).append(line) += '\n';
  }
}

void write_page(std::string& out, const text_style& style, const rule_info& rule) {
  out += style.paint(colour::bold, rule.name) + " (" +
         style.paint(colour_of(rule.severity), name(rule.severity));
  out += rule.severity == severity::note ? ", off until selected)\n\n" : ")\n\n";
  append_wrapped(out, rule.summary, style.columns);
  append_wrapped(out += '\n', rule.explanation, style.columns);
  out +=
      "\nBad:   " + printable(rule.bad_example) + "\nGood:  " + printable(rule.good_example) + '\n';
}

std::string as_markdown(std::string_view text) {
  std::string out;
  for (const char c : text)
    out += c == '\\' || c == '<' || c == '*' ? std::string{'\\', c} : std::string{c};
  return out;
}

void write_reference(std::string& out, const rule_list& list) {
  out +=
      "<!-- Generated from src/lint/rules/ by: urlward rules --format markdown -->\n"
      "# Rules\n\n"
      "A URL gets every finding that applies, up to ten for each rule. Notes are off until they\n"
      "are [selected](linting.md#choosing-rules). Rules judge the host that a client would\n"
      "contact, under any scheme, so the host of `gopher://0x7f.1/` is 127.0.0.1. A *protected\n"
      "name* is [a popular domain or one of your own](international-names.md#protected-names).\n\n"
      "| Rule | Severity | Meaning |\n|---|---|---|\n";
  for (const rule_info* rule : list) {
    out.append("| [`").append(rule->name).append("`](#").append(rule->name).append(") | ");
    out.append(name(rule->severity)).append(" | ").append(as_markdown(rule->summary)) += " |\n";
  }
  for (const rule_info* rule : list) {
    out.append("\n## ").append(rule->name).append("\n\n");
    append_wrapped(out, as_markdown(rule->explanation), 100);
    out += "\n    Bad:   " + printable(rule->bad_example) +
           "\n    Good:  " + printable(rule->good_example) + '\n';
  }
}

void write_record(std::string& out, const rule_info& rule) {
  json_writer record{out};
  record.text("rule", rule.name);
  record.text("severity", name(rule.severity));
  record.text("summary", rule.summary);
  record.text("explanation", rule.explanation);
  record.text("bad_example", rule.bad_example);
  record.text("good_example", rule.good_example);
  record.finish();
}

}  // namespace

status run_rules(arguments args, output& out) {
  command_line line{{
      .name = "rules",
      .operands = "[NAME...]",
      .description = "Lists the rules, or gives the manual page of those that are named.",
      .examples = "  urlward rules ambiguous-host\n  urlward rules",
  }};
  std::vector<std::string> names;
  std::string format = "text";
  line.operands(names);
  line.add(
      {"--format", "text|markdown|jsonl", "Print plain text, Markdown or JSON records", &format});
  if (!line.parse(args, out.results())) return status::ok;

  rule_list list;
  list.reserve(names.size());
  for (const std::string& name : names) list.push_back(&detail::require_rule(name));
  if (names.empty()) list.assign(rules().begin(), rules().end());
  std::string& text = out.results();
  if (format == "markdown") {
    write_reference(text, list);
  } else if (format == "jsonl") {
    for (const rule_info* rule : list) write_record(text, *rule);
  } else if (names.empty()) {
    write_list(text, out.stdout_style(), list);
  } else {
    for (const rule_info* rule : list)
      write_page(text += text.empty() ? "" : "\n", out.stdout_style(), *rule);
  }
  return status::ok;
}

}  // namespace urlward::cli
