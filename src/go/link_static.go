//go:build urlward_static

package urlward

// #cgo pkg-config: --static urlward
// #cgo LDFLAGS: -static
import "C"
