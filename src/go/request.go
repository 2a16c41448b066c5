package urlward

/*
#include <urlward/urlward.h>

static urlward_text text_of(_GoString_ text) {
	return (urlward_text){_GoStringPtr(text), _GoStringLen(text)};
}

// Go may not pass a struct that points to its strings, so it is made here.
static int is_sent_as_given(const urlward_policy* policy, _GoString_ origin, _GoString_ target,
		_GoString_ method) {
	const urlward_outgoing request = {sizeof request, text_of(origin), text_of(target), text_of(method)};
	return urlward_is_sent_as_given(policy, &request);
}
*/
import "C"

import (
	"cmp"
	"net"
	"net/http"
	"net/url"
	"runtime"
	"slices"
	"strings"
	"unicode/utf8"
)

// originOf keeps the host as it was written, which URL.String would escape.
func originOf(u *url.URL) string {
	if u.User != nil {
		return u.Scheme + "://" + u.User.String() + "@" + u.Host
	}
	return u.Scheme + "://" + u.Host
}

func wholeURL(u *url.URL) string {
	return originOf(u) + strings.TrimPrefix(u.RequestURI(), u.Scheme+"://"+u.Host)
}

func methodOf(request *http.Request) string { return cmp.Or(request.Method, http.MethodGet) }

func hasBody(request *http.Request) bool { return request.Body != nil && request.Body != http.NoBody }

// earlierRequests returns those whose redirects led to this one, in order.
func earlierRequests(request *http.Request) (earlier []*http.Request) {
	for request.Response != nil && request.Response.Request != nil {
		request = request.Response.Request
		earlier = append(earlier, request)
	}
	slices.Reverse(earlier)
	return earlier
}

// checkRequest returns the request to send, which is a copy if anything must change.
func (t *Transport) checkRequest(request *http.Request) (*http.Request, error) {
	if request.URL == nil {
		return nil, unguarded("the request has no URL")
	}
	if err := t.checkAsWritten(request); err != nil {
		return nil, err
	}
	if t.isSentAsGiven(request) {
		return request, nil
	}
	earlier := earlierRequests(request)
	var found checked
	if err := found.settle(t.checkOutgoing(request, earlier, &found)); err != nil {
		return nil, err
	}
	defer found.free()
	if waived := found.waived(); waived != nil {
		report(found.host(), waived)
	}
	target := found.target(request.URL)
	hasLeftOrigin := earlier != nil && C.urlward_verdict_has_left_origin(found.verdict) != 0
	if target == request.URL && !hasLeftOrigin {
		return request, nil
	}
	copied := request.Clone(request.Context())
	copied.URL = target
	if copied.Host == request.URL.Host || hasLeftOrigin {
		copied.Host = target.Host
	}
	if hasLeftOrigin {
		t.dropHeaders(copied, earlier[0])
	}
	return copied, nil
}

// isSentAsGiven returns true if the request is allowed, with nothing to change or to report.
func (t *Transport) isSentAsGiven(request *http.Request) bool {
	defer runtime.KeepAlive(t.rules)
	u := request.URL
	return request.Response == nil && !hasOwnHost(request) && isASCII(u.Host) &&
		C.is_sent_as_given(t.rules.native, originOf(u), u.RequestURI(), methodOf(request)) != 0
}

func hasOwnHost(request *http.Request) bool {
	return request.Host != "" && request.Host != request.URL.Host
}

// checkAsWritten covers what the request line does not show: a URL without a host, and the
// characters that net/url escapes.
func (t *Transport) checkAsWritten(request *http.Request) error {
	u := request.URL
	var err error
	if u.Host == "" {
		_, err = t.rules.checkURL(u.String(), deferring())
	} else if request.Response == nil && (!isASCII(u.Path) || !isASCII(u.Fragment)) {
		path, fragment := cmp.Or(u.RawPath, u.EscapedPath()), cmp.Or(u.RawFragment, u.EscapedFragment())
		_, err = t.rules.checkURL(originOf(u)+path+"?"+u.RawQuery+"#"+fragment, deferring())
	}
	return err
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(c rune) bool { return c >= utf8.RuneSelf })
}

func (t *Transport) checkOutgoing(request *http.Request, earlier []*http.Request, found *checked) C.urlward_code {
	defer runtime.KeepAlive(t.rules)
	given := copyToC(originOf(request.URL), request.URL.RequestURI(), methodOf(request), request.Host)
	defer given.free()
	outgoing := C.urlward_outgoing{
		size:          C.sizeof_urlward_outgoing,
		origin:        given.items[0],
		target:        given.items[1],
		method:        given.items[2],
		has_body:      cBool(hasBody(request)),
		follow_as_get: cBool(t.followAsGet),
	}
	if hasOwnHost(request) {
		outgoing.host_header = given.items[3]
	}
	if earlier != nil {
		last := earlier[len(earlier)-1]
		texts := []string{methodOf(last), request.Response.Header.Get("Location")}
		for _, each := range earlier {
			texts = append(texts, wholeURL(each.URL))
		}
		redirect := copyToC(texts...)
		defer redirect.free()
		outgoing.last_method, outgoing.location = redirect.items[0], redirect.items[1]
		outgoing.earlier_urls = C.urlward_texts{items: &redirect.items[2], count: C.size_t(len(earlier))}
		outgoing.last_had_body = cBool(hasBody(last))
		outgoing.last_status = C.int32_t(request.Response.StatusCode)
	}
	return C.urlward_check_outgoing(t.rules.native, &outgoing, &found.verdict, &found.fault)
}

// target returns a copy of the URL if HSTS upgrades it. An international host is replaced too,
// since net/http might map it to another name than the one that was checked.
func (c *checked) target(asked *url.URL) *url.URL {
	allowed := C.urlward_verdict_url(c.verdict)
	scheme := partOf(allowed, C.URLWARD_PART_SCHEME)
	if scheme == asked.Scheme && isASCII(asked.Host) {
		return asked
	}
	copied := *asked
	copied.Scheme, copied.Host = scheme, c.host()
	if port := partOf(allowed, C.URLWARD_PART_PORT); port != "" {
		copied.Host = net.JoinHostPort(copied.Host, port)
	}
	return &copied
}
