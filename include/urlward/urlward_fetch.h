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

/* Describes one part of a multipart/form-data body. All but the name may be absent. */
typedef struct urlward_form_part {
  urlward_text name;
  /* The content is this text, or else that of the file with this path. */
  urlward_text text;
  urlward_text file;
  /* With this name, the server takes the part for an uploaded file and not for a text field. */
  urlward_text filename;
  urlward_text content_type;
} urlward_form_part;

/* Gets an empty piece as soon as the last response's head is there, and then each piece of its
 * body. Both pointers are valid during the call. Return 0 to go on, or another number to end the
 * transfer with URLWARD_OK. Do not use the client from here. */
typedef int (*urlward_body_callback)(void* context, const urlward_response* head, const char* piece,
                                     size_t size);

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
  int32_t no_follow;
  int32_t ssl_reqd;
  urlward_text user_agent;
  urlward_texts keep_header;
  /* This is the path of a file to send as the body, as with `--data-binary @FILE`. Here and in a
   * form, "-" is standard input. */
  urlward_text body_file;
  const urlward_form_part* form;
  size_t form_count;
  urlward_text cert;
  urlward_text key;
  /* These count bytes a second, and seconds. */
  uint32_t speed_limit;
  uint32_t speed_time;
  /* If this is set, it takes the body, and the response's stays empty. */
  urlward_body_callback on_body;
  void* context;
  /* If set, a POST goes on as a GET after a 301 or 302. Otherwise that is URLWARD_METHOD_CHANGED.
   */
  int64_t follow_as_get;
  /* Each is a flag of `urlward fetch` without its dashes, as in "max-time=2.5" or "no-follow".
   * These count after the members above. */
  urlward_texts settings;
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

/* Returns the status of the last response before an error of urlward_fetch, or 0 if its last hop
 * got none. */
URLWARD_API int32_t urlward_error_status(const urlward_error* error);
/* Returns every reason why urlward_fetch refused a hop. For other errors the list may be empty. The
 * spans lie in that hop's `written`. */
URLWARD_API const urlward_findings* urlward_error_reasons(const urlward_error* error);

/* Describes one step of a transfer. Only the library makes these, and later releases may add
 * members at the end. */
typedef struct urlward_hop {
  urlward_text method;
  /* This is the request's URL, or the Location header of a redirect. It is not safe to print. */
  urlward_text written;
  const urlward_verdict* verdict;
  /* This is 0 if the server did not answer. */
  int32_t status;
} urlward_hop;

/* Returns one hop of the client's latest request, even if that failed, or null past the last. It is
 * valid until the next request. */
URLWARD_API const urlward_hop* urlward_client_hop(const urlward_client* client, size_t index);

/* Returns the URL that answered, without credentials. */
URLWARD_API urlward_text urlward_response_url(const urlward_response* response);
/* Returns the HTTP status, or the code of an FTP reply. */
URLWARD_API int32_t urlward_response_status(const urlward_response* response);
/* These return one header, which is absent past the last. It is not safe to print. */
URLWARD_API urlward_text urlward_response_header_name(const urlward_response* response,
                                                      size_t index);
URLWARD_API urlward_text urlward_response_header_value(const urlward_response* response,
                                                       size_t index);
/* Returns the value of the first header with that name, in any case. It is absent if there is none.
 */
URLWARD_API urlward_text urlward_response_header(const urlward_response* response, const char* name,
                                                 size_t size);
/* Returns the body, which is not safe to print. */
URLWARD_API urlward_text urlward_response_body(const urlward_response* response);
/* Returns what the restrictions would have refused on any hop, were the policy not report-only. */
URLWARD_API const urlward_findings* urlward_response_waived(const urlward_response* response);
/* Frees the response, which may be null. */
URLWARD_API void urlward_response_free(urlward_response* response);

/* ---- Guarding your own libcurl handle */

typedef struct urlward_guard urlward_guard;

/* Sets a CURL* up for one hop to an allowed and resolved http or https URL: it reaches the
 * verdict's addresses and no others, without a proxy, and follows no redirect. Set your own options
 * first. Headers, cookies and the body stay yours to clear before a hop to another origin. On
 * failure the handle has no URL. */
URLWARD_CALL urlward_arm(void* curl, const urlward_verdict* verdict, urlward_guard** guard,
                         urlward_error** error);
/* Frees the guard, which may be null. Call this after the transfer, and before the handle is armed
 * again or cleaned up. The handle then connects nowhere until it is armed again or reset. */
URLWARD_API void urlward_guard_free(urlward_guard* guard);

#ifdef __cplusplus
}
#endif
