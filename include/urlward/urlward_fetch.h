/* liburlward-fetch for C99: a transfer that is guarded against SSRF and DNS rebinding. See
 * docs/c-api.md and docs/fetch.md. */
#pragma once

#include <urlward/urlward.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A client keeps its connections between requests. One thread at a time may use it. */
typedef struct urlward_client urlward_client;
typedef struct urlward_response urlward_response;

/* Holds the settings that all requests of a client share. */
typedef struct urlward_client_options {
  size_t size;
  /* This names a PEM file with the only CA certificates to trust. By default the system's are used.
   */
  urlward_text ca_file;
  /* This is written "http://host:port" or "socks5://host:port". Proxies in the environment are
   * never used. */
  urlward_text proxy;
  /* These hosts are reached without the proxy. */
  urlward_texts no_proxy;
} urlward_client_options;

/* This is a value for `max_redirects`. */
enum urlward_redirects { URLWARD_NO_REDIRECTS = -1 };

/* The members mean the same as the options of `urlward fetch`. A limit of 0 stands for its default.
 */
typedef struct urlward_fetch_options {
  size_t size;
  /* The default is GET, or POST if there is a body. */
  urlward_text method;
  /* Each is written "Name: value". */
  urlward_texts headers;
  urlward_text body;
  int32_t compressed;
  /* If set, a status of 400 or more gives URLWARD_HTTP_ERROR. */
  int32_t fail;
  uint32_t connect_timeout_ms;
  uint32_t max_time_ms;
  /* Use URLWARD_NO_REDIRECTS for none, since 0 stands for the default of 10. */
  int32_t max_redirects;
  uint32_t retries;
  uint64_t max_size;
} urlward_fetch_options;

/* Makes a client that fetches under the policy. */
URLWARD_CALL urlward_client_new(const urlward_policy* policy, const urlward_client_options* options,
                                urlward_client** client, urlward_error** error);
/* Frees the client, which may be null. */
URLWARD_API void urlward_client_free(urlward_client* client);

/* Fetches a URL and follows its redirects. Returns URLWARD_REFUSED if the policy refuses any hop.
 */
URLWARD_CALL urlward_fetch(urlward_client* client, const char* url, size_t size,
                           const urlward_fetch_options* options, urlward_response** response,
                           urlward_error** error);

/* Returns the URL that answered, without credentials. */
URLWARD_API urlward_text urlward_response_url(const urlward_response* response);
/* Returns the HTTP status. */
URLWARD_API int32_t urlward_response_status(const urlward_response* response);
/* These return one header, which is absent past the last. It is not safe to print. */
URLWARD_API urlward_text urlward_response_header_name(const urlward_response* response,
                                                      size_t index);
URLWARD_API urlward_text urlward_response_header_value(const urlward_response* response,
                                                       size_t index);
/* Returns the body, which is not safe to print. */
URLWARD_API urlward_text urlward_response_body(const urlward_response* response);
/* Returns what the restrictions would have refused on any hop, were the policy not report-only. */
URLWARD_API const urlward_findings* urlward_response_waived(const urlward_response* response);
/* Frees the response, which may be null. */
URLWARD_API void urlward_response_free(urlward_response* response);

#ifdef __cplusplus
}
#endif
