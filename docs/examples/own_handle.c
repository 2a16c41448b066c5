/* One guarded hop on a program's own libcurl handle: own-handle URL NETWORK PORT */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <curl/curl.h>

#include <urlward/urlward_fetch.h>

static int fetch_once(CURL* handle, const urlward_policy* policy, const char* url) {
  urlward_verdict* verdict = NULL;
  urlward_guard* guard = NULL;
  urlward_error* error = NULL;

  /* Limits stay the program's to set. */
  curl_easy_setopt(handle, CURLOPT_TIMEOUT, 30L);
  urlward_code code = urlward_check(policy, url, strlen(url), NULL, &verdict, &error);
  if (code == URLWARD_OK) code = urlward_arm(handle, verdict, &guard, &error);
  /* For a redirect, check the raw Location header with `redirected_from`, and arm again. */
  const int fetched = code == URLWARD_OK && curl_easy_perform(handle) == CURLE_OK;
  urlward_guard_free(guard);

  if (code != URLWARD_OK) {
    const urlward_text message = urlward_error_message(error);
    (void)fwrite(message.data, 1, message.size, stderr);
  }
  urlward_error_free(error);
  urlward_verdict_free(verdict);
  return fetched;
}

int main(int count, char** arguments) {
  if (count != 4) return 2;
  const urlward_text network = {arguments[2], strlen(arguments[2])};
  const uint16_t port = (uint16_t)strtoul(arguments[3], NULL, 10);
  const urlward_policy_options terms = {.size = sizeof terms,
                                        .allow_nets = {&network, 1},
                                        .allow_ports = &port,
                                        .allow_port_count = 1};
  urlward_policy* policy = NULL;
  if (urlward_policy_new(&terms, &policy, NULL) != URLWARD_OK) return 2;
  CURL* const handle = curl_easy_init();
  const int fetched = fetch_once(handle, policy, arguments[1]);
  curl_easy_cleanup(handle);
  urlward_policy_free(policy);
  return fetched ? 0 : 1;
}
