// The guard beside a bare http.Client. tools/bench-guards starts the server, and has the method.
package main

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"runtime/debug"
	"slices"
	"syscall"

	"urlward"
)

const (
	server   = "http://localhost:8080"
	rounds   = 101
	requests = 300
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func get(client *http.Client, path string) {
	response, err := client.Get(server + path)
	check(err)
	_, err = io.Copy(io.Discard, response.Body)
	check(err)
	check(response.Body.Close())
}

func processorTime() float64 {
	var used syscall.Rusage
	check(syscall.Getrusage(syscall.RUSAGE_SELF, &used))
	return float64(used.Utime.Nano()+used.Stime.Nano()) / 1000
}

func microseconds(client *http.Client) float64 {
	start := processorTime()
	for range requests {
		get(client, "/small")
	}
	return (processorTime() - start) / requests
}

func megabytesAfter(client *http.Client, count int) float64 {
	for n := range count {
		switch n % 10 {
		case 0:
			get(client, "/moved")
		case 1:
			if _, err := client.Get("http://127.0.0.2:8080/"); err == nil {
				log.Fatal("the guard let a request pass")
			}
		default:
			get(client, "/small")
		}
	}
	debug.FreeOSMemory()
	sizes, err := os.ReadFile("/proc/self/statm")
	check(err)
	var total, resident int
	_, err = fmt.Sscan(string(sizes), &total, &resident)
	check(err)
	return float64(resident*os.Getpagesize()) / 1e6
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}

func main() {
	policy, err := urlward.NewPolicy("allow-net=127.0.0.1", "allow-net=::1", "allow-port=8080")
	check(err)
	bare, guarded := &http.Client{Transport: &http.Transport{}}, policy.Client()
	var times, ratios []float64
	for range rounds {
		usual := microseconds(bare)
		times, ratios = append(times, usual), append(ratios, microseconds(guarded)/usual)
	}
	fmt.Printf("%-24s%9.0f%16.2f%12.1f%12.1f\n", "Go", median(times), median(ratios),
		megabytesAfter(guarded, 20_000), megabytesAfter(guarded, 100_000))
}
