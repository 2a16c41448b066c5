#include "input/json_lines.hpp"

#include <utility>

#include <simdjson.h>

#include "text/number.hpp"
#include "text/split.hpp"

// NOLINTBEGIN(misc-no-recursion): no deeper than `deepest_json`
namespace urlward::cli {
namespace {

namespace ondemand = simdjson::ondemand;
using ondemand::json_type;

constexpr std::size_t escape_size = 6;
constexpr int deepest_json = 500;

/// JavaScript and Python write lone surrogates, which the JSON library refuses.
void replace_lone_surrogates(std::string& text) {
  const auto half_at = [&](std::size_t at) {
    return parse_hex_escape(std::string_view{text}.substr(at), "\\u", 4).value_or(0) & 0xFC00U;
  };
  for (std::size_t at = text.find('\\'); at != npos; at = text.find('\\', at + 2)) {
    const unsigned half = half_at(at);
    if (half == 0xD800 && half_at(at + escape_size) == 0xDC00) {
      at += escape_size;
    } else if (half == 0xD800 || half == 0xDC00) {
      text.replace(at, escape_size, "\\uFFFD");
    }
  }
}

std::string in_quotes(std::string_view name) { return '"' + masked(name) + '"'; }

}  // namespace

/// Each function returns false once the record has a fault, or is not JSON.
class json_reader::state {
 public:
  state(const std::optional<std::string>& field, const std::optional<std::string>& unwanted)
      : field_(field ? std::string_view{*field} : "url"),
        enters_arrays_(field.has_value()),
        unwanted_(unwanted) {}

  const json_record& read(std::string_view text) {
    record_.urls.clear();
    record_.base.reset();
    record_.fault.clear();
    has_field_ = has_empty_array_ = record_.is_object = false;
    text_.reserve(text.size() + simdjson::SIMDJSON_PADDING);
    text_ = text;
    replace_lone_surrogates(text_);
    ondemand::document document;
    const bool has_begun =
        works(parser_.iterate(text_.data(), text_.size(), text_.capacity()).get(document));
    if (!has_begun || !read_root(document)) {
      record_.is_object = false;
      if (record_.fault.empty()) refuse(describe_failure(has_begun ? &document : nullptr));
    } else if (record_.urls.empty() && !has_empty_array_) {
      refuse(has_field_ ? in_quotes(field_) + " is not a string"
                        : "the record has no " + in_quotes(field_));
    } else if (unwanted_ && record_.urls.size() != 1) {
      refuse(in_quotes(field_) + " needs exactly one value for --add-column");
    }
    return record_;
  }

 private:
  bool works(simdjson::error_code code) {
    failure_ = code;
    return code == simdjson::SUCCESS;
  }

  /// The library's own messages speak of its workings.
  [[nodiscard]] std::string describe_failure(ondemand::document* document) const {
    if (failure_ == simdjson::UTF8_ERROR)
      return "the record is not UTF-8; name its encoding with --encoding";
    const std::string_view text = trim(text_, byte_set{" \t\r\n"});
    if ((text.starts_with('{') && !text.ends_with('}')) ||
        (text.starts_with('[') && !text.ends_with(']')))
      return "the record is not JSON, since it does not end with its bracket; is it cut short?";
    const char* place = nullptr;
    const bool has_place =
        document != nullptr && document->current_location().get(place) == simdjson::SUCCESS;
    return concat("the record is not JSON",
                  has_place ? " (at byte " + std::to_string(place - text_.data() + 1) + ")" : "",
                  "; expected {", in_quotes(field_), R"(: "..."})");
  }

  bool refuse(std::string fault) {
    record_.fault = std::move(fault);
    return false;
  }

  bool read_root(ondemand::document& document) {
    json_type type{};
    if (!works(document.type().get(type))) return false;
    record_.is_object = type == json_type::object;
    if (!record_.is_object && (type != json_type::array || !enters_arrays_ || unwanted_))
      return refuse(R"(the line is not an object such as {"url": "..."})");
    ondemand::value root;
    // The end of the text is the only place that has no location.
    return works(document.get_value().get(root)) && search(root, 0, 0) &&
           !works(document.current_location().error());
  }

  /// The value lies at the path that the first `done` bytes of the field give, with their dot.
  bool search(ondemand::value& value, std::size_t done, int depth) {
    json_type type{};
    if (!works(value.type().get(type)) || !has_room(depth)) return false;
    if (type == json_type::array && enters_arrays_) {
      std::size_t count = 0;
      const bool is_sound = for_each_item(value, [&](ondemand::value& item) {
        return ++count != 0 && search(item, done, depth + 1);
      });
      has_empty_array_ = has_empty_array_ || count == 0;
      return is_sound;
    }
    if (done <= field_.size())
      return type == json_type::object ? search_object(value, done, depth) : skip(value, depth);
    has_field_ = true;
    if (type == json_type::null) return skip(value, depth);
    if (type != json_type::string) return refuse(in_quotes(field_) + " is not a string");
    const auto offset = static_cast<std::size_t>(value.raw_json_token().data() - text_.data());
    return works(value.get_string().get(record_.urls.emplace_back(json_value{"", offset}).text));
  }

  bool search_object(ondemand::value& value, std::size_t done, int depth) {
    const std::string_view rest = field_.substr(done);
    const std::size_t first_seen = seen_.size();
    bool has_led_to_field = false;
    bool has_base = false;
    const bool is_sound =
        for_each_member(value, [&](std::string_view name, ondemand::value& member) {
          if (depth == 0 && name == unwanted_)
            return refuse("the record has " + in_quotes(name) + " already");
          if (depth == 0 && name == "base" && field_ == "url")
            return std::exchange(has_base, true) ? refuse_twice(name) : read_base(member);
          // A name may hold dots itself, as "url.full" does in some logs.
          if (!rest.starts_with(name) || (name.size() != rest.size() && rest[name.size()] != '.'))
            return skip(member, depth + 1);
          // Readers differ on which of two counts.
          if (std::find(seen_.begin() + static_cast<std::ptrdiff_t>(first_seen), seen_.end(),
                        name.size()) != seen_.end())
            return refuse_twice(field_.substr(0, done + name.size()));
          seen_.push_back(name.size());
          const std::size_t before = record_.urls.size();
          return search(member, done + name.size() + 1, depth + 1) &&
                 (record_.urls.size() == before || !std::exchange(has_led_to_field, true) ||
                  refuse_twice(field_));
        });
    seen_.resize(first_seen);
    return is_sound;
  }

  bool refuse_twice(std::string_view path) {
    return refuse("the record has " + in_quotes(path) + " twice");
  }

  bool read_base(ondemand::value& value) {
    json_type type{};
    if (!works(value.type().get(type))) return false;
    if (type == json_type::null) return skip(value, 1);
    return type == json_type::string ? works(value.get_string().get(record_.base.emplace()))
                                     : refuse(R"("base" is not a string)");
  }

  bool has_room(int depth) {
    return depth < deepest_json || refuse("the record is nested too deeply");
  }

  /// The library checks only the values that are read.
  bool skip(ondemand::value& value, int depth) {
    json_type type{};
    if (!works(value.type().get(type)) || !has_room(depth)) return false;
    switch (type) {
      case json_type::array:
        return for_each_item(value, [&](ondemand::value& item) { return skip(item, depth + 1); });
      case json_type::object:
        return for_each_member(value, [&](std::string_view /*name*/, ondemand::value& member) {
          return skip(member, depth + 1);
        });
      case json_type::string: return works(value.get_string().error());
      case json_type::number: return works(value.get_double().error());
      case json_type::boolean: return works(value.get_bool().error());
      default: break;
    }
    bool is_null = false;
    return works(value.is_null().get(is_null)) && is_null;
  }

  bool for_each_item(ondemand::value& value, const auto& visit) {
    ondemand::array items;
    if (!works(value.get_array().get(items))) return false;
    for (auto each : items) {
      ondemand::value item;
      if (!works(each.get(item)) || !visit(item)) return false;
    }
    return true;
  }

  bool for_each_member(ondemand::value& value, const auto& visit) {
    ondemand::object members;
    if (!works(value.get_object().get(members))) return false;
    for (auto each : members) {
      ondemand::field member;
      std::string_view name;
      if (!works(std::move(each).get(member)) || !works(member.unescaped_key().get(name)) ||
          !visit(name, member.value()))
        return false;
    }
    return true;
  }

  std::string_view field_;
  bool enters_arrays_;
  const std::optional<std::string>& unwanted_;
  ondemand::parser parser_;
  /// The library reads past a text's end, so it needs a copy with room.
  std::string text_;
  json_record record_;
  simdjson::error_code failure_ = simdjson::SUCCESS;
  /// For the objects that are open, these are the sizes of the names that led towards the field.
  std::vector<std::size_t> seen_;
  bool has_field_ = false;
  bool has_empty_array_ = false;
};

json_reader::json_reader(const std::optional<std::string>& field,
                         const std::optional<std::string>& unwanted)
    : state_(std::make_unique<state>(field, unwanted)) {}

json_reader::~json_reader() = default;

const json_record& json_reader::read(std::string_view text) { return state_->read(text); }

std::string json_library_version() {
  return concat(std::to_string(simdjson::SIMDJSON_VERSION_MAJOR), ".",
                std::to_string(simdjson::SIMDJSON_VERSION_MINOR), ".",
                std::to_string(simdjson::SIMDJSON_VERSION_REVISION));
}

}  // namespace urlward::cli
// NOLINTEND(misc-no-recursion)
