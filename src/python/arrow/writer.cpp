#include "python/arrow/writer.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <deque>
#include <span>

#include "python/arrow/abi.hpp"

// NOLINTBEGIN(misc-no-recursion): the arrays are nested at most three deep
namespace urlward::python::arrow {
namespace {

using shared_array = std::shared_ptr<const array>;

/// This is the private data of an exported schema or array. A consumer may move a child out, so
/// each has its own.
template <class Struct>
struct exported {
  shared_array data;
  std::array<const void*, 3> buffers{};
  std::deque<owned<Struct>> children{};
  std::vector<Struct*> pointers{};

  static void release(Struct* self) noexcept {
    delete static_cast<exported*>(self->private_data);
    self->release = nullptr;
  }
};

const char* format_of(const array& data) {
  const bool is_small = !data.small_offsets.empty();
  switch (data.type) {
    case array::kind::text: return is_small ? "u" : "U";
    case array::kind::list: return is_small ? "+l" : "+L";
    case array::kind::number: return "l";
    case array::kind::boolean: return "b";
    case array::kind::structure: break;
  }
  return "+s";
}

void describe(ArrowSchema& out, exported<ArrowSchema>& own) {
  constexpr std::int64_t nullable = 2;
  out.format = format_of(*own.data);
  out.name = own.data->name.c_str();
  out.flags = nullable;
}

void describe(ArrowArray& out, exported<ArrowArray>& own) {
  const array& data = *own.data;
  const void* second = data.offsets.data();
  if (!data.small_offsets.empty()) second = data.small_offsets.data();
  if (data.type == array::kind::number && !data.numbers.empty()) second = data.numbers.data();
  if (data.type == array::kind::boolean && !data.bits.empty()) second = data.bits.data();
  own.buffers = {data.null_count != 0 ? data.validity.data() : nullptr, second, data.bytes.data()};
  out.length = data.length;
  out.null_count = data.null_count;
  out.n_buffers = 2;
  if (data.type == array::kind::text) out.n_buffers = 3;
  if (data.type == array::kind::structure) out.n_buffers = 1;
  out.buffers = own.buffers.data();
}

template <class Struct>
void fill(Struct& out, const shared_array& data) {
  auto own = std::make_unique<exported<Struct>>();
  own->data = data;
  for (const array& child : data->children) {
    own->pointers.push_back(&own->children.emplace_back());
    fill(*own->pointers.back(), shared_array{data, &child});
  }
  out = {};
  describe(out, *own);
  out.n_children = std::ssize(own->pointers);
  out.children = own->pointers.data();
  out.release = exported<Struct>::release;
  out.private_data = own.release();
}

/// The stream has one chunk.
struct stream_state {
  shared_array data;
  bool has_ended = false;

  template <class Struct>
  static int give(ArrowArrayStream* self, Struct* out) noexcept try {
    stream_state& state = *static_cast<stream_state*>(self->private_data);
    *out = {};
    if (std::is_same_v<Struct, ArrowSchema> || !std::exchange(state.has_ended, true))
      fill(*out, state.data);
    return 0;
  } catch (const std::exception&) {
    return ENOMEM;
  }
};

void fill(ArrowArrayStream& out, const shared_array& data) {
  out = {.get_schema = stream_state::give<ArrowSchema>,
         .get_next = stream_state::give<ArrowArray>,
         .get_last_error = [](ArrowArrayStream* /*self*/) -> const char* { return nullptr; },
         .release =
             [](ArrowArrayStream* self) {
               delete static_cast<stream_state*>(self->private_data);
               self->release = nullptr;
             },
         .private_data = new stream_state{data}};
}

template <class Struct>
nb::object to_capsule(const shared_array& data, const char* name) {
  auto held = std::make_unique<owned<Struct>>();
  fill(static_cast<Struct&>(*held), data);
  const auto destroy = [](void* self) noexcept {
    delete static_cast<owned<Struct>*>(static_cast<Struct*>(self));
  };
  return nb::capsule{static_cast<Struct*>(held.release()), name, destroy};
}

/// The bits after the last of a bitmap are 0.
void append_bits(std::vector<std::uint8_t>& bits, std::int64_t count,
                 const std::vector<std::uint8_t>& more, std::int64_t more_count) {
  const auto shift = static_cast<unsigned>(count % 8);
  for (const unsigned byte : more) {
    if (shift != 0) bits.back() |= static_cast<std::uint8_t>(byte << shift);
    bits.push_back(static_cast<std::uint8_t>(shift == 0 ? byte : byte >> (8 - shift)));
  }
  bits.resize(static_cast<std::size_t>((count + more_count + 7) / 8));
}

}  // namespace

array::array(kind chosen, std::string field_name, std::vector<array> members)
    : type(chosen), name(std::move(field_name)), children(std::move(members)) {}

void array::end_row(bool is_valid) {
  if (length % 8 == 0) validity.push_back(0);
  if (is_valid) {
    validity.back() |= static_cast<std::uint8_t>(1U << (length % 8));
  } else {
    ++null_count;
  }
  ++length;
  if (type == kind::text) offsets.push_back(std::ssize(bytes));
  if (type == kind::list) offsets.push_back(children.front().length);
}

void array::add_text(std::optional<std::string_view> text) {
  bytes += text.value_or("");
  end_row(text.has_value());
}

void array::add_boolean(std::optional<bool> value) {
  if (length % 8 == 0) bits.push_back(0);
  if (value == true) bits.back() |= static_cast<std::uint8_t>(1U << (length % 8));
  end_row(value.has_value());
}

void array::add_null() {
  if (type == kind::structure) std::ranges::for_each(children, &array::add_null);
  if (type == kind::boolean) {
    add_boolean(std::nullopt);
  } else {
    end_row(false);
  }
}

void array::take_rows(array& other) {
  append_bits(validity, length, other.validity, other.length);
  if (type == kind::boolean) append_bits(bits, length, other.bits, other.length);
  const std::int64_t start = offsets.back();
  for (const std::int64_t each : std::span{other.offsets}.subspan(1))
    offsets.push_back(start + each);
  bytes += other.bytes;
  numbers.insert(numbers.end(), other.numbers.begin(), other.numbers.end());
  length += std::exchange(other.length, 0);
  null_count += std::exchange(other.null_count, 0);
  for (std::size_t i = 0; i < children.size(); ++i) children[i].take_rows(other.children[i]);
  other.validity.clear();
  other.bits.clear();
  other.offsets.resize(1);
  other.bytes.clear();
  other.numbers.clear();
}

void array::add_number(std::uint32_t number) {
  numbers.push_back(number);
  end_row();
}

void array::shrink() {
  for (array& child : children) child.shrink();
  if ((type != kind::text && type != kind::list) || offsets.back() > INT32_MAX) return;
  small_offsets.reserve(offsets.size());
  for (const std::int64_t each : std::exchange(offsets, {}))
    small_offsets.push_back(static_cast<std::int32_t>(each));
}

nb::object schema_capsule(const shared_array& data) {
  return to_capsule<ArrowSchema>(data, "arrow_schema");
}

nb::object array_capsule(const shared_array& data) {
  return to_capsule<ArrowArray>(data, "arrow_array");
}

nb::object stream_capsule(const shared_array& data) {
  return to_capsule<ArrowArrayStream>(data, "arrow_array_stream");
}

}  // namespace urlward::python::arrow
// NOLINTEND(misc-no-recursion)
