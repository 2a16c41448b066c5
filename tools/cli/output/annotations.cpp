#include "output/annotations.hpp"

#include <nlohmann/json.hpp>

#include <urlward/version.hpp>

#include "text/percent.hpp"

namespace urlward::cli {
namespace {

using nlohmann::ordered_json;

std::string serialized(const ordered_json& value) {
  return value.dump(-1, ' ', false, ordered_json::error_handler_t::replace);
}

std::string_view without_dot_folder(std::string_view path) {
  return path.starts_with("./") && !path.starts_with(".//") ? path.substr(2) : path;
}

std::string as_uri(std::string_view path) {
  return (path.starts_with('/') ? "file://" : "") +
         percent_encode(without_dot_folder(path), ~unreserved.with("/"));
}

/// In SARIF's plain text, "[a](b)" is a link and "{0}" a placeholder (sections 3.11.5 and 3.11.6).
ordered_json sarif_message(std::string_view text) {
  const bool has_link = text.find("](") != npos;
  std::string out;
  for (const char c : text) {
    if (has_link && is_one_of(c, "[]\\")) out += '\\';
    out.append(is_one_of(c, "{}") ? 2 : 1, c);
  }
  return {{"text", out}};
}

ordered_json sarif_region(const region& where) {
  return {{"startLine", where.start.line},
          {"startColumn", where.start.column},
          {"endLine", where.end.line},
          {"endColumn", where.end.column}};
}

/// Services keep fingerprints between runs, so the hash is a fixed one: 64-bit FNV-1a.
std::string fingerprint(const sarif_result& one) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char byte : concat(as_uri(one.source), " ", one.key.rule, " ", one.key.url))
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  std::string text;
  for (int shift = 56; shift >= 0; shift -= 8) append_hex(text, static_cast<char>(hash >> shift));
  return text + ':' + std::to_string(one.ordinal);
}

ordered_json sarif_rule(const finding& sample) {
  // All that a user's rule says of itself is its message, which may be empty.
  const std::string summary = sample.message.empty() ? sample.rule : sample.message;
  const std::string explanation = summary + " (a rule in urlward.toml)";
  const rule_info own{sample.rule, sample.severity, summary, explanation, {}, {}};
  const rule_info* const built_in = find_rule(sample.rule);
  const rule_info& rule = built_in != nullptr ? *built_in : own;
  return {{"id", rule.name},
          {"shortDescription", sarif_message(rule.summary)},
          {"fullDescription", sarif_message(rule.explanation)},
          {"help", sarif_message(rule.explanation)},
          {"defaultConfiguration", {{"level", name(rule.severity)}}}};
}

/// GitHub needs the real name, and undoes only these escapes. Other controls cannot be given to it.
std::string as_github_file(std::string_view path) {
  std::string out;
  for (const character c : characters{path}) {
    if (is_one_of(c.value, U"%:,\r\n")) {
      out += percent_encode(c.bytes, ~unreserved);
    } else {
      const bool is_control = c.value < ' ' || (c.value >= 0x7F && c.value < 0xA0);
      out += is_control || !c.valid ? printable(c.bytes) : std::string{c.bytes};
    }
  }
  return out;
}

}  // namespace

void append_sarif_start(std::string& out) {
  out += R"({"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0",)"
         R"("runs":[{"columnKind":"unicodeCodePoints","results":[)"
         "\n";
}

void append_sarif_result(std::string& out, const sarif_result& one) {
  const finding& found = one.found;
  const ordered_json file{{"uri", as_uri(one.source)}};
  const ordered_json place{{"artifactLocation", file},
                           {"region", sarif_region(one.locate(found.span))}};
  ordered_json result{{"ruleId", found.rule},
                      {"level", name(found.severity)},
                      {"message", sarif_message(found.message)},
                      {"locations", ordered_json::array({{{"physicalLocation", place}}})},
                      {"partialFingerprints", {{"urlward/v1", fingerprint(one)}}}};
  if (found.fix && one.with_fix) {
    ordered_json& change = result["fixes"][0];
    change["description"] = sarif_message(
        found.fix->safe ? "Safe fix" : "Unsafe fix, which may change what the URL means");
    change["artifactChanges"][0]["artifactLocation"] = file;
    for (const text_edit& edit : found.fix->edits) {
      change["artifactChanges"][0]["replacements"].push_back(
          {{"deletedRegion", sarif_region(one.locate(edit.span))},
           {"insertedContent", {{"text", edit.replacement}}}});
    }
  }
  out += concat(",", serialized(result), "\n");
}

void append_sarif_end(std::string& out, const std::vector<finding>& rules_seen,
                      bool read_everything) {
  ordered_json run;
  ordered_json& driver = run["tool"]["driver"];
  driver = {{"name", "urlward"},
            {"version", versions().front().version},
            {"rules", ordered_json::array()}};
  for (const finding& each : rules_seen) driver["rules"].push_back(sarif_rule(each));
  run["invocations"][0]["executionSuccessful"] = read_everything;
  // The run's object is open already.
  out += concat("],", serialized(run).substr(1), "]}\n");
}

void append_github_annotation(std::string& out, std::string_view source, const region& where,
                              const finding& found) {
  out.append("::").append(found.severity == severity::note ? "notice" : name(found.severity));
  out += " file=" + as_github_file(without_dot_folder(source));
  out += ",line=" + std::to_string(where.start.line) + ",endLine=" + std::to_string(where.end.line);
  // GitHub takes columns only within one line.
  if (where.start.line == where.end.line)
    out += ",col=" + std::to_string(where.start.column) +
           ",endColumn=" + std::to_string(where.end.column);
  out.append(",title=").append(found.rule).append("::");
  out += percent_encode(found.message, byte_set{"%"}) + '\n';
}

}  // namespace urlward::cli
