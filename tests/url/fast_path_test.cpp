// The fast path, kernel by kernel, against the general parsers. A cross build has no ICU, and so
// defines URLWARD_SCAN_ALONE; the portable kernel is then the only yardstick.
#include "url/fast_path/fast_path.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <cstring>

#include <gtest/gtest.h>

#include "support/fields.hpp"
#include "support/generator.hpp"
#include "support/kernels.hpp"
#include "url/access.hpp"

namespace urlward::test {
namespace {

/// One page between two that fault when they are touched.
class guarded_page {
 public:
  guarded_page()
      : pages_(static_cast<char*>(
            mmap(nullptr, 3 * size_, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0))) {
    if (mprotect(pages_ + size_, size_, PROT_READ | PROT_WRITE) != 0) throw std::bad_alloc{};
  }
  guarded_page(const guarded_page&) = delete;
  guarded_page& operator=(const guarded_page&) = delete;
  ~guarded_page() { munmap(pages_, 3 * size_); }

  std::string_view at_start(std::string_view text) { return put(text, size_); }
  std::string_view at_end(std::string_view text) { return put(text, 2 * size_ - text.size()); }

 private:
  std::string_view put(std::string_view text, std::size_t offset) {
    std::memcpy(pages_ + offset, text.data(), text.size());
    return {pages_ + offset, text.size()};
  }

  std::size_t size_ = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  char* pages_;
};

#ifndef URLWARD_SCAN_ALONE
void expect_general_parser_agrees(std::string_view text, fast_path::outcome outcome,
                                  detail::layout layout) {
  std::string href{text};
  if (outcome == fast_path::outcome::lacks_path) {
    href.insert(layout.path_start, "/");
    fast_path::add_path(layout);
  }
  std::string buffer;
  const result<url_view> general = parse_without_fast_path(text, layout.standard, {}, buffer);
  EXPECT_TRUE(general && general->href() == href && detail::access::layout_of(*general) == layout)
      << fields(detail::access::view(href, layout)) << "\n"
      << fields(general);
}
#endif

class Scan : public testing::TestWithParam<kernel> {
 protected:
  /// Returns whether the fast path took the text. The test fails if a reference disagrees.
  static bool takes(std::string_view text) {
    detail::layout layout;
    const fast_path::outcome outcome = GetParam().run(text, layout);
    detail::layout portable;
    EXPECT_EQ(outcome, kernels(GetParam().which).front().run(text, portable)) << text;
    if (outcome == fast_path::outcome::declined) return false;
    EXPECT_TRUE(layout == portable) << text;
    EXPECT_EQ(layout.standard, GetParam().which);
#ifndef URLWARD_SCAN_ALONE
    expect_general_parser_agrees(text, outcome, layout);
#endif
    return true;
  }
};

TEST_P(Scan, TakesEveryOrdinaryUrl) {
  url_generator generate{2};
  for (int i = 0; i < 50'000 && !HasFailure(); ++i) {
    const std::string url = generate.ordinary();
    EXPECT_TRUE(takes(url) || url.size() < 8) << url;
  }
}

TEST_P(Scan, AgreesWithTheGeneralParserAtPageBoundaries) {
  url_generator generate{3};
  guarded_page page;
  int taken = 0;
  for (int i = 0; i < 200'000 && !HasFailure(); ++i) {
    const std::string url = generate.any();
    const bool at_end = takes(page.at_end(url));
    EXPECT_EQ(takes(page.at_start(url)), at_end) << url;
    taken += at_end ? 1 : 0;
  }
  EXPECT_GT(taken, 50'000);
}

TEST_P(Scan, AgreesOnEveryByteInEveryPlace) {
  const std::string filler(70, 'a');
  guarded_page page;
  for (const std::string& url :
       {"http://" + filler + ".b:81/c", "https://a.b/" + filler + filler, "ws://a?" + filler,
        "ftp://a/#" + filler, std::string{"http://1.2.3.4/./%2e"}}) {
    for (std::size_t size = 1; size <= url.size(); size += size < 40 ? 1 : 9) {
      for (std::size_t at = 0; at < size; ++at) {
        std::string changed = url.substr(0, size);
        for (int byte = 0; byte < 256; byte += byte < 130 ? 1 : 25) {
          changed[at] = static_cast<char>(byte);
          takes(page.at_end(changed));
        }
        ASSERT_FALSE(HasFailure());
      }
    }
  }
}

TEST_P(Scan, SeesDotSegmentsAcrossWindows) {
  for (std::size_t before = 0; before < 200; ++before) {
    for (const std::string_view segment : {"/.", "/../", "/%2e%2E?", "/.%2e#"}) {
      for (const std::size_t after : {0U, 70U}) {
        const std::string url = "http://a/" + std::string(before, 'x') + std::string{segment} +
                                std::string(segment == "/." ? 0 : after, 'y');
        EXPECT_EQ(takes(url), GetParam().which == standard::rfc3986) << url;
      }
    }
  }
}

std::string name_of(const testing::TestParamInfo<kernel>& each) { return each.param.name; }

INSTANTIATE_TEST_SUITE_P(Whatwg, Scan, testing::ValuesIn(kernels(standard::whatwg)), name_of);
INSTANTIATE_TEST_SUITE_P(Rfc3986, Scan, testing::ValuesIn(kernels(standard::rfc3986)), name_of);

}  // namespace
}  // namespace urlward::test
