package urlward

// #include <urlward/urlward.h>
import "C"

import (
	"net/http"
	"slices"
	"strings"
)

func keptHeaders(names []string) (map[string]bool, error) {
	kept := map[string]bool{}
	for _, name := range names {
		var fault *C.urlward_error
		data, size := lend(name)
		code := C.urlward_check_kept_header(data, size, &fault)
		if err := takeError(code, fault); err != nil {
			return nil, err
		}
		kept[strings.ToLower(name)] = true
	}
	return kept, nil
}

// dropHeaders takes out of a request to another origin what was meant for the first one.
func (t *Transport) dropHeaders(request, first *http.Request) {
	cookies := t.ownCookies(request, first)
	for name := range request.Header {
		data, size := lend(name)
		if C.urlward_header_may_leave_origin(data, size) == 0 && !t.keptHeaders[strings.ToLower(name)] {
			delete(request.Header, name)
		}
	}
	for _, each := range cookies {
		request.AddCookie(each)
	}
}

// ownCookies returns the cookies that belong to the request's site. Without the client's jar to
// ask, those are the ones that the first request did not have.
func (t *Transport) ownCookies(request, first *http.Request) []*http.Cookie {
	if t.client != nil && t.client.Jar != nil {
		return t.client.Jar.Cookies(request.URL)
	}
	given := first.Cookies()
	return slices.DeleteFunc(request.Cookies(), func(cookie *http.Cookie) bool {
		return slices.ContainsFunc(given, func(each *http.Cookie) bool {
			return each.Name == cookie.Name && each.Value == cookie.Value
		})
	})
}
