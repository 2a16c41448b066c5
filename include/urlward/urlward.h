/* liburlward for C99, and for any language that can call C. docs/c-api.md has the rules on text,
 * ownership, options and threads. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include <urlward/codes.h>
#include <urlward/export.h>

/* A function that can fail. */
#define URLWARD_CALL URLWARD_API __attribute__((warn_unused_result)) urlward_code

#ifdef __cplusplus
extern "C" {
#endif

/* Not ended by a NUL. `data` is null where the text is absent, and never where it is empty. */
typedef struct urlward_text {
  const char* data;
  size_t size;
} urlward_text;

/* Initialises a urlward_text from a string literal. */
#define URLWARD_TEXT(literal) {"" literal, sizeof(literal) - 1}

typedef struct urlward_texts {
  const urlward_text* items;
  size_t count;
} urlward_texts;

/* The bytes [start, end) of the input. */
typedef struct urlward_span {
  uint32_t start;
  uint32_t end;
} urlward_span;

/* Both are static, and end with a NUL. A name is as in records, such as "host-missing". */
URLWARD_API const char* urlward_version(void);
URLWARD_API const char* urlward_code_name(urlward_code code);

/* ---- Errors. Without memory for one, the error is null; these functions take that too. */

typedef struct urlward_error urlward_error;

/* For people, and safe to print. The wording may change between releases. */
URLWARD_API urlward_text urlward_error_message(const urlward_error* error);
URLWARD_API urlward_span urlward_error_span(const urlward_error* error);
URLWARD_API void urlward_error_free(urlward_error* error);

/* ---- URLs */

typedef struct urlward_url urlward_url;

enum urlward_standard { URLWARD_WHATWG = 0, URLWARD_RFC3986 = 1 };

/* See docs/normalizing.md. */
enum urlward_level { URLWARD_LEVEL_STANDARD = 0, URLWARD_LEVEL_SAFE = 1, URLWARD_LEVEL_KEY = 2 };

enum urlward_part {
  URLWARD_PART_HREF = 0,
  URLWARD_PART_SCHEME = 1,
  URLWARD_PART_USERNAME = 2,
  URLWARD_PART_PASSWORD = 3,
  URLWARD_PART_HOST = 4,
  URLWARD_PART_PORT = 5,
  URLWARD_PART_PATH = 6,
  URLWARD_PART_QUERY = 7,
  URLWARD_PART_FRAGMENT = 8
};

URLWARD_CALL urlward_parse(const char* text, size_t size, int32_t standard, urlward_url** url,
                           urlward_error** error);
/* Under the standard of `base`. */
URLWARD_CALL urlward_resolve(const urlward_url* base, const char* text, size_t size,
                             urlward_url** url, urlward_error** error);
URLWARD_CALL urlward_normalize(const urlward_url* url, int32_t level, urlward_url** normal,
                               urlward_error** error);
/* As it stands in the href, without its delimiters. */
URLWARD_API urlward_text urlward_url_get(const urlward_url* url, int32_t part);
URLWARD_API void urlward_url_free(urlward_url* url);

/* ---- Linting */

typedef struct urlward_linter urlward_linter;
typedef struct urlward_findings urlward_findings;

enum urlward_severity {
  URLWARD_SEVERITY_NOTE = 0,
  URLWARD_SEVERITY_WARNING = 1,
  URLWARD_SEVERITY_ERROR = 2
};

/* Only the library makes these, and later releases may add members at the end. */
typedef struct urlward_finding {
  urlward_text rule;
  urlward_text message;
  urlward_span span;
  int32_t severity;
  /* The fix changes nothing for any client. */
  int32_t fix_is_safe;
  /* The mended URL, or absent. */
  urlward_text fix;
} urlward_finding;

/* Members are like the options of `urlward lint`. */
typedef struct urlward_linter_options {
  size_t size;
  /* Null for all rules but the notes. */
  const urlward_texts* select;
  urlward_texts extend_select;
  urlward_texts ignore;
  urlward_texts protect;
  urlward_texts trust;
  int32_t all_rules;
  int32_t no_default_protect;
  urlward_text data_dir;
  urlward_text hsts_file;
} urlward_linter_options;

URLWARD_CALL urlward_linter_new(const urlward_linter_options* options, urlward_linter** linter,
                                urlward_error** error);
URLWARD_API void urlward_linter_free(urlward_linter* linter);

/* URLWARD_OK says only that the text was linted: an invalid URL breaks the rule invalid-url. `base`
 * may be null. */
URLWARD_CALL urlward_lint(const urlward_linter* linter, const char* text, size_t size,
                          const urlward_url* base, urlward_findings** findings,
                          urlward_error** error);
URLWARD_API size_t urlward_findings_count(const urlward_findings* findings);
/* Null past the last. */
URLWARD_API const urlward_finding* urlward_findings_at(const urlward_findings* findings,
                                                       size_t index);
URLWARD_API void urlward_findings_free(urlward_findings* findings);

/* ---- Hosts, as `urlward host` describes them */

typedef struct urlward_host urlward_host;

enum urlward_host_form {
  URLWARD_HOST_ASCII = 0,
  /* It may be deceptive; the next is the one to show. */
  URLWARD_HOST_UNICODE = 1,
  URLWARD_HOST_DISPLAY = 2,
  URLWARD_HOST_SUFFIX = 3,
  URLWARD_HOST_REGISTRABLE = 4
};

enum urlward_host_trait {
  URLWARD_HOST_IS_IPV4 = 1,
  URLWARD_HOST_IS_IPV6 = 2,
  URLWARD_HOST_IS_IDNA2008 = 4,
  URLWARD_HOST_HAS_HSTS = 8
};

URLWARD_CALL urlward_describe_host(const urlward_linter* linter, const char* text, size_t size,
                                   urlward_host** host, urlward_error** error);
URLWARD_API urlward_text urlward_host_get(const urlward_host* host, int32_t form);
/* A sum of traits. */
URLWARD_API uint32_t urlward_host_traits(const urlward_host* host);
URLWARD_API const urlward_findings* urlward_host_findings(const urlward_host* host);
URLWARD_API void urlward_host_free(urlward_host* host);

/* ---- Checking. See docs/policy.md. */

typedef struct urlward_policy urlward_policy;
typedef struct urlward_verdict urlward_verdict;

/* Members are like the options of `urlward check`. */
typedef struct urlward_policy_options {
  size_t size;
  urlward_texts allow_nets;
  const uint16_t* allow_ports;
  size_t allow_port_count;
  urlward_texts allow_schemes;
  urlward_texts allow_private_hosts;
  urlward_texts allow_lookalike_hosts;
  int32_t allow_credentials;
  int32_t allow_downgrade;
  /* Null for any host. An empty list is an error. */
  const urlward_texts* only_hosts;
  urlward_texts deny_hosts;
  urlward_texts deny_nets;
  urlward_texts deny_regexes;
  urlward_text data_dir;
  /* A client also stores there what it learns. */
  urlward_text hsts_file;
} urlward_policy_options;

typedef struct urlward_check_options {
  size_t size;
  /* Look up no name. An allowed one may then still have a forbidden address. */
  int32_t offline;
  /* For the look-up; 0 for ten seconds. */
  uint32_t timeout_ms;
  /* Unless null: the name's addresses, from a look-up of your own. They count offline too. */
  const urlward_texts* addresses;
  /* Unless null: the text is a Location header, sent in answer to this allowed URL. */
  const urlward_url* redirected_from;
} urlward_check_options;

URLWARD_CALL urlward_policy_new(const urlward_policy_options* options, urlward_policy** policy,
                                urlward_error** error);
URLWARD_API void urlward_policy_free(urlward_policy* policy);

/* URLWARD_OK only if the URL is allowed. With URLWARD_REFUSED and URLWARD_LOOKUP_FAILED there is
 * a verdict too, which gives every reason. */
URLWARD_CALL urlward_check(const urlward_policy* policy, const char* text, size_t size,
                           const urlward_check_options* options, urlward_verdict** verdict,
                           urlward_error** error);
/* The URL to use; null unless allowed. */
URLWARD_API const urlward_url* urlward_verdict_url(const urlward_verdict* verdict);
/* What would be contacted; absent, and 0, where that is not known. */
URLWARD_API urlward_text urlward_verdict_host(const urlward_verdict* verdict);
URLWARD_API uint16_t urlward_verdict_port(const urlward_verdict* verdict);
/* Connect to these and no others. Absent past the last. */
URLWARD_API urlward_text urlward_verdict_address(const urlward_verdict* verdict, size_t index);
URLWARD_API const urlward_findings* urlward_verdict_reasons(const urlward_verdict* verdict);
URLWARD_API void urlward_verdict_free(urlward_verdict* verdict);

#ifdef __cplusplus
}
#endif
