/* liburlward-fetch for C99: a transfer that goes only where it was checked. See docs/c-api.md and
 * docs/fetch.md. */
#pragma once

#include <urlward/urlward.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Keeps its connections between requests. One thread at a time may use it. */
typedef struct urlward_client urlward_client;
typedef struct urlward_response urlward_response;

typedef struct urlward_client_options {
  size_t size;
  /* The only authorities to trust, in PEM; by default the system's. */
  urlward_text ca_file;
  /* "http://host:port" or "socks5://host:port". The environment's proxies are never used. */
  urlward_text proxy;
  urlward_texts no_proxy;
} urlward_client_options;

enum urlward_redirects { URLWARD_NO_REDIRECTS = -1 };

/* Members are like the options of `urlward fetch`. A limit of 0 stands for its default. */
typedef struct urlward_fetch_options {
  size_t size;
  /* By default GET, or POST with a body. */
  urlward_text method;
  /* Each is "Name: value". */
  urlward_texts headers;
  urlward_text body;
  int32_t compressed;
  /* A status of 400 or more is URLWARD_HTTP_ERROR. */
  int32_t fail;
  uint32_t connect_timeout_ms;
  uint32_t max_time_ms;
  /* URLWARD_NO_REDIRECTS for none, since 0 is the default of 10. */
  int32_t max_redirects;
  uint32_t retries;
  uint64_t max_size;
} urlward_fetch_options;

URLWARD_CALL urlward_client_new(const urlward_policy* policy, const urlward_client_options* options,
                                urlward_client** client, urlward_error** error);
URLWARD_API void urlward_client_free(urlward_client* client);

/* URLWARD_REFUSED if the policy refuses any hop. */
URLWARD_CALL urlward_fetch(urlward_client* client, const char* url, size_t size,
                           const urlward_fetch_options* options, urlward_response** response,
                           urlward_error** error);

/* The URL that answered, without credentials. */
URLWARD_API urlward_text urlward_response_url(const urlward_response* response);
URLWARD_API int32_t urlward_response_status(const urlward_response* response);
/* The rest is the server's, and not safe to print. A header is absent past the last. */
URLWARD_API urlward_text urlward_response_header_name(const urlward_response* response,
                                                      size_t index);
URLWARD_API urlward_text urlward_response_header_value(const urlward_response* response,
                                                       size_t index);
URLWARD_API urlward_text urlward_response_body(const urlward_response* response);
URLWARD_API void urlward_response_free(urlward_response* response);

#ifdef __cplusplus
}
#endif
