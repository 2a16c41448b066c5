#include <cstdlib>

#include <gtest/gtest.h>

int main(int count, char** values) {
  testing::InitGoogleTest(&count, values);
  const int status = RUN_ALL_TESTS();
  const testing::UnitTest& run = *testing::UnitTest::GetInstance();
  if (status != 0 || run.test_to_run_count() == 0) return EXIT_FAILURE;
  constexpr int meson_skip = 77;
  return run.skipped_test_count() == 0 ? EXIT_SUCCESS : meson_skip;
}
