#include "output/report.hpp"

#include "output/annotations.hpp"

namespace urlward::cli {

void report::declare(command_line& line, bool is_scan) {
  is_scan_ = is_scan;
  line.add({"--format",
            is_scan ? "text|concise|jsonl|sarif|github|urls" : "text|concise|jsonl|sarif|github",
            "How findings are printed; 'concise' gives one line each", &format_});
  line.add({"--statistics", "", "Count the findings of each rule", &with_statistics_});
}

void report::begin(output& out, bool can_place_fixes) {
  can_place_fixes_ = can_place_fixes;
  // Records and URLs show by themselves what was read.
  summarises_ = is_scan_ ? !wants_records() && !wants_urls()
                         : format_ == "text" && out.stderr_style().is_terminal;
  if (format_ != "sarif") return;
  append_sarif_start(out.results());
  out.start_list();
}

void report::add(output& to, const entry& item, const std::vector<finding>& findings,
                 const std::function<region(byte_span)>& locate, finding_counts* earlier) {
  if (summarises_ || with_statistics_ || format_ == "sarif") count(findings);
  if (wants_records() || (with_statistics_ && is_for_people())) return;
  if (format_ == "sarif") {
    finding_counts in_url;
    add_sarif(to, item, findings, locate, earlier != nullptr ? *earlier : in_url);
    return;
  }
  for (const finding& found : findings) {
    const region where = locate(found.span);
    if (format_ == "github") {
      append_github_annotation(to.results(),
                               to.stdout_style().is_terminal ? printable(item.source) : item.source,
                               where, found);
    } else if (wants_urls()) {
      std::string headline;
      append_headline(headline, to.stderr_style(), item.source, where.start, found);
      to.write_stderr(headline);
    } else {
      add_for_people(to, item, found, where.start);
    }
  }
}

void report::add_for_people(output& to, const entry& item, const finding& found,
                            position start) const {
  finding_group group =
      is_scan_ && format_ == "text" ? group_of(item.text, found.rule) : finding_group{};
  std::string alone;
  std::string& lines = group.host.empty() ? to.results() : alone;
  append_headline(lines, to.stdout_style(), item.source, start, found);
  if (format_ == "text") append_marked_url(lines, to.stdout_style(), item, found);
  if (!group.host.empty()) to.write_one_of(std::move(group), std::move(alone));
}

void report::add_sarif(output& to, const entry& item, const std::vector<finding>& findings,
                       const std::function<region(byte_span)>& locate,
                       finding_counts& counts) const {
  const std::string url = item.refusal ? "" : storable_url(item.text, findings);
  const bool with_fixes = can_place_fixes_ && item.source != "<argument>";
  for (const finding& found : findings) {
    // Whether notes are shown must not change the fingerprints of the rest.
    const finding_key key{found.rule + (found.severity == severity::note ? " note" : ""), url};
    append_sarif_result(to.results(), {item.source, found, locate, key, ++counts[key], with_fixes});
  }
}

void report::count(const std::vector<finding>& findings) {
  const std::scoped_lock held{counting_};
  ++flagged_;
  for (const finding& found : findings) {
    tally& of_rule = by_rule_[found.rule];
    if (of_rule.count++ == 0 || found.message < of_rule.message) of_rule.message = found.message;
    of_rule.level = std::max(of_rule.level, found.severity);
    if (found.fix) ++(found.fix->safe ? safe_fixes_ : unsafe_fixes_);
  }
}

void report::count_hidden(const std::vector<finding>& notes) {
  if (notes.empty() || !summarises_) return;
  const std::scoped_lock held{counting_};
  hidden_ += notes.size();
  for (const finding& note : notes) {
    hidden_rules_.insert(note.rule);
    fixes_hidden_ = fixes_hidden_ || note.fix;
    if (note.fix) ++(note.fix->safe ? safe_fixes_ : unsafe_fixes_);
  }
}

std::string report::statistics() const {
  std::multimap<std::uint64_t, std::string, std::greater<>> rows;
  for (const auto& [rule, of_rule] : by_rule_)
    rows.emplace(of_rule.count, pad(name(of_rule.level), 9) + rule);
  std::string table;
  for (const auto& [count, row] : rows) {
    const std::string number = std::to_string(count);
    table.append(std::to_string(rows.begin()->first).size() - number.size(), ' ');
    table.append(number).append("  ").append(row) += '\n';
  }
  return table;
}

std::string report::summary(const std::string& scope, bool only_new) const {
  std::string text = "Checked " + counted(urls_, "URL") + scope + ": " +
                     (flagged_ == 0 ? "no" : std::to_string(flagged_) + " with") +
                     (only_new ? " new findings.\n" : " findings.\n");
  if (hidden_ != 0) {
    text += "Not shown: " + counted(hidden_, "note") + "; see --extend-select ";
    for (const std::string& rule : hidden_rules_) text += rule + ',';
    text.replace(text.size() - 1, 1, ".\n");
  }
  if (safe_fixes_ != 0) text += "--fix mends " + counted(safe_fixes_, "finding") + ".\n";
  if (unsafe_fixes_ != 0)
    text += "--fix --unsafe-fixes mends " + counted(safe_fixes_ + unsafe_fixes_, "finding") +
            (fixes_hidden_ ? ", counting those not shown" : "") + "; --diff shows how.\n";
  return text;
}

void report::finish(output& out, status outcome, const std::string& scope, bool only_new) {
  if (format_ == "sarif") {
    std::vector<finding> rules_seen;
    rules_seen.reserve(by_rule_.size());
    for (const auto& [rule, of_rule] : by_rule_)
      rules_seen.push_back({rule, of_rule.level, {}, of_rule.message});
    out.end_list();
    append_sarif_end(out.results(), rules_seen, outcome < status::usage_error);
  }
  if (is_scan_ && format_ == "text") {
    out.flush();
    out.results() += out.groups().summary();
  }
  if (with_statistics_ && is_for_people()) out.results() += statistics();
  if (with_statistics_ && !is_for_people()) out.write_stderr(statistics());
  if (summarises_) out.write_stderr(summary(scope, only_new));
}

}  // namespace urlward::cli
