// Lints one URL, and gives status 1 if there is a finding: lint URL
#include <iostream>

#include <urlward/urlward.hpp>

int main(int count, char** arguments) try {
  if (count != 2) return 2;
  const std::vector<urlward::finding> findings = urlward::linter{}.lint(arguments[1]);
  for (const urlward::finding& found : findings) std::cout << found.rule << '\n';
  return findings.empty() ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 2;
}
