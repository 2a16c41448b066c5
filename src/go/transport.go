package urlward

import (
	"context"
	"net"
	"net/http"
	"net/url"
	"time"
)

// Options are those of a transport. The zero value gives that of Policy.Client.
type Options struct {
	// Base is copied for its TLS settings, limits and time-outs. A proxy or a dial function in it
	// would get past the guard, and is an error.
	Base *http.Transport
	// Dialer is copied. It makes the connections, and its Resolver does the look-ups.
	Dialer *net.Dialer
	// KeepHeader names headers, such as Range, that follow a redirect to another origin.
	KeepHeader []string
	// FollowAsGet lets a 301 or 302 turn a POST into a GET without its body.
	FollowAsGet bool
}

// Transport is an http.RoundTripper that applies a policy to each request and each new connection.
type Transport struct {
	rules       *rules
	dialer      *dialer
	inner       *http.Transport
	keptHeaders map[string]bool
	followAsGet bool
	// client is set only in the copy that one client has, and tells which cookies are a site's own.
	client *http.Client
}

// NewTransport makes a transport with its own pool of connections.
func (p *Policy) NewTransport(options Options) (*Transport, error) {
	kept, err := keptHeaders(options.KeepHeader)
	if err != nil {
		return nil, err
	}
	inner, err := copyOfBase(options.Base)
	if err != nil {
		return nil, err
	}
	guarded := &dialer{p.rules, net.Dialer{Timeout: 30 * time.Second, KeepAlive: 30 * time.Second}}
	if options.Dialer != nil {
		guarded.inner = *options.Dialer
	}
	inner.DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
		return guarded.dial(ctx, network, address, false)
	}
	// A dial function would otherwise turn HTTP/2 off.
	inner.ForceAttemptHTTP2 = true
	return &Transport{rules: p.rules, dialer: guarded, inner: inner, keptHeaders: kept, followAsGet: options.FollowAsGet}, nil
}

func copyOfBase(base *http.Transport) (*http.Transport, error) {
	if base == nil {
		// These are the values of http.DefaultTransport, which a program may have changed.
		return &http.Transport{
			MaxIdleConns:          100,
			IdleConnTimeout:       90 * time.Second,
			TLSHandshakeTimeout:   10 * time.Second,
			ExpectContinueTimeout: time.Second,
		}, nil
	}
	copied := base.Clone()
	switch {
	case copied.Proxy != nil:
		return nil, unguarded("a proxy would look the name up itself; set Base.Proxy to nil")
	case copied.DialContext != nil || copied.Dial != nil || copied.DialTLSContext != nil || copied.DialTLS != nil:
		return nil, unguarded("a dial function would get past the guard; set Base's to nil, and use Options.Dialer")
	case len(copied.TLSNextProto) != 0:
		return nil, unguarded("Base.TLSNextProto may share connections that were not checked")
	}
	return copied, nil
}

// Client returns a new client with this transport's connections.
func (t *Transport) Client() *http.Client {
	own := *t
	own.client = &http.Client{Transport: &own}
	return own.client
}

// CloseIdleConnections closes the connections that no request is using.
func (t *Transport) CloseIdleConnections() { t.inner.CloseIdleConnections() }

// RoundTrip sends the request if the policy allows it, and otherwise returns a *RefusedError.
func (t *Transport) RoundTrip(request *http.Request) (*http.Response, error) {
	allowed, err := t.checkRequest(request)
	if err != nil {
		// The interface asks for this even after an error.
		if request.Body != nil {
			request.Body.Close()
		}
		return nil, err
	}
	response, err := t.inner.RoundTrip(allowed)
	if err != nil {
		return nil, err
	}
	if err := t.checkUnreadableLocation(response); err != nil {
		response.Body.Close()
		return nil, err
	}
	return response, nil
}

// checkUnreadableLocation gives the policy's reason where http.Client would give only a parser's.
// Any other Location is checked when it is followed.
func (t *Transport) checkUnreadableLocation(response *http.Response) error {
	if response.StatusCode/100 != 3 {
		return nil
	}
	location := response.Header.Get("Location")
	if _, err := url.Parse(location); err == nil {
		return nil
	}
	return t.rules.checkLocation(location, wholeURL(response.Request.URL))
}
