// Fetches a URL under the policy in a file: example POLICY.toml URL.
package main

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"time"

	"urlward"
)

func main() {
	policy, err := urlward.PolicyFromFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	client := policy.Client()
	client.Timeout = 10 * time.Second

	response, err := client.Get(os.Args[2])
	var refused *urlward.RefusedError
	if errors.As(err, &refused) {
		fmt.Println("refused:", refused.Rule)
		os.Exit(1)
	}
	if err != nil {
		log.Fatal(err)
	}
	defer response.Body.Close()
	start, err := io.ReadAll(io.LimitReader(response.Body, 1000))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(response.StatusCode, string(start))
}
