// The driver of test_scenarios.py for Go: driver client|round-tripper.
package main

import (
	"encoding/json"
	"errors"
	"io"
	"log"
	"net/http"
	"os"
	"strings"

	"urlward"
)

type order struct {
	Settings, URLs []string
	Method, Body   string
	Headers        map[string]string
	KeepHeader     []string `json:"keep_header"`
	FollowAsGet    bool     `json:"follow_as_get"`
}

type outcome struct {
	Status int      `json:"status,omitempty"`
	Body   string   `json:"body,omitempty"`
	Error  string   `json:"error,omitempty"`
	Rules  []string `json:"rules,omitempty"`
}

func must[Value any](value Value, err error) Value {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func clientFor(given order) *http.Client {
	policy := must(urlward.NewPolicy(given.Settings...))
	client, transport := policy.Client(), policy.RoundTripper()
	if len(given.KeepHeader) != 0 || given.FollowAsGet {
		own := must(policy.NewTransport(urlward.Options{KeepHeader: given.KeepHeader, FollowAsGet: given.FollowAsGet}))
		client, transport = own.Client(), own
	}
	if os.Args[1] == "client" {
		return client
	}
	return &http.Client{Transport: transport}
}

func failure(err error) outcome {
	made := outcome{Error: err.Error()}
	var refused *urlward.RefusedError
	if errors.As(err, &refused) {
		for _, each := range refused.Reasons {
			made.Rules = append(made.Rules, each.Rule)
		}
	}
	return made
}

func fetch(client *http.Client, given order, url string) outcome {
	request, err := http.NewRequest(given.Method, url, strings.NewReader(given.Body))
	if err != nil {
		return failure(err)
	}
	for name, value := range given.Headers {
		request.Header.Set(name, value)
	}
	request.Host = given.Headers["Host"]
	response, err := client.Do(request)
	if err != nil {
		return failure(err)
	}
	defer response.Body.Close()
	return outcome{Status: response.StatusCode, Body: string(must(io.ReadAll(response.Body)))}
}

func main() {
	for input := json.NewDecoder(os.Stdin); input.More(); {
		var given order
		must(0, input.Decode(&given))
		client := clientFor(given)
		var outcomes []outcome
		for _, url := range given.URLs {
			outcomes = append(outcomes, fetch(client, given, url))
		}
		client.CloseIdleConnections()
		must(0, json.NewEncoder(os.Stdout).Encode(outcomes))
	}
}
