// web-platform-tests, url/resources.
#include <map>
#include <set>

#include <urlward/urlward.hpp>

#include "support/data.hpp"
#include "text/icu.hpp"

namespace urlward::test {
namespace {

std::string delimited(std::string_view delimiter, std::optional<std::string_view> part) {
  return part.value_or("").empty() ? "" : std::string{delimiter}.append(part.value_or(""));
}

/// What a browser's URL object shows.
std::map<std::string, std::string> getters(const url& parsed) {
  const std::string hostname = delimited("", parsed.host());
  return {{"href", std::string{parsed.href()}},
          {"origin", parsed.origin().value_or("null")},
          {"protocol", delimited("", parsed.scheme()) + ':'},
          {"username", delimited("", parsed.username())},
          {"password", delimited("", parsed.password())},
          {"host", hostname + delimited(":", parsed.port())},
          {"hostname", hostname},
          {"port", delimited("", parsed.port())},
          {"pathname", std::string{parsed.path()}},
          {"search", delimited("?", parsed.query())},
          {"hash", delimited("#", parsed.fragment())}};
}

void expect_getters(const url& parsed, const json& expected) {
  for (const auto& [name, value] : getters(parsed)) {
    if (expected.contains(name)) {
      EXPECT_EQ(json(value), expected[name]) << name;
    }
  }
}

std::vector<json> objects_in(const json& list) {
  std::vector<json> objects;
  for (const json& item : list) {
    if (item.is_object()) objects.push_back(item);
  }
  return objects;
}

void expect_parse(const json& example, std::vector<error>* validation_errors) {
  SCOPED_TRACE(example.dump());
  const result<url> base =
      parse(example["base"].is_null() ? "" : example["base"].get<std::string>());
  parse_options options{.validation_errors = validation_errors};
  if (base) options.base = *base;
  ASSERT_EQ(options.base.has_value(), !example["base"].is_null());
  const result<url> parsed = parse(example["input"].get<std::string>(), standard::whatwg, options);
  ASSERT_EQ(!parsed, example.contains("failure"));
  if (!parsed) return;
  expect_getters(*parsed, example);
  if (example.contains("searchParams")) {
    const auto without_flags = [](std::vector<query_parameter> parameters) {
      for (query_parameter& each : parameters) each.value = each.value.value_or("");
      return parameters;
    };
    EXPECT_EQ(without_flags(parse_query(parsed->query().value_or(""))),
              parse_query(example["searchParams"].get<std::string>()));
  }
}

TEST_F(Suite, WptUrlTestData) {
  const std::vector<json> examples = objects_in(read_json("wpt/urltestdata.json"));
  EXPECT_EQ(examples.size(), 891U);
  for (const json& example : examples) {
    std::vector<error> validation_errors;
    expect_parse(example, nullptr);
    expect_parse(example, &validation_errors);
  }
}

TEST_F(Suite, WptSetters) {
  const std::map<std::string, result<void> (url::*)(std::string_view)> setters = {
      {"href", &url::set_href},         {"protocol", &url::set_protocol},
      {"username", &url::set_username}, {"password", &url::set_password},
      {"host", &url::set_host},         {"hostname", &url::set_hostname},
      {"port", &url::set_port},         {"pathname", &url::set_pathname},
      {"search", &url::set_search},     {"hash", &url::set_hash}};
  const json suite = read_json("wpt/setters_tests.json");
  int count = 0;
  for (const auto& [name, set] : setters) {
    for (const json& example : suite.at(name)) {
      SCOPED_TRACE(name + example.dump());
      url edited = *parse(example["href"].get<std::string>());
      static_cast<void>((edited.*set)(example["new_value"].get<std::string>()));
      expect_getters(edited, example["expected"]);
      ++count;
    }
  }
  EXPECT_EQ(count, 278);
}

/// The inputs whose host is not the expected one.
std::set<std::string> missed_hosts(const std::vector<json>& examples) {
  std::set<std::string> missed;
  for (const json& example : examples) {
    const std::string input = example["input"];
    const result<url> parsed = parse("https://" + input + "/x");
    json host;
    if (parsed && parsed->path() == "/x") host = parsed->host().value_or("");
    if (host != example["output"]) missed.insert(input);
  }
  return missed;
}

TEST_F(Suite, WptToAscii) {
  const std::vector<json> examples = objects_in(read_json("wpt/toascii.json"));
  EXPECT_EQ(examples.size(), 87U);
  EXPECT_EQ(missed_hosts(examples), std::set<std::string>{});
}

TEST_F(Suite, WptIdnaRemoved) {
  const std::vector<json> examples = objects_in(read_json("wpt/IdnaTestV2-removed.json"));
  EXPECT_EQ(examples.size(), 20U);
  EXPECT_EQ(missed_hosts(examples), std::set<std::string>{});
}

TEST_F(Suite, WptIdna) {
  const std::vector<json> examples = objects_in(read_json("wpt/IdnaTestV2.json"));
  EXPECT_EQ(examples.size(), 2671U);
  std::set<std::string> expected = {""};  // no URL has an empty domain
  if (std::stoi(text::unicode_version()) < 17) {
    // U+32931 and U+32B9A are ideographs of Unicode 17.
    expected.insert({"\U0003293120.音.ꡦ1.", "\U00032B9A9ꍩ\u17D3.SS", "\U00032B9A9ꍩ\u17D3.ss"});
  }
  EXPECT_EQ(missed_hosts(examples), expected);
}

}  // namespace
}  // namespace urlward::test
