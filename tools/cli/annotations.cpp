#include "annotations.hpp"

#include <array>

#include <urlward/display.hpp>
#include <urlward/version.hpp>

#include "json_writer.hpp"
#include "percent.hpp"
#include "scan/ascii.hpp"
#include "unicode.hpp"

namespace urlward::cli {
namespace {

std::string_view without_dot_folder(std::string_view path) {
  return path.starts_with("./") && !path.starts_with(".//") ? path.substr(2) : path;
}

std::string as_uri(std::string_view path) {
  return (path.starts_with('/') ? "file://" : "") +
         percent_encoded(without_dot_folder(path),
                         [](char c) { return !is_alphanumeric(c) && !is_one_of(c, "/-._~"); });
}

/// In SARIF's plain text, "[a](b)" is a link and "{0}" a placeholder (sections 3.11.5 and 3.11.6).
std::string as_sarif_text(std::string_view text) {
  const bool has_link = text.find("](") != nowhere;
  std::string out;
  for (const char c : text) {
    if (has_link && is_one_of(c, "[]\\")) out += '\\';
    out.append(is_one_of(c, "{}") ? 2 : 1, c);
  }
  return out;
}

void write_text(json_writer& json, std::string_view key, std::string_view text) {
  json.object(key, [&] { json.text("text", as_sarif_text(text)); });
}

void write_rule(json_writer& json, const finding& sample) {
  // All that a user's rule says of itself is its message, which may be empty.
  const std::string summary = sample.message.empty() ? sample.rule : sample.message;
  const std::string explanation = summary + " (a rule in urlward.toml)";
  const rule_info own{sample.rule, sample.severity, summary, explanation, {}, {}};
  const rule_info* const built_in = find_rule(sample.rule);
  const rule_info& rule = built_in != nullptr ? *built_in : own;
  json.text("id", rule.name);
  write_text(json, "shortDescription", rule.summary);
  write_text(json, "fullDescription", rule.explanation);
  write_text(json, "help", rule.explanation);
  json.object("defaultConfiguration", [&] { json.text("level", name(rule.severity)); });
}

/// GitHub needs the real name, and undoes only these escapes. Other controls cannot be given to it.
std::string as_github_file(std::string_view path) {
  std::string out;
  while (!path.empty()) {
    const character c = take_character(path);
    if (is_one_of(c.value, U"%:,\r\n")) {
      out += percent_encoded(c.bytes, [](char /*byte*/) { return true; });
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

void append_sarif_result(std::string& out, std::string_view source, const region& where,
                         const finding& found) {
  json_writer json{out += ','};
  json.text("ruleId", found.rule);
  json.text("level", name(found.severity));
  write_text(json, "message", found.message);
  json.objects("locations", std::array{where}, [&](const region& each) {
    json.object("physicalLocation", [&] {
      json.object("artifactLocation", [&] { json.text("uri", as_uri(source)); });
      json.object("region", [&] {
        json.number("startLine", each.start.line);
        json.number("startColumn", each.start.column);
        json.number("endLine", each.end.line);
        json.number("endColumn", each.end.column);
      });
    });
  });
  json.finish();
}

void append_sarif_end(std::string& out, const std::vector<finding>& rules_seen,
                      bool read_everything) {
  std::string rest;
  json_writer json{rest};
  json.object("tool", [&] {
    json.object("driver", [&] {
      json.text("name", "urlward");
      json.text("version", versions().front().version);
      json.objects("rules", rules_seen, [&](const finding& each) { write_rule(json, each); });
    });
  });
  json.objects("invocations", std::array{read_everything},
               [&](bool each) { json.boolean("executionSuccessful", each); });
  // These fields go on with the run's object, which is open already.
  out.append("],").append(rest, 1).append("}]}\n");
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
  out += percent_encoded(found.message, [](char c) { return c == '%'; }) + '\n';
}

}  // namespace urlward::cli
