package urlward

// #include <urlward/urlward.h>
import "C"

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"strings"
	"time"
)

// Policy says which URLs and addresses may be contacted. By default those are http and https, on
// ports 80 and 443, at public addresses. Make one with NewPolicy or PolicyFromFile.
type Policy struct {
	rules     *rules
	transport *Transport
}

// rules owns the library's policy. It is apart from Policy, since a finalizer never runs in a cycle.
type rules struct{ native *C.urlward_policy }

// NewPolicy takes the flags of "urlward check" without their dashes, each with one value, such as
// "allow-net=10.1.0.0/16" or "https-only". Lines of a list that were skipped are logged with log/slog.
func NewPolicy(settings ...string) (*Policy, error) { return newPolicy(nil, settings) }

// PolicyFromFile reads the [policy] table of a urlward.toml, and adds the settings to it.
func PolicyFromFile(path string, settings ...string) (*Policy, error) {
	file := copyToC(path)
	defer file.free()
	return newPolicy(&file.items[0], settings)
}

func newPolicy(file *C.urlward_text, settings []string) (*Policy, error) {
	given := copyToC(settings...)
	defer given.free()
	options := C.urlward_policy_options{size: C.sizeof_urlward_policy_options, settings: *given.list}
	if file != nil {
		options.config_file = *file
	}
	var native *C.urlward_policy
	var fault *C.urlward_error
	code := C.urlward_policy_new(&options, &native, &fault)
	err := takeError(code, fault)
	if err != nil {
		return nil, err
	}
	warnings := goString(C.urlward_policy_warnings(native))
	for _, line := range strings.FieldsFunc(warnings, func(c rune) bool { return c == '\n' }) {
		slog.Warn("urlward: " + line)
	}
	made := &Policy{rules: &rules{native}}
	runtime.SetFinalizer(made.rules, func(r *rules) { C.urlward_policy_free(r.native) })
	made.transport, err = made.NewTransport(Options{})
	return made, err
}

// Client returns a new client, whose Timeout, Jar and CheckRedirect you may set. All clients of one
// policy share their connections.
func (p *Policy) Client() *http.Client { return p.transport.Client() }

// RoundTripper returns the transport of the policy's clients, for an SDK that makes its own.
func (p *Policy) RoundTripper() http.RoundTripper { return p.transport }

// DialContext is that of a net.Dialer for TCP and UDP, but goes only to checked addresses. It sees
// no URL, so it refuses a server at which the policy restricts paths.
func (p *Policy) DialContext(ctx context.Context, network, address string) (net.Conn, error) {
	return p.transport.DialContext(ctx, network, address)
}

// Check looks the URL's host up, and returns a *RefusedError unless the URL is allowed. A look-up
// that fails gives a *net.DNSError. A client that looks the name up again may get other addresses,
// so fetch with Client.
func (p *Policy) Check(ctx context.Context, url string) (*Verdict, error) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	return withAddresses(ctx, net.DefaultResolver, "ip", func(options *C.urlward_check_options) (*Verdict, error) {
		return p.rules.checkURL(url, options)
	})
}

// CheckOffline looks nothing up, so a name that it allows may still have a forbidden address.
func (p *Policy) CheckOffline(url string) (*Verdict, error) {
	return p.rules.checkURL(url, &C.urlward_check_options{size: C.sizeof_urlward_check_options, offline: 1})
}

func (r *rules) checkURL(url string, options *C.urlward_check_options) (*Verdict, error) {
	defer runtime.KeepAlive(r)
	var found checked
	data, size := lend(url)
	return found.take(C.urlward_check(r.native, data, size, options, &found.verdict, &found.fault))
}

// checkLocation checks a Location header as the server at the URL from sent it.
func (r *rules) checkLocation(location, from string) error {
	base, err := parse(from, C.URLWARD_WHATWG)
	if err != nil {
		return err
	}
	defer C.urlward_url_free(base)
	options := deferring()
	options.redirected_from = base
	_, err = r.checkURL(location, options)
	return err
}

func (r *rules) checkServer(ctx context.Context, resolver *net.Resolver, family, host string, port uint16, isTunnel bool) (*Verdict, error) {
	defer runtime.KeepAlive(r)
	return withAddresses(ctx, resolver, family, func(options *C.urlward_check_options) (*Verdict, error) {
		var found checked
		data, size := lend(host)
		options.is_tunnel = cBool(isTunnel)
		return found.take(C.urlward_check_server(r.native, data, size, C.uint16_t(port), options, &found.verdict, &found.fault))
	})
}

func deferring() *C.urlward_check_options {
	return &C.urlward_check_options{size: C.sizeof_urlward_check_options, defers_look_up: 1}
}

// withAddresses checks first without a look-up, so that a refused name is never asked for. Go's
// resolver does the look-up, since it takes no thread and heeds the context.
func withAddresses(ctx context.Context, resolver *net.Resolver, family string, check func(*C.urlward_check_options) (*Verdict, error)) (*Verdict, error) {
	found, err := check(deferring())
	if err != nil || len(found.Addresses) != 0 {
		return found, err
	}
	addresses, err := resolver.LookupNetIP(ctx, family, found.Host)
	if err != nil {
		return nil, err
	}
	texts := make([]string, len(addresses))
	for i, each := range addresses {
		texts[i] = each.WithZone("").String()
	}
	given := copyToC(texts...)
	defer given.free()
	return check(&C.urlward_check_options{size: C.sizeof_urlward_check_options, addresses: given.list})
}
