/* liburlward for C99, and for any language that can call C. docs/c-api.md has the rules on text,
 * ownership, options and threads. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include <urlward/codes.h>
#include <urlward/export.h>

/* Marks a function that can fail, and returns a code. */
#define URLWARD_CALL URLWARD_API __attribute__((warn_unused_result)) urlward_code

#ifdef __cplusplus
extern "C" {
#endif

/* Refers to text that no NUL ends. `data` is null if the text is absent, and never if it is empty.
 */
typedef struct urlward_text {
  const char* data;
  size_t size;
} urlward_text;

/* Initialises a urlward_text from a string literal. */
#define URLWARD_TEXT(literal) {"" literal, sizeof(literal) - 1}

/* Refers to a list of texts. */
typedef struct urlward_texts {
  const urlward_text* items;
  size_t count;
} urlward_texts;

/* Frees a list that the library made, which may be null. */
URLWARD_API void urlward_texts_free(urlward_texts* texts);

/* Covers the bytes [start, end) of the input. */
typedef struct urlward_span {
  uint32_t start;
  uint32_t end;
} urlward_span;

/* Returns the library's version. The text is static, and ends with a NUL. */
URLWARD_API const char* urlward_version(void);
/* Returns a code's name as records spell it, such as "host-missing", in the same way. */
URLWARD_API const char* urlward_code_name(urlward_code code);

/* ---- Errors. If there is no memory for an error, it is null, which these functions accept. */

typedef struct urlward_error urlward_error;

/* Returns a message for people, which is safe to print. Its wording may change between releases. */
URLWARD_API urlward_text urlward_error_message(const urlward_error* error);
/* Returns where in the input the error lies. */
URLWARD_API urlward_span urlward_error_span(const urlward_error* error);
/* Frees the error, which may be null. */
URLWARD_API void urlward_error_free(urlward_error* error);

/* ---- URLs */

typedef struct urlward_url urlward_url;

/* Chooses the WHATWG URL Standard, as in browsers, or strict RFC 3986. */
enum urlward_standard { URLWARD_WHATWG = 0, URLWARD_RFC3986 = 1 };

/* Chooses how far urlward_normalize goes; see docs/normalizing.md. */
enum urlward_level { URLWARD_LEVEL_STANDARD = 0, URLWARD_LEVEL_SAFE = 1, URLWARD_LEVEL_KEY = 2 };

/* Names the whole URL or one of its parts. */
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

/* Parses an absolute URL. */
URLWARD_CALL urlward_parse(const char* text, size_t size, int32_t standard, urlward_url** url,
                           urlward_error** error);
/* Resolves a reference against `base`, under the standard of `base`. */
URLWARD_CALL urlward_resolve(const urlward_url* base, const char* text, size_t size,
                             urlward_url** url, urlward_error** error);
/* Makes a new URL in normal form. */
URLWARD_CALL urlward_normalize(const urlward_url* url, int32_t level, urlward_url** normal,
                               urlward_error** error);
/* Makes a new URL: the target that a link wrapper states, or a copy of any other URL. See
 * docs/wrappers.md. */
URLWARD_CALL urlward_unwrap(const urlward_url* url, urlward_url** target, urlward_error** error);
/* Returns a part as it stands in the href, without its delimiters. */
URLWARD_API urlward_text urlward_url_get(const urlward_url* url, int32_t part);
/* Decodes the query as an HTML form. The list has a name and then a value for each parameter. The
 * value is absent for "?flag". */
URLWARD_CALL urlward_url_params(const urlward_url* url, urlward_texts** params,
                                urlward_error** error);
/* Lists the expressions to hash for a look-up in Google Safe Browsing. */
URLWARD_CALL urlward_safe_browsing_expressions(const urlward_url* url, urlward_texts** expressions,
                                               urlward_error** error);
/* Frees the URL, which may be null. */
URLWARD_API void urlward_url_free(urlward_url* url);

/* ---- Linting */

typedef struct urlward_linter urlward_linter;
typedef struct urlward_findings urlward_findings;

/* Says how serious a finding is. */
enum urlward_severity {
  URLWARD_SEVERITY_NOTE = 0,
  URLWARD_SEVERITY_WARNING = 1,
  URLWARD_SEVERITY_ERROR = 2
};

/* Reports that a rule is broken. Only the library makes these, and later releases may add members
 * at the end. */
typedef struct urlward_finding {
  urlward_text rule;
  urlward_text message;
  urlward_span span;
  int32_t severity;
  /* This is 1 if the fix changes nothing for any client. */
  int32_t fix_is_safe;
  /* This is the mended URL, or absent. */
  urlward_text fix;
} urlward_finding;

/* Holds a built-in rule's manual page. Only the library makes these, and later releases may add
 * members at the end. */
typedef struct urlward_rule {
  urlward_text name;
  urlward_text summary;
  urlward_text explanation;
  urlward_text bad_example;
  urlward_text good_example;
  int32_t severity;
} urlward_rule;

/* Returns one rule, which is static, or null past the last. */
URLWARD_API const urlward_rule* urlward_rule_at(size_t index);

/* Defines a rule of your own, as [[rule]] does in a urlward.toml. The pattern is in RE2's syntax.
 */
typedef struct urlward_pattern_rule {
  urlward_text name;
  urlward_text pattern;
  urlward_text message;
  int32_t severity;
} urlward_pattern_rule;

/* The members mean the same as the options of `urlward lint`. */
typedef struct urlward_linter_options {
  size_t size;
  /* If this is null, all rules but the notes run. */
  const urlward_texts* select;
  urlward_texts extend_select;
  urlward_texts ignore;
  urlward_texts protect;
  urlward_texts trust;
  int32_t all_rules;
  int32_t no_default_protect;
  urlward_text data_dir;
  urlward_text hsts_file;
  /* This names a urlward.toml. The other members count after it, as flags do. */
  urlward_text config_file;
  /* Each is written "name=value", with the name of a flag, such as "protect-file=names.txt". Every
   * setting can be given here. */
  urlward_texts settings;
  const urlward_pattern_rule* rules;
  size_t rule_count;
} urlward_linter_options;

/* Makes a linter. */
URLWARD_CALL urlward_linter_new(const urlward_linter_options* options, urlward_linter** linter,
                                urlward_error** error);
/* Frees the linter, which may be null. */
URLWARD_API void urlward_linter_free(urlward_linter* linter);

/* Lints a URL, against `base` unless that is null. URLWARD_OK says only that the text was linted:
 * an invalid URL breaks the rule invalid-url. */
URLWARD_CALL urlward_lint(const urlward_linter* linter, const char* text, size_t size,
                          const urlward_url* base, urlward_findings** findings,
                          urlward_error** error);
/* Lints the target of a link, and compares it with `shown`, the text that a reader sees. */
URLWARD_CALL urlward_lint_link(const urlward_linter* linter, const char* text, size_t size,
                               const char* shown, size_t shown_size, urlward_findings** findings,
                               urlward_error** error);
/* Returns the number of findings. */
URLWARD_API size_t urlward_findings_count(const urlward_findings* findings);
/* Returns one finding, or null past the last. */
URLWARD_API const urlward_finding* urlward_findings_at(const urlward_findings* findings,
                                                       size_t index);
/* Frees the findings, which may be null. */
URLWARD_API void urlward_findings_free(urlward_findings* findings);

/* ---- How a URL is written, under the URL Standard. A base may be null. */

/* Gives the validation errors, each with its code as the rule. A fatal one has the severity
 * URLWARD_SEVERITY_ERROR. URLWARD_OK says only that the text was read. */
URLWARD_CALL urlward_validate(const char* text, size_t size, const urlward_url* base,
                              urlward_findings** findings, urlward_error** error);

/* Returns 1 if mainstream parsers read the same host and port from the text, and otherwise 0. */
URLWARD_API int32_t urlward_is_portable(const char* text, size_t size);

/* Says where one part stands in the text. */
typedef struct urlward_written_part {
  int32_t part;
  urlward_span span;
} urlward_written_part;

/* Describes a character that is not printable ASCII, a space, a backslash, or an escape in the
 * host.
 */
typedef struct urlward_odd_character {
  urlward_text name;
  /* This is empty if the character is dropped, and absent if it is not allowed there. */
  urlward_text becomes;
  urlward_span span;
  uint32_t code_point;
  /* This is URLWARD_PART_HREF for a character between the parts. */
  int32_t part;
} urlward_odd_character;

/* Only the library makes these, and later releases may add members at the end. */
typedef struct urlward_explanation {
  /* This would be contacted, and may be absent. */
  urlward_text host;
  /* This is a portable URL with the same reading, if there is one. */
  urlward_text portable;
  const urlward_written_part* parts;
  size_t part_count;
  const urlward_odd_character* characters;
  size_t character_count;
  /* This would be contacted, and is 0 if it is not known. */
  uint16_t port;
} urlward_explanation;

/* Takes a text apart, as `urlward explain` does, even if it is invalid. */
URLWARD_CALL urlward_explain(const char* text, size_t size, const urlward_url* base,
                             urlward_explanation** explanation, urlward_error** error);
/* Frees the explanation, which may be null. */
URLWARD_API void urlward_explanation_free(urlward_explanation* explanation);

/* ---- All that `urlward normalize` does. See docs/normalizing.md. */

typedef struct urlward_normalizer urlward_normalizer;

/* Makes a normalizer. Each option is a flag of the command without its dashes, such as
 * "strip-tracking", "set=port=8443" or "get={registrable}". The linter gives the lists, the HSTS
 * store and the protected names. Both may be null. */
URLWARD_CALL urlward_normalizer_new(const urlward_texts* options, const urlward_linter* linter,
                                    urlward_normalizer** normalizer, urlward_error** error);
/* Frees the normalizer, which may be null. */
URLWARD_API void urlward_normalizer_free(urlward_normalizer* normalizer);
/* Makes a list with one text: what the command would print for this one. */
URLWARD_CALL urlward_normalize_text(const urlward_normalizer* normalizer, const char* text,
                                    size_t size, urlward_texts** normal, urlward_error** error);
/* Makes a list with a text for each URL. One is absent if its URL is invalid, or is dropped by
 * "where", "unique" or "unique-by". `bases` is null, or has a base for each URL, which may be
 * absent. */
URLWARD_CALL urlward_normalize_many(const urlward_normalizer* normalizer, const urlward_texts* urls,
                                    const urlward_texts* bases, urlward_texts** normal,
                                    urlward_error** error);

/* ---- The URLs in a text, as `urlward scan` finds them */

typedef struct urlward_found_urls urlward_found_urls;

/* Describes a URL in a text. Only the library makes these, and later releases may add members at
 * the end. */
typedef struct urlward_found_url {
  /* This has the text's own escapes undone, and need not be valid. */
  urlward_text url;
  /* This span and those of the findings are in the text. */
  urlward_span span;
  const urlward_findings* findings;
} urlward_found_url;

/* Finds the URLs in a text of up to 256 MiB, without findings. The file name, such as "a.md", tells
 * the format and may be null; no file is opened. */
URLWARD_CALL urlward_extract(const char* text, size_t size, const char* filename,
                             size_t filename_size, urlward_found_urls** urls,
                             urlward_error** error);
/* Lints those URLs, and gives the ones that have findings. Suppression comments are not heeded. */
URLWARD_CALL urlward_scan(const urlward_linter* linter, const char* text, size_t size,
                          const char* filename, size_t filename_size, urlward_found_urls** urls,
                          urlward_error** error);
/* Returns the number of URLs. */
URLWARD_API size_t urlward_found_urls_count(const urlward_found_urls* urls);
/* Returns one URL, or null past the last. */
URLWARD_API const urlward_found_url* urlward_found_urls_at(const urlward_found_urls* urls,
                                                           size_t index);
/* Frees the list, which may be null. */
URLWARD_API void urlward_found_urls_free(urlward_found_urls* urls);

/* ---- Hosts, as `urlward host` describes them */

typedef struct urlward_host urlward_host;

/* Names a form of a host, or a piece of it. */
enum urlward_host_form {
  URLWARD_HOST_ASCII = 0,
  /* This form may be a homograph, so show the next one to people. */
  URLWARD_HOST_UNICODE = 1,
  URLWARD_HOST_DISPLAY = 2,
  URLWARD_HOST_SUFFIX = 3,
  URLWARD_HOST_REGISTRABLE = 4,
  /* This is the name that the host imitates, if there is one, in ASCII form. */
  URLWARD_HOST_IMITATES = 5
};

/* Each trait is one bit. */
enum urlward_host_trait {
  URLWARD_HOST_IS_IPV4 = 1,
  URLWARD_HOST_IS_IPV6 = 2,
  URLWARD_HOST_IS_IDNA2008 = 4,
  URLWARD_HOST_HAS_HSTS = 8
};

/* Parses and lints a bare host. */
URLWARD_CALL urlward_describe_host(const urlward_linter* linter, const char* text, size_t size,
                                   urlward_host** host, urlward_error** error);
/* Returns one form of the host. An address has no suffix and no registrable name. */
URLWARD_API urlward_text urlward_host_get(const urlward_host* host, int32_t form);
/* Returns the sum of the host's traits. */
URLWARD_API uint32_t urlward_host_traits(const urlward_host* host);
/* Returns the findings for the host as it was written. */
URLWARD_API const urlward_findings* urlward_host_findings(const urlward_host* host);
/* Frees the host, which may be null. */
URLWARD_API void urlward_host_free(urlward_host* host);

/* ---- Checking. See docs/policy.md. */

typedef struct urlward_policy urlward_policy;
typedef struct urlward_verdict urlward_verdict;

/* The members mean the same as the options of `urlward check`. */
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
  /* If this is null, any host may be allowed. An empty list is an error. */
  const urlward_texts* only_hosts;
  urlward_texts deny_hosts;
  urlward_texts deny_nets;
  urlward_texts deny_regexes;
  urlward_text data_dir;
  /* A client also stores what it learns in this file. */
  urlward_text hsts_file;
  /* This names a urlward.toml with a [policy] table. The other members add to it. */
  urlward_text config_file;
  /* Each is written "name=value", with the name of a flag, such as "deny-net=192.0.2.0/24". Every
   * setting can be given here. */
  urlward_texts settings;
} urlward_policy_options;

/* Holds the options of one check. */
typedef struct urlward_check_options {
  size_t size;
  /* If set, no name is looked up. An allowed name may then still have a forbidden address. */
  int32_t offline;
  /* This limits the look-up, and 0 stands for ten seconds. */
  uint32_t timeout_ms;
  /* Unless null, these are the name's addresses from a look-up of your own. They count offline too.
   */
  const urlward_texts* addresses;
  /* Unless this is null, the text is a Location header that this allowed URL answered with. */
  const urlward_url* redirected_from;
  /* If set, all is checked that needs no look-up, and an allowed name has no addresses yet. Look it
   * up, and check again with `addresses`. */
  int32_t defers_look_up;
  /* If set, the paths that will be asked for cannot be seen, so a policy that restricts them
   * refuses. */
  int32_t is_tunnel;
} urlward_check_options;

/* Makes a policy. */
URLWARD_CALL urlward_policy_new(const urlward_policy_options* options, urlward_policy** policy,
                                urlward_error** error);
/* Returns messages on the settings, such as on the lines of a list that were skipped, with a line
 * feed after each. They are safe to print. */
URLWARD_API urlward_text urlward_policy_warnings(const urlward_policy* policy);
/* Frees the policy, which may be null. */
URLWARD_API void urlward_policy_free(urlward_policy* policy);

/* Checks a URL, and returns URLWARD_OK only if it is allowed. With URLWARD_REFUSED and
 * URLWARD_LOOKUP_FAILED there is a verdict too, which gives every reason. */
URLWARD_CALL urlward_check(const urlward_policy* policy, const char* text, size_t size,
                           const urlward_check_options* options, urlward_verdict** verdict,
                           urlward_error** error);
/* Returns the URL to use, or null unless it is allowed. */
URLWARD_API const urlward_url* urlward_verdict_url(const urlward_verdict* verdict);
/* Returns the host that would be contacted, which is absent if it is not known. */
URLWARD_API urlward_text urlward_verdict_host(const urlward_verdict* verdict);
/* Returns the port that would be contacted, or 0 if it is not known. */
URLWARD_API uint16_t urlward_verdict_port(const urlward_verdict* verdict);
/* Returns one address, which is absent past the last. Connect to these and no others. */
URLWARD_API urlward_text urlward_verdict_address(const urlward_verdict* verdict, size_t index);
/* Returns why the URL is refused. */
URLWARD_API const urlward_findings* urlward_verdict_reasons(const urlward_verdict* verdict);
/* Returns what the restrictions would have refused, were the policy not report-only. */
URLWARD_API const urlward_findings* urlward_verdict_waived(const urlward_verdict* verdict);
/* Returns the address that a reason speaks of, or else a waived reason. It may be absent. */
URLWARD_API urlward_text urlward_verdict_refused_address(const urlward_verdict* verdict);
/* Frees the verdict, which may be null. */
URLWARD_API void urlward_verdict_free(urlward_verdict* verdict);

/* Resolves a redirect target from a stranger, such as a next= parameter, against the current page.
 * Returns URLWARD_REFUSED unless every parser reads it as on the origin of `base`, or under one of
 * the origins and URL prefixes in `allow`, which may be null. */
URLWARD_CALL urlward_safe_redirect(const urlward_url* base, const char* text, size_t size,
                                   const urlward_texts* allow, urlward_url** url,
                                   urlward_error** error);

/* ---- Guarding another HTTP client. The checks return what urlward_check does. See docs/c-api.md.
 */

/* Describes a request as the client is about to send it. */
typedef struct urlward_outgoing {
  size_t size;
  /* This is like "https://example.com:8443". */
  urlward_text origin;
  /* This is the request line's target, such as "/a?b". */
  urlward_text target;
  urlward_text method;
  /* This is absent unless the caller has set that header. */
  urlward_text host_header;
  int32_t has_body;
  /* If set, a 301 or 302 may turn the request into a GET. */
  int32_t follow_as_get;
  /* After a redirect, these are the URLs that were asked before, in order. */
  urlward_texts earlier_urls;
  /* These describe the last of those requests, and its answer. */
  urlward_text last_method;
  urlward_text location;
  int32_t last_had_body;
  int32_t last_status;
} urlward_outgoing;

/* Returns 1 if the request follows no redirect and is allowed, with nothing to change or to report.
 * This is the quick way for most requests. After 0, ask urlward_check_outgoing. */
URLWARD_API int32_t urlward_is_sent_as_given(const urlward_policy* policy,
                                             const urlward_outgoing* request);
/* Checks a request, and the redirect that led to it. Nothing is looked up. */
URLWARD_CALL urlward_check_outgoing(const urlward_policy* policy, const urlward_outgoing* request,
                                    urlward_verdict** verdict, urlward_error** error);
/* Returns 1 if that request's redirects have left the first origin, and otherwise 0. */
URLWARD_API int32_t urlward_verdict_has_left_origin(const urlward_verdict* verdict);
/* Returns 1 if a header of this name may be sent even then, and otherwise 0. */
URLWARD_API int32_t urlward_header_may_leave_origin(const char* name, size_t size);
/* Returns URLWARD_OK if a user may choose to send the header of this name to other origins too. */
URLWARD_CALL urlward_check_kept_header(const char* name, size_t size, urlward_error** error);
/* Checks the server of a new connection. Unless `is_tunnel` is set, the restrictions on URLs are
 * left to urlward_check_outgoing. */
URLWARD_CALL urlward_check_server(const urlward_policy* policy, const char* host, size_t size,
                                  uint16_t port, const urlward_check_options* options,
                                  urlward_verdict** verdict, urlward_error** error);

/* ---- Blocklists, as `urlward match` reads them. See docs/lists.md. */

typedef struct urlward_match_list urlward_match_list;

/* Reads a list from the file with that path. */
URLWARD_CALL urlward_match_list_open(const char* path, size_t size, urlward_match_list** list,
                                     urlward_error** error);
/* Returns messages on the lines that were skipped, as urlward_policy_warnings does. */
URLWARD_API urlward_text urlward_match_list_warnings(const urlward_match_list* list);
/* Frees the list, which may be null. */
URLWARD_API void urlward_match_list_free(urlward_match_list* list);

/* Returns URLWARD_REFUSED if an entry covers the URL, and URLWARD_OK if none does. Text that is no
 * URL gives another code. */
URLWARD_CALL urlward_match(const urlward_match_list* list, const char* text, size_t size,
                           urlward_error** error);

#ifdef __cplusplus
}
#endif
