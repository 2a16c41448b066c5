#include "input/json_lines.hpp"

#include <utility>
#include <vector>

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
  record_handler(std::string_view field, const std::optional<std::string>& unwanted)
      : field_(field), unwanted_(unwanted) {}

  json_record finish() {
    record_.is_object = record_.fault.empty();
    if (record_.is_object && !has_url_) {
      refuse(was_seen(field_) ? quoted(field_) + " is not a string"
                              : "the record has no " + quoted(field_));
    }
    return std::move(record_);
  }

  bool null() override { return depth_ > 0 || other_value(); }
  bool boolean(bool /*value*/) override { return other_value(); }
  bool number_integer(number_integer_t /*value*/) override { return other_value(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return other_value(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override {
    return other_value();
  }
  bool binary(binary_t& /*value*/) override { return other_value(); }

  bool string(string_t& value) override {
    if (is_at(field_)) {
      record_.url = std::move(value);
      has_url_ = true;
    } else if (is_at_base()) {
      record_.base = std::move(value);
    }
    return depth_ > 0 || other_value();
  }

  bool key(string_t& name) override {
    if (depth_ == 1 && name == unwanted_)
      return refuse("the record has " + quoted(name) + " already");
    if (depth_ != prefixes_.size()) return true;
    // A name may hold dots itself, as "url.full" does in some logs.
    path_.replace(prefixes_.back(), npos, name);
    if (!is_at(field_) && !is_at_base() && !leads_to_field()) return true;
    // Readers differ on which of two counts.
    if (was_seen(path_)) return refuse("the record has " + quoted(path_) + " twice");
    seen_.push_back(path_);
    return true;
  }

  bool start_object(std::size_t /*size*/) override {
    if (depth_ > 0 && !other_value()) return false;
    if (depth_ == 0 || leads_to_field())
      prefixes_.push_back(depth_ == 0 ? 0 : (path_ += '.').size());
    ++depth_;
    return true;
  }
  bool start_array(std::size_t /*size*/) override {
    const bool goes_on = other_value();
    ++depth_;
    return goes_on;
  }
  bool end_object() override {
    if (depth_-- == prefixes_.size()) prefixes_.pop_back();
    return true;
  }
  bool end_array() override {
    --depth_;
    return true;
  }

  // The library's own message is left out, since it quotes the line and any password in it.
  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& /*failure*/) override {
    return refuse("the line is not JSON (at byte " + std::to_string(position) + "); expected {" +
                  quoted(field_) + R"(: "..."})");
  }

 private:
  static std::string quoted(std::string_view name) { return '"' + masked(name) + '"'; }

  [[nodiscard]] bool is_at(std::string_view path) const {
    return depth_ == prefixes_.size() && path_ == path;
  }
  [[nodiscard]] bool is_at_base() const { return field_ == "url" && is_at("base"); }
  [[nodiscard]] bool leads_to_field() const {
    return is_at(field_.substr(0, path_.size())) && byte_at(field_, path_.size()) == '.';
  }
  [[nodiscard]] bool was_seen(std::string_view path) const {
    return std::ranges::count(seen_, path) != 0;
  }

  bool other_value() {
    if (depth_ == 0) return refuse(R"(the line is not an object such as {"url": "..."})");
    return !(is_at(field_) || is_at_base()) || refuse(quoted(path_) + " is not a string");
  }

  bool refuse(std::string fault) {
    record_.fault = std::move(fault);
    return false;
  }

  std::string_view field_;
  const std::optional<std::string>& unwanted_;
  json_record record_;
  std::size_t depth_ = 0;
  /// This is the path of the last name in an object on the way to the field.
  std::string path_;
  /// For each such object that is open, this is the length of its own path with a dot.
  std::vector<std::size_t> prefixes_;
  std::vector<std::string> seen_;
  bool has_url_ = false;
};

}  // namespace

json_record read_json_record(std::string_view line, std::string_view field,
                             const std::optional<std::string>& unwanted) {
  // The library would stop at a NUL, and ignore the rest.
  if (line.find('\0') != npos) return {{}, {}, "the line is not JSON: it has a NUL byte"};
  record_handler handler{field, unwanted};
  nlohmann::json::sax_parse(replace_lone_surrogates(line), &handler);
  return handler.finish();
}

std::string json_library_version() {
  return std::to_string(NLOHMANN_JSON_VERSION_MAJOR) + '.' +
         std::to_string(NLOHMANN_JSON_VERSION_MINOR) + '.' +
         std::to_string(NLOHMANN_JSON_VERSION_PATCH);
}

}  // namespace urlward::cli
