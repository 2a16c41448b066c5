// Package urlward says where a URL really goes, before anything fetches it.
//
// A [Policy] guards net/http against server-side request forgery (SSRF):
//
//	policy, err := urlward.NewPolicy("allow-net=10.1.0.0/16")
//	...
//	response, err := policy.Client().Get(urlFromAStranger)
//
// Every decision is made by liburlward, which is found with pkg-config. With the build tag
// urlward_static, the program is linked statically. All types are safe for concurrent use.
package urlward
