package urlward

/*
#include <urlward/urlward.h>

// Each call from Go costs more than parsing does, so one call gets all parts.
typedef struct { urlward_text href; urlward_span parts[URLWARD_PART_FRAGMENT + 1]; } url_parts;

static url_parts parts_of(const urlward_url* url) {
	url_parts all = {urlward_url_get(url, URLWARD_PART_HREF)};
	for (int32_t i = 0; i <= URLWARD_PART_FRAGMENT; ++i) {
		const urlward_text part = urlward_url_get(url, i);
		if (part.size == 0) continue;
		all.parts[i].start = part.data - all.href.data;
		all.parts[i].end = all.parts[i].start + part.size;
	}
	return all;
}
*/
import "C"

import (
	"runtime"
	"sync"
)

// URL has the parts as they stand in Href, without their delimiters. An absent part is empty.
type URL struct {
	Href, Scheme, Username, Password, Host, Port, Path, Query, Fragment string
}

func (u *URL) String() string { return u.Href }

// Parse reads an absolute URL as a browser does, by the WHATWG URL Standard.
func Parse(text string) (*URL, error) { return takeURL(parse(text, C.URLWARD_WHATWG)) }

// ParseRFC3986 reads an absolute URL strictly by RFC 3986.
func ParseRFC3986(text string) (*URL, error) { return takeURL(parse(text, C.URLWARD_RFC3986)) }

// Resolve reads a reference on the page with the URL base, as a browser does.
func Resolve(base, reference string) (*URL, error) {
	page, err := parse(base, C.URLWARD_WHATWG)
	if err != nil {
		return nil, err
	}
	defer C.urlward_url_free(page)
	var made *C.urlward_url
	var fault *C.urlward_error
	data, size := lend(reference)
	code := C.urlward_resolve(page, data, size, &made, &fault)
	return takeURL(made, takeError(code, fault))
}

func parse(text string, standard C.int32_t) (*C.urlward_url, error) {
	var made *C.urlward_url
	var fault *C.urlward_error
	data, size := lend(text)
	code := C.urlward_parse(data, size, standard, &made, &fault)
	return made, takeError(code, fault)
}

func takeURL(made *C.urlward_url, err error) (*URL, error) {
	if err != nil {
		return nil, err
	}
	defer C.urlward_url_free(made)
	return goURL(made), nil
}

func partOf(url *C.urlward_url, part C.int32_t) string { return goString(C.urlward_url_get(url, part)) }

func goURL(url *C.urlward_url) *URL {
	all := C.parts_of(url)
	href := goString(all.href)
	part := func(which int) string { return href[all.parts[which].start:all.parts[which].end] }
	return &URL{
		Href:     href,
		Scheme:   part(C.URLWARD_PART_SCHEME),
		Username: part(C.URLWARD_PART_USERNAME),
		Password: part(C.URLWARD_PART_PASSWORD),
		Host:     part(C.URLWARD_PART_HOST),
		Port:     part(C.URLWARD_PART_PORT),
		Path:     part(C.URLWARD_PART_PATH),
		Query:    part(C.URLWARD_PART_QUERY),
		Fragment: part(C.URLWARD_PART_FRAGMENT),
	}
}

// Normalizer does to a URL what the command "urlward normalize" does.
type Normalizer struct{ native *C.urlward_normalizer }

// NewNormalizer takes that command's flags without their dashes, such as "strip-tracking",
// "level=key" or "get={registrable}".
func NewNormalizer(options ...string) (*Normalizer, error) {
	given := copyToC(options...)
	defer given.free()
	var native *C.urlward_normalizer
	var fault *C.urlward_error
	code := C.urlward_normalizer_new(given.list, nil, &native, &fault)
	if err := takeError(code, fault); err != nil {
		return nil, err
	}
	made := &Normalizer{native}
	runtime.SetFinalizer(made, func(n *Normalizer) { C.urlward_normalizer_free(n.native) })
	return made, nil
}

// Normalize returns the normal form, which is empty for a URL that "where" drops.
func (n *Normalizer) Normalize(text string) (string, error) {
	defer runtime.KeepAlive(n)
	var normal *C.urlward_texts
	var fault *C.urlward_error
	data, size := lend(text)
	code := C.urlward_normalize_text(n.native, data, size, &normal, &fault)
	if err := takeError(code, fault); err != nil {
		return "", err
	}
	defer C.urlward_texts_free(normal)
	return goString(*normal.items), nil
}

var defaultNormalizer = sync.OnceValues(func() (*Normalizer, error) { return NewNormalizer() })

// Normalize returns the normal form under the default options.
func Normalize(text string) (string, error) {
	normalizer, err := defaultNormalizer()
	if err != nil {
		return "", err
	}
	return normalizer.Normalize(text)
}
