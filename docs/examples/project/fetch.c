/* Fetches a URL, with one private network and one more port allowed: fetch URL NETWORK PORT */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <urlward/urlward_fetch.h>

int main(int count, char** arguments) {
  if (count != 4) return 2;
  const char* const url = arguments[1];
  const urlward_text network = {arguments[2], strlen(arguments[2])};
  const uint16_t port = (uint16_t)strtoul(arguments[3], NULL, 10);

  const urlward_policy_options terms = {.size = sizeof terms,
                                        .allow_nets = {&network, 1},
                                        .allow_ports = &port,
                                        .allow_port_count = 1};
  const urlward_fetch_options how = {.size = sizeof how, .fail = 1, .max_time_ms = 30000};
  urlward_policy* policy = NULL;
  urlward_client* client = NULL;
  urlward_response* response = NULL;
  urlward_error* error = NULL;

  urlward_code code = urlward_policy_new(&terms, &policy, &error);
  if (code == URLWARD_OK) code = urlward_client_new(policy, NULL, &client, &error);
  if (code == URLWARD_OK) code = urlward_fetch(client, url, strlen(url), &how, &response, &error);
  const urlward_text shown =
      code == URLWARD_OK ? urlward_response_body(response) : urlward_error_message(error);
  (void)fwrite(shown.data, 1, shown.size, code == URLWARD_OK ? stdout : stderr);

  urlward_error_free(error);
  urlward_response_free(response);
  urlward_client_free(client);
  urlward_policy_free(policy);
  return code == URLWARD_OK ? 0 : 1;
}
