#include "input/json_lines.hpp"

#include <utility>

#include <nlohmann/json.hpp>

#include "text/number.hpp"

namespace urlward::cli {
namespace {

constexpr std::size_t escape_size = 6;

/// JavaScript and Python write lone surrogates, which the JSON library refuses.
std::string replace_lone_surrogates(std::string_view line) {
  std::string out{line};
  const auto half_at = [&](std::size_t at) {
    return parse_hex_escape(line.substr(at), "\\u", 4).value_or(0) & 0xFC00U;
  };
  for (std::size_t at = out.find('\\'); at != npos; at = out.find('\\', at + 2)) {
    const unsigned half = half_at(at);
    if (half == 0xD800 && half_at(at + escape_size) == 0xDC00) {
      at += escape_size;
    } else if (half == 0xD800 || half == 0xDC00) {
      out.replace(at, escape_size, "\\uFFFD");
    }
  }
  return out;
}

/// Keeps the two fields and nothing else, so that no line can build a large tree.
class record_handler : public nlohmann::json_sax<nlohmann::json> {
 public:
  json_record finish() {
    if (record_.fault.empty() && !has_url_) refuse("the record has no \"url\"");
    return std::move(record_);
  }

  bool null() override { return is_field("base") || other_value(); }
  bool boolean(bool /*value*/) override { return other_value(); }
  bool number_integer(number_integer_t /*value*/) override { return other_value(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return other_value(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override {
    return other_value();
  }
  bool binary(binary_t& /*value*/) override { return other_value(); }

  bool string(string_t& value) override {
    if (is_field("url")) {
      record_.url = std::move(value);
    } else if (is_field("base")) {
      record_.base = std::move(value);
    }
    return depth_ > 0 || other_value();
  }

  bool key(string_t& name) override {
    if (depth_ != 1) return true;
    field_ = name;
    // Readers differ on which of two counts.
    const bool repeated = (name == "url" && std::exchange(has_url_, true)) ||
                          (name == "base" && std::exchange(has_base_, true));
    return !repeated || refuse("the record has \"" + name + "\" twice");
  }

  bool start_object(std::size_t /*size*/) override {
    return (depth_ == 0 || other_value()) && enter();
  }
  bool start_array(std::size_t /*size*/) override { return other_value() && enter(); }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }

  // The library's own message is left out, since it quotes the line and any password in it.
  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& /*failure*/) override {
    return refuse("the line is not JSON (at byte " + std::to_string(position) +
                  R"(); expected {"url": "..."})");
  }

 private:
  [[nodiscard]] bool is_field(std::string_view name) const { return depth_ == 1 && field_ == name; }

  bool other_value() {
    if (depth_ == 0) return refuse(R"(the line is not an object such as {"url": "..."})");
    return !(is_field("url") || is_field("base")) || refuse('"' + field_ + "\" is not a string");
  }

  bool enter() {
    ++depth_;
    return true;
  }
  bool leave() {
    --depth_;
    return true;
  }
  bool refuse(std::string fault) {
    record_.fault = std::move(fault);
    return false;
  }

  json_record record_;
  std::string field_;
  std::size_t depth_ = 0;
  bool has_url_ = false;
  bool has_base_ = false;
};

}  // namespace

json_record read_json_record(std::string_view line) {
  // The library would stop at a NUL, and ignore the rest.
  if (line.find('\0') != npos) return {{}, {}, "the line is not JSON: it has a NUL byte"};
  record_handler handler;
  nlohmann::json::sax_parse(replace_lone_surrogates(line), &handler);
  return handler.finish();
}

std::string json_library_version() {
  return std::to_string(NLOHMANN_JSON_VERSION_MAJOR) + '.' +
         std::to_string(NLOHMANN_JSON_VERSION_MINOR) + '.' +
         std::to_string(NLOHMANN_JSON_VERSION_PATCH);
}

}  // namespace urlward::cli
