package urlward_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"urlward"
)

func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[Value comparable](t *testing.T, got, want Value) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func failure[Value any](t *testing.T, says string) func(Value, error) {
	return func(_ Value, err error) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want an error with %q", err, says)
		}
	}
}

func TestParse(t *testing.T) {
	equal(t, *must(urlward.Parse("HTTPS://jo:pw@Bücher.example:8443/a/../b?c#d")), urlward.URL{
		Href:   "https://jo:pw@xn--bcher-kva.example:8443/b?c#d",
		Scheme: "https", Username: "jo", Password: "pw", Host: "xn--bcher-kva.example",
		Port: "8443", Path: "/b", Query: "c", Fragment: "d",
	})
	equal(t, must(urlward.Resolve("https://a.example/b/c", "../x")).Href, "https://a.example/x")
	for _, bad := range []string{"", "http://a/ b", "http://a/\xff"} {
		failure[*urlward.URL](t, "urlward: ")(urlward.ParseRFC3986(bad))
	}
	_, err := urlward.Parse("http://a:99999/")
	var fault *urlward.Error
	if !errors.As(err, &fault) {
		t.Fatal(err)
	}
	equal(t, fault.Code, "port-out-of-range")
	equal(t, fault.Span, urlward.Span{Start: 9, End: 14})
}

func TestLint(t *testing.T) {
	equal(t, len(must(urlward.Lint("https://example.com/"))), 0)
	found := must(urlward.Lint("http://a.dev/"))[0]
	equal(t, found.Rule+" "+found.Severity+" "+found.Fix, "hsts-downgrade warning https://a.dev/")
	linter := must(urlward.NewLinter("protect=mybank.example"))
	equal(t, must(linter.Lint("https://mybamk.example/"))[0].Rule, "typosquat")
}

func TestNormalize(t *testing.T) {
	equal(t, must(urlward.Normalize("HTTP://A.example:80/%7e")), "http://a.example/~")
	normalizer := must(urlward.NewNormalizer("strip-tracking", "set=port=81"))
	equal(t, must(normalizer.Normalize("http://a.example/?utm_source=x")), "http://a.example:81/")
	failure[string](t, "']'")(urlward.Normalize("http://["))
	failure[*urlward.Normalizer](t, "strip")(urlward.NewNormalizer("strip"))
}

func TestSettings(t *testing.T) {
	fails := func(says string) func(*urlward.Policy, error) { return failure[*urlward.Policy](t, says) }
	fails("the nearest is deny-host")(urlward.NewPolicy("deny-hosts=a.test"))
	fails("the nearest is https-only")(urlward.NewPolicy("--https-only"))
	fails("name=value")(urlward.NewPolicy("deny-host"))
	fails("is no address")(urlward.NewPolicy("allow-net=10.1/16"))
	fails("empty")(urlward.PolicyFromFile(""))

	file := filepath.Join(t.TempDir(), "urlward.toml")
	fails("urlward.toml")(urlward.PolicyFromFile(file))
	must(0, os.WriteFile(file, []byte("ignore = ['hsts-downgrade']\n[policy]\ndeny-host = ['a.example']"), 0o600))
	policy := must(urlward.PolicyFromFile(file, "https-only"))
	refusedAs[*urlward.Verdict](t, "denied-host")(policy.CheckOffline("https://a.example/"))
	refusedAs[*urlward.Verdict](t, "not-https")(policy.CheckOffline("http://b.example/"))
	equal(t, must(policy.CheckOffline("http://a.dev/")).URL, "https://a.dev/")
	equal(t, len(must(must(urlward.LinterFromFile(file)).Lint("http://a.dev/"))), 0)
}
