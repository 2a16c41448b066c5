package urlward

import (
	"cmp"
	"context"
	"net"
	"net/netip"
	"strings"
	"time"
)

// An address that is silent for this long gets a rival, as RFC 8305 advises.
const attemptDelay = 250 * time.Millisecond

// DialContext is Policy.DialContext with the transport's dialer.
func (t *Transport) DialContext(ctx context.Context, network, address string) (net.Conn, error) {
	return t.dialer.dial(ctx, network, address, true)
}

type dialer struct {
	rules *rules
	inner net.Dialer
}

// dial takes isTunnel unless the request that the connection is for has been checked.
func (d *dialer) dial(ctx context.Context, network, address string, isTunnel bool) (net.Conn, error) {
	protocol := strings.TrimRight(network, "46")
	if protocol != "tcp" && protocol != "udp" {
		return nil, unguarded("only TCP and UDP can be guarded")
	}
	if d.inner.Timeout != 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, d.inner.Timeout)
		defer cancel()
	}
	found, err := d.check(ctx, network, "ip"+network[len(protocol):], address, isTunnel)
	if err != nil {
		return nil, &net.OpError{Op: "dial", Net: network, Err: err}
	}
	return d.connect(ctx, network, found.Addresses, found.Port)
}

func (d *dialer) check(ctx context.Context, network, family, address string, isTunnel bool) (*Verdict, error) {
	host, service, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	port, err := d.inner.Resolver.LookupPort(ctx, network, service)
	if err != nil {
		return nil, err
	}
	found, err := d.rules.checkServer(ctx, d.inner.Resolver, family, host, uint16(port), isTunnel)
	if err != nil {
		return nil, err
	}
	// What was waived of an address in the URL was reported with the request.
	if _, notAddress := netip.ParseAddr(host); isTunnel || notAddress != nil {
		report(found.Host, found.Waived)
	}
	return found, nil
}

type attempt struct {
	connection net.Conn
	err        error
}

// connect returns the first connection that is made, or else the first error.
func (d *dialer) connect(ctx context.Context, network string, addresses []netip.Addr, port uint16) (net.Conn, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	ended := make(chan attempt)
	start := func(address netip.Addr) {
		connection, err := d.inner.DialContext(ctx, network, netip.AddrPortFrom(address, port).String())
		ended <- attempt{connection, err}
	}
	var firstError error
	for running := 0; running > 0 || len(addresses) > 0; {
		var next <-chan time.Time
		if len(addresses) > 0 {
			go start(addresses[0])
			running, addresses, next = running+1, addresses[1:], time.After(attemptDelay)
		}
		select {
		case <-next:
		case result := <-ended:
			running--
			if result.err == nil {
				go closeLosers(ended, running)
				return result.connection, nil
			}
			firstError = cmp.Or(firstError, result.err)
		}
	}
	return nil, firstError
}

func closeLosers(ended <-chan attempt, count int) {
	for range count {
		if result := <-ended; result.err == nil {
			result.connection.Close()
		}
	}
}
