package urlward

// #include <urlward/urlward.h>
import "C"

import (
	"log/slog"
	"net/netip"
)

// Verdict says where an allowed URL goes.
type Verdict struct {
	// URL is the one to use, in portable form and upgraded by HSTS.
	URL  string
	Host string
	Port uint16
	// Addresses are those that were checked. Connect to these and no others.
	Addresses []netip.Addr
	// Waived has what the restrictions would have refused, were the policy not report-only.
	Waived []Finding
}

// RefusedError says that the policy refuses a URL, a redirect or a connection.
type RefusedError struct {
	// Rule is that of the first reason, such as "private-address".
	Rule string
	// Message does not tell which address a name has, and so may be shown to strangers.
	Message string
	// Reasons has every reason. Their messages may name addresses.
	Reasons []Finding
	// Address is the one that a reason speaks of, if it is valid.
	Address netip.Addr
}

func (e *RefusedError) Error() string { return "urlward: refused: " + e.Message }

func unguarded(message string) error {
	reason := Finding{Rule: "unguarded", Severity: "error", Message: message}
	return &RefusedError{Rule: reason.Rule, Message: message, Reasons: []Finding{reason}}
}

// checked holds what one of the library's checks gives.
type checked struct {
	verdict *C.urlward_verdict
	fault   *C.urlward_error
}

// settle returns nil if the verdict allows, and the caller then frees it. Otherwise all is freed.
func (c *checked) settle(code C.urlward_code) error {
	err := takeError(code, c.fault)
	if err == nil || c.verdict == nil {
		return err
	}
	defer c.free()
	reasons := goFindings(C.urlward_verdict_reasons(c.verdict))
	address, _ := netip.ParseAddr(goString(C.urlward_verdict_refused_address(c.verdict)))
	return &RefusedError{Rule: reasons[0].Rule, Message: err.(*Error).Message, Reasons: reasons, Address: address}
}

func (c *checked) free() { C.urlward_verdict_free(c.verdict) }

func (c *checked) host() string { return goString(C.urlward_verdict_host(c.verdict)) }

func (c *checked) waived() []Finding { return goFindings(C.urlward_verdict_waived(c.verdict)) }

// take converts the verdict, and frees it.
func (c *checked) take(code C.urlward_code) (*Verdict, error) {
	if err := c.settle(code); err != nil {
		return nil, err
	}
	defer c.free()
	found := &Verdict{
		URL:    partOf(C.urlward_verdict_url(c.verdict), C.URLWARD_PART_HREF),
		Host:   c.host(),
		Port:   uint16(C.urlward_verdict_port(c.verdict)),
		Waived: c.waived(),
	}
	for i := C.size_t(0); ; i++ {
		text := C.urlward_verdict_address(c.verdict, i)
		if text.data == nil {
			return found, nil
		}
		found.Addresses = append(found.Addresses, netip.MustParseAddr(goString(text)))
	}
}

func report(host string, waived []Finding) {
	for _, each := range waived {
		slog.Warn("urlward would refuse", "host", host, "rule", each.Rule, "reason", each.Message)
	}
}
