/* Lints one URL, and gives status 1 if there is a finding: lint URL */
#include <stdio.h>
#include <string.h>

#include <urlward/urlward.h>

int main(int count, char** arguments) {
  if (count != 2) return 2;
  const char* const url = arguments[1];

  const urlward_text own_names[] = {URLWARD_TEXT("example.com")};
  const urlward_linter_options options = {.size = sizeof options, .protect = {own_names, 1}};
  urlward_linter* linter = NULL;
  urlward_findings* findings = NULL;
  urlward_error* error = NULL;
  int status = 0;

  if (urlward_linter_new(&options, &linter, &error) == URLWARD_OK &&
      urlward_lint(linter, url, strlen(url), NULL, &findings, &error) == URLWARD_OK) {
    for (size_t i = 0; i < urlward_findings_count(findings); ++i) {
      const urlward_text rule = urlward_findings_at(findings, i)->rule;
      printf("%.*s\n", (int)rule.size, rule.data);
      status = 1;
    }
  } else {
    const urlward_text message = urlward_error_message(error);
    (void)fprintf(stderr, "%.*s\n", (int)message.size, message.data);
    status = 2;
  }

  urlward_error_free(error);
  urlward_findings_free(findings);
  urlward_linter_free(linter);
  return status;
}
