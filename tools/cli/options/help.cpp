#include "options/help.hpp"

#include <cstdlib>

#include <nlohmann/json.hpp>

namespace urlward::cli {
namespace {

std::string usage_of(const command_help& command) {
  const std::string operands = command.operands.empty() ? "" : " " + command.operands;
  return "urlward " + command.name + " [OPTIONS]" + operands;
}

std::string help_as_json(const command_help& command, std::span<const option_help> options) {
  nlohmann::json all{{"usage", usage_of(command)},
                     {"description", command.description},
                     {"examples", command.examples}};
  for (const auto& [names, value, description] : options)
    all["options"].push_back({names, value, description});
  return all.dump();
}

}  // namespace

std::string format_help(const command_help& command, std::span<const option_help> options) {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): there is one thread so far
  if (std::getenv("_URLWARD_HELP_AS_JSON") != nullptr) return help_as_json(command, options);
  std::string text = command.description + "\n\nUsage: " + usage_of(command) + "\n\nOptions:\n";
  // Each description stands under its option, so that the help fits 80 columns whatever the names.
  for (const auto& [names, value, description] : options) {
    text.append("  ").append(names).append(value.empty() ? "" : " ").append(value);
    text.append("\n      ").append(description) += '\n';
  }
  return text + "\nExamples:\n" + command.examples + '\n';
}

}  // namespace urlward::cli
