// What is particular to Go. tests/guards/scenarios.toml has what all languages share.
package urlward_test

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"runtime"
	"strings"
	"sync"
	"testing"

	"urlward"
)

func refusedAs[Value any](t *testing.T, rule string) func(Value, error) {
	return func(_ Value, err error) {
		t.Helper()
		var refused *urlward.RefusedError
		if !errors.As(err, &refused) || refused.Rule != rule {
			t.Errorf("got %v, want a refusal as %s", err, rule)
		}
	}
}

// echo redirects a path like /?to=URL, and otherwise answers with the protocol and the cookies.
func echo(w http.ResponseWriter, r *http.Request) {
	if to := r.FormValue("to"); to != "" {
		http.Redirect(w, r, to, http.StatusFound)
		return
	}
	fmt.Fprint(w, r.Proto, r.Header["Cookie"])
}

func serve(t *testing.T, handler http.HandlerFunc) *httptest.Server {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server
}

func endpoint(server *httptest.Server) string {
	return "allow-endpoint=" + server.Listener.Addr().String()
}

func bodyOf(response *http.Response, err error) string {
	defer must(response, err).Body.Close()
	return string(must(io.ReadAll(response.Body)))
}

func TestHTTP2WithOwnTLSSettings(t *testing.T) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(echo))
	server.EnableHTTP2 = true
	server.StartTLS()
	defer server.Close()
	base := &http.Transport{TLSClientConfig: server.Client().Transport.(*http.Transport).TLSClientConfig}
	policy := must(urlward.NewPolicy(endpoint(server)))
	for range 2 {
		client := must(policy.NewTransport(urlward.Options{Base: base})).Client()
		equal(t, bodyOf(client.Get(server.URL)), "HTTP/2.0[]")
	}
}

func TestWhatWouldGetPastTheGuard(t *testing.T) {
	server := serve(t, echo)
	policy := must(urlward.NewPolicy(endpoint(server)))
	dial := (&net.Dialer{}).DialContext
	for _, base := range []*http.Transport{{Proxy: http.ProxyFromEnvironment}, {DialContext: dial}, {DialTLSContext: dial}} {
		refusedAs[*urlward.Transport](t, "unguarded")(policy.NewTransport(urlward.Options{Base: base}))
	}
	failure[*urlward.Transport](t, "holds a secret")(policy.NewTransport(urlward.Options{KeepHeader: []string{"Cookie"}}))

	request := must(http.NewRequest(http.MethodConnect, server.URL, nil))
	refusedAs[*http.Response](t, "unguarded")(policy.Client().Do(request))
	request.Method, request.URL.Opaque = http.MethodGet, "//127.0.0.2/"
	refusedAs[*http.Response](t, "unguarded")(policy.Client().Do(request))
	request.URL.Opaque = "//" + request.URL.Host + "/own"
	equal(t, bodyOf(policy.Client().Do(request)), "HTTP/1.1[]")
}

func TestDialContext(t *testing.T) {
	server := serve(t, echo)
	address, ctx := server.Listener.Addr().String(), context.Background()
	policy := must(urlward.NewPolicy(endpoint(server)))
	connection := must(policy.DialContext(ctx, "tcp", address))
	defer connection.Close()
	equal(t, connection.RemoteAddr().String(), address)

	for rule, each := range map[string][2]string{
		"private-address":  {"tcp", "127.0.0.2:80"},
		"port-not-allowed": {"udp", "a.test:53"},
		"invalid-url":      {"tcp", "a.test/x:80"},
		"unguarded":        {"unix", "/run/a.sock"},
	} {
		refusedAs[net.Conn](t, rule)(policy.DialContext(ctx, each[0], each[1]))
	}
	restricted := must(urlward.NewPolicy(endpoint(server), "deny-regex=admin"))
	refusedAs[net.Conn](t, "hidden-path")(restricted.DialContext(ctx, "tcp", address))
}

func TestAContextCancelsALookUp(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	silent := &net.Resolver{PreferGo: true, Dial: func(asked context.Context, _, _ string) (net.Conn, error) {
		cancel()
		<-asked.Done()
		return nil, asked.Err()
	}}
	transport := must(must(urlward.NewPolicy()).NewTransport(urlward.Options{Dialer: &net.Dialer{Resolver: silent}}))
	_, err := transport.DialContext(ctx, "tcp", "a.test:443")
	equal(t, errors.Is(err, context.Canceled), true)
}

func TestCheck(t *testing.T) {
	ctx := context.Background()
	found := must(must(urlward.NewPolicy("allow-net=127.0.0.1", "allow-net=::1")).Check(ctx, "http://localhost/"))
	equal(t, found.Addresses[0].IsLoopback(), true)
	equal(t, found.Port, 80)
	_, err := must(urlward.NewPolicy("allow-net=127.0.0.3")).Check(ctx, "http://localhost/")
	var refused *urlward.RefusedError
	if !errors.As(err, &refused) {
		t.Fatal(err)
	}
	equal(t, refused.Address.IsLoopback(), true)
	equal(t, strings.Contains(err.Error(), refused.Address.String()), false)
}

func TestARedirectThatIsNotFollowedIsNotRefused(t *testing.T) {
	server := serve(t, echo)
	client := must(urlward.NewPolicy(endpoint(server))).Client()
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	response := must(client.Get(server.URL + "/?to=http://127.0.0.2/"))
	defer response.Body.Close()
	equal(t, response.StatusCode, http.StatusFound)
}

func TestOnlyASitesOwnCookiesReachIt(t *testing.T) {
	first, second := serve(t, echo), serve(t, echo)
	client := must(urlward.NewPolicy(endpoint(first), endpoint(second))).Client()
	client.Jar = must(cookiejar.New(nil))
	client.Jar.SetCookies(must(url.Parse(second.URL)), []*http.Cookie{{Name: "own", Value: "1"}})
	request := must(http.NewRequest(http.MethodGet, first.URL+"/?to="+second.URL, nil))
	request.Header.Set("Cookie", "secret=1")
	equal(t, bodyOf(client.Do(request)), "HTTP/1.1[own=1]")
}

type withToken struct{ next http.RoundTripper }

func (w withToken) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Set("Authorization", "secret")
	return w.next.RoundTrip(request)
}

func TestATokenThatAnSDKAddsToEachHopStays(t *testing.T) {
	first := serve(t, echo)
	second := serve(t, func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, r.Header["Authorization"]) })
	client := &http.Client{Transport: withToken{must(urlward.NewPolicy(endpoint(first), endpoint(second))).RoundTripper()}}
	equal(t, bodyOf(client.Get(second.URL)), "[secret]")
	equal(t, bodyOf(client.Get(first.URL+"/?to="+second.URL)), "[]")
}

func TestAnEndlessBodyIsStreamed(t *testing.T) {
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintln(w, "first")
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	})
	response := must(must(urlward.NewPolicy(endpoint(server))).Client().Get(server.URL))
	defer response.Body.Close()
	equal(t, must(bufio.NewReader(response.Body).ReadString('\n')), "first\n")
}

func TestReportOnlyIsLogged(t *testing.T) {
	var log bytes.Buffer
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
	server := serve(t, echo)
	bodyOf(must(urlward.NewPolicy(endpoint(server), "deny-net=127.0.0.1", "report-only")).Client().Get(server.URL))
	equal(t, strings.Count(log.String(), "rule=denied-address"), 1)
}

func TestManyGoroutinesShareAClientThatOutlivesItsPolicy(t *testing.T) {
	first, second := serve(t, echo), serve(t, echo)
	client := must(urlward.NewPolicy(endpoint(first), endpoint(second))).Client()
	var group sync.WaitGroup
	for range 16 {
		group.Add(1)
		go func() {
			defer group.Done()
			for range 20 {
				runtime.GC()
				equal(t, bodyOf(client.Get(first.URL+"/?to="+second.URL)), "HTTP/1.1[]")
				refusedAs[*http.Response](t, "private-address")(client.Get(first.URL + "/?to=http://127.0.0.2/"))
			}
		}()
	}
	group.Wait()
}
