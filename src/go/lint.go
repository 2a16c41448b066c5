package urlward

// #include <urlward/urlward.h>
import "C"

import (
	"runtime"
	"sync"
)

// Finding reports that a rule is broken.
type Finding struct {
	// Rule is stable, and is like "private-address".
	Rule string
	// Severity is "note", "warning" or "error".
	Severity string
	// Message is for people, and is safe to print.
	Message string
	Span    Span
	// Fix is the mended URL, or empty.
	Fix string
	// FixIsSafe says that the fix changes nothing for any client.
	FixIsSafe bool
}

var severities = map[C.int32_t]string{
	C.URLWARD_SEVERITY_NOTE:    "note",
	C.URLWARD_SEVERITY_WARNING: "warning",
	C.URLWARD_SEVERITY_ERROR:   "error",
}

func goFindings(findings *C.urlward_findings) []Finding {
	var all []Finding
	for i := C.size_t(0); ; i++ {
		each := C.urlward_findings_at(findings, i)
		if each == nil {
			return all
		}
		all = append(all, Finding{
			Rule:      goString(each.rule),
			Severity:  severities[each.severity],
			Message:   goString(each.message),
			Span:      goSpan(each.span),
			Fix:       goString(each.fix),
			FixIsSafe: each.fix_is_safe != 0,
		})
	}
}

// Linter reports URLs that do not go where they seem to. It contacts nothing.
type Linter struct{ native *C.urlward_linter }

// NewLinter takes the flags of "urlward lint" without their dashes, such as "protect=example.com".
func NewLinter(settings ...string) (*Linter, error) { return newLinter(nil, settings) }

// LinterFromFile reads a urlward.toml, and adds the settings to it.
func LinterFromFile(path string, settings ...string) (*Linter, error) {
	file := copyToC(path)
	defer file.free()
	return newLinter(&file.items[0], settings)
}

func newLinter(file *C.urlward_text, settings []string) (*Linter, error) {
	given := copyToC(settings...)
	defer given.free()
	options := C.urlward_linter_options{size: C.sizeof_urlward_linter_options, settings: *given.list}
	if file != nil {
		options.config_file = *file
	}
	var native *C.urlward_linter
	var fault *C.urlward_error
	code := C.urlward_linter_new(&options, &native, &fault)
	if err := takeError(code, fault); err != nil {
		return nil, err
	}
	made := &Linter{native}
	runtime.SetFinalizer(made, func(l *Linter) { C.urlward_linter_free(l.native) })
	return made, nil
}

// Lint returns the findings for a URL. An invalid URL is no error, but breaks the rule "invalid-url".
func (l *Linter) Lint(text string) ([]Finding, error) {
	defer runtime.KeepAlive(l)
	var findings *C.urlward_findings
	var fault *C.urlward_error
	data, size := lend(text)
	code := C.urlward_lint(l.native, data, size, nil, &findings, &fault)
	if err := takeError(code, fault); err != nil {
		return nil, err
	}
	defer C.urlward_findings_free(findings)
	return goFindings(findings), nil
}

var defaultLinter = sync.OnceValues(func() (*Linter, error) { return NewLinter() })

// Lint returns the findings under the default settings.
func Lint(text string) ([]Finding, error) {
	linter, err := defaultLinter()
	if err != nil {
		return nil, err
	}
	return linter.Lint(text)
}
