package urlward

/*
#include <stdlib.h>
#include <urlward/urlward.h>
*/
import "C"

import "unsafe"

// Version returns the version of liburlward.
func Version() string { return C.GoString(C.urlward_version()) }

// Span covers the bytes [Start, End) of the text that was given.
type Span struct{ Start, End int }

// Error is an invalid URL, setting or file.
type Error struct {
	// Code is stable, and is like "host-missing".
	Code string
	// Message is for people, and is safe to print.
	Message string
	Span    Span
}

func (e *Error) Error() string { return "urlward: " + e.Message }

// takeError frees the library's error. It returns nil for success.
func takeError(code C.urlward_code, fault *C.urlward_error) error {
	if code == C.URLWARD_OK {
		return nil
	}
	defer C.urlward_error_free(fault)
	return &Error{
		Code:    C.GoString(C.urlward_code_name(code)),
		Message: goString(C.urlward_error_message(fault)),
		Span:    goSpan(C.urlward_error_span(fault)),
	}
}

func goSpan(span C.urlward_span) Span { return Span{int(span.start), int(span.end)} }

func goString(text C.urlward_text) string {
	return C.GoStringN(text.data, C.int(text.size))
}

// lend passes a string to C for the time of one call.
func lend(text string) (*C.char, C.size_t) {
	if text == "" {
		return nil, 0
	}
	return (*C.char)(unsafe.Pointer(unsafe.StringData(text))), C.size_t(len(text))
}

// cTexts is a list of strings in C's memory, since a struct that goes to C may hold no Go pointer.
type cTexts struct {
	list  *C.urlward_texts
	items []C.urlward_text
}

// copyToC makes one allocation, which holds the list, its items and their bytes.
func copyToC(texts ...string) cTexts {
	start := C.sizeof_urlward_texts + len(texts)*C.sizeof_urlward_text
	size := start + 1
	for _, each := range texts {
		size += len(each)
	}
	memory := C.malloc(C.size_t(size))
	bytes := unsafe.Slice((*byte)(memory), size)
	// The garbage collector looks at a pointer that is overwritten, so none may be left over.
	clear(bytes[:start])
	first := (*C.urlward_text)(unsafe.Add(memory, C.sizeof_urlward_texts))
	made := cTexts{(*C.urlward_texts)(memory), unsafe.Slice(first, len(texts))}
	*made.list = C.urlward_texts{items: first, count: C.size_t(len(texts))}
	for i, each := range texts {
		made.items[i] = C.urlward_text{data: (*C.char)(unsafe.Add(memory, start)), size: C.size_t(len(each))}
		start += copy(bytes[start:], each)
	}
	return made
}

func (t cTexts) free() { C.free(unsafe.Pointer(t.list)) }

func cBool(value bool) C.int32_t {
	if value {
		return 1
	}
	return 0
}
