#include <urlward/config.hpp>

#include "config/loader.hpp"
#include "support/scratch.hpp"

namespace urlward::test {
namespace {

class Config : public scratch_test {
 protected:
  config from(std::string_view toml) { return config::from_file(write("a.toml", toml)).value(); }

  /// Returns the error's message, less the folder.
  template <class Built>
  std::string fault_of(const config& settings) {
    try {
      static_cast<void>(Built{settings});
    } catch (const std::invalid_argument& fault) {
      const std::string message = fault.what();
      return message.starts_with(folder) ? message.substr(folder.size() + 1) : message;
    }
    return "none";
  }
};

std::string findings(const config& settings, std::string_view url) {
  std::string all;
  for (const finding& found : linter{settings}.lint(url))
    all.append(all.empty() ? "" : " ").append(found.rule).append(":") += name(found.severity);
  return all;
}

bool allows(const config& settings, std::string_view url) {
  return policy{settings}.check(url, {.offline = true}).allowed;
}

TEST_F(Config, WithoutSettingsAllIsAsByDefault) {
  EXPECT_EQ(findings(config{}, "http://github.com/?utm_id=1"), "hsts-downgrade:warning");
  EXPECT_TRUE(allows(config{}, "https://a.example/"));
  EXPECT_FALSE(allows(config{}, "https://10.0.0.1/"));
}

TEST_F(Config, EmptyBracesStillMeanTheOptionsStruct) {
  EXPECT_TRUE(linter{{}}.lint("https://a.example/").empty());
  EXPECT_TRUE(policy{{}}.check("https://a.example/", {.offline = true}).allowed);
}

TEST_F(Config, OneFileServesLinterAndPolicy) {
  const config settings = from(R"(
    ignore = ["credentials"]
    protect = ["example.com"]
    severity = {hsts-downgrade = "error"}
    rule = [{name = "no-staging", pattern = "//staging", message = "No."}]
    policy = {allow-net = ["10.1.0.0/16"], allow-port = [8443]}
  )");
  EXPECT_EQ(findings(settings, "http://jo:pw@github.com/"), "hsts-downgrade:error");
  EXPECT_EQ(findings(settings, "https://exmaple.com/"), "typosquat:warning");
  EXPECT_EQ(findings(settings, "https://staging.example/"), "no-staging:warning");
  EXPECT_TRUE(allows(settings, "https://10.1.0.1:8443/"));
  EXPECT_FALSE(allows(settings, "https://10.2.0.1:8443/"));
}

TEST_F(Config, AddedValuesCountAfterTheFile) {
  config settings = from("ignore = ['credentials']\n[policy]\nallow-credentials = true\n");
  EXPECT_TRUE(allows(settings, "https://jo:pw@a.example/"));
  settings.add("extend-select", "credentials").add("allow-credentials", "false");
  EXPECT_EQ(findings(settings, "https://jo:pw@a.example/"), "credentials:warning");
  EXPECT_FALSE(allows(settings, "https://jo:pw@a.example/"));
}

TEST_F(Config, AListGrowsAndACopyIsIndependent) {
  config first;
  first.add("deny-host", "a.example");
  config second = first;
  second.add("deny-host", "b.example");
  EXPECT_TRUE(allows(first, "https://b.example/"));
  EXPECT_FALSE(allows(second, "https://a.example/"));
  EXPECT_FALSE(allows(second, "https://b.example/"));
}

TEST_F(Config, AValueThatIsNotUnderstoodIsNeverSkipped) {
  EXPECT_THROW(config{}.add("deny-hosts", "a.example"), std::invalid_argument);
  for (const detail::setting_info* setting : detail::all_settings()) {
    if (setting->help.empty()) continue;
    const config settings = config{}.add(setting->name, "(no/such thing");
    const bool of_policy = setting->group == detail::setting_group::policy;
    // An HSTS store is made by its first write, but its folder must exist.
    EXPECT_NE(of_policy ? fault_of<policy>(settings) : fault_of<linter>(settings), "none")
        << setting->name;
  }
  EXPECT_NE(fault_of<policy>(config{}.add("deny-host", "a.example,b.example")), "none");
}

TEST_F(Config, AMistakeInAFileHasItsLine) {
  EXPECT_EQ(config::from_file(folder + "/none").error().code, errc::file_failed);
  EXPECT_TRUE(config::from_file(write("b", "\n[[")).error().message.starts_with(folder + "/b:2: "));
  EXPECT_TRUE(config::from_file(write("b", "selct = []")).error().message.ends_with("select"));
  const config settings = from("\nignore = ['x']\n[policy]\ndeny-net = ['10.0.0.1/8']\n");
  EXPECT_TRUE(fault_of<linter>(settings).starts_with("a.toml:2: "));
  EXPECT_TRUE(fault_of<policy>(settings).starts_with("a.toml:4: "));
  EXPECT_EQ(fault_of<policy>(from("")), "a.toml has no [policy] table");
}

TEST_F(Config, AFileCannotNameOtherFiles) {
  for (const char* const line : {"hsts = 'a'", "data-dir = 'a'", "protect-file = ['a']"})
    EXPECT_FALSE(config::from_file(write("a.toml", line))) << line;
  const config settings = config{}.add("protect-file", write("names", "# ours\r\nexample.com\r\n"));
  EXPECT_EQ(findings(settings, "https://exmaple.com/"), "typosquat:warning");
}

}  // namespace
}  // namespace urlward::test
