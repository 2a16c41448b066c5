//go:build !urlward_static

package urlward

// #cgo pkg-config: urlward
import "C"
