// The structs of Arrow's C data and C stream interfaces. Their names and layout are fixed by
// https://arrow.apache.org/docs/format/CDataInterface.html, so that no library need be linked.
#pragma once

#include <cstdint>

// NOLINTBEGIN(readability-identifier-naming): the specification's names
struct ArrowSchema {
  const char* format;
  const char* name;
  const char* metadata;
  std::int64_t flags;
  std::int64_t n_children;
  ArrowSchema** children;
  ArrowSchema* dictionary;
  void (*release)(ArrowSchema*);
  void* private_data;
};

struct ArrowArray {
  std::int64_t length;
  std::int64_t null_count;
  std::int64_t offset;
  std::int64_t n_buffers;
  std::int64_t n_children;
  const void** buffers;
  ArrowArray** children;
  ArrowArray* dictionary;
  void (*release)(ArrowArray*);
  void* private_data;
};

struct ArrowArrayStream {
  int (*get_schema)(ArrowArrayStream*, ArrowSchema*);
  int (*get_next)(ArrowArrayStream*, ArrowArray*);
  const char* (*get_last_error)(ArrowArrayStream*);
  void (*release)(ArrowArrayStream*);
  void* private_data;
};
// NOLINTEND(readability-identifier-naming)

namespace urlward::python::arrow {

/// Owns one of those structs, and releases it unless a consumer has taken it.
template <class Struct>
struct owned : Struct {
  owned() : Struct{} {}
  owned(const owned&) = delete;
  owned& operator=(const owned&) = delete;
  ~owned() {
    if (this->release != nullptr) this->release(this);
  }

  void take(Struct& other) {
    static_cast<Struct&>(*this) = other;
    other.release = nullptr;
  }
};

}  // namespace urlward::python::arrow
