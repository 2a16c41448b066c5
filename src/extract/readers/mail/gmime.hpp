// GMime's functions. The library is loaded when the first mail is met, because linking it would
// slow down every start of a program.
#pragma once

#include <memory>

#include <gmime/gmime.h>

// The functions of GLib are found through GMime, which depends on it.
#define URLWARD_GMIME_FUNCTIONS(EACH)              \
  EACH(g_mime_content_type_get_media_subtype)      \
  EACH(g_mime_content_type_get_media_type)         \
  EACH(g_mime_data_wrapper_get_encoding)           \
  EACH(g_mime_data_wrapper_get_stream)             \
  EACH(g_mime_data_wrapper_set_stream)             \
  EACH(g_mime_data_wrapper_write_to_stream)        \
  EACH(g_mime_header_get_name)                     \
  EACH(g_mime_header_get_offset)                   \
  EACH(g_mime_header_get_raw_value)                \
  EACH(g_mime_header_get_value)                    \
  EACH(g_mime_header_list_get_count)               \
  EACH(g_mime_header_list_get_header_at)           \
  EACH(g_mime_init)                                \
  EACH(g_mime_multipart_get_count)                 \
  EACH(g_mime_multipart_get_epilogue)              \
  EACH(g_mime_multipart_get_part)                  \
  EACH(g_mime_multipart_get_prologue)              \
  EACH(g_mime_multipart_get_type)                  \
  EACH(g_mime_object_get_content_type)             \
  EACH(g_mime_object_get_content_type_parameter)   \
  EACH(g_mime_object_get_header)                   \
  EACH(g_mime_object_get_header_list)              \
  EACH(g_mime_object_register_type)                \
  EACH(g_mime_parser_construct_part)               \
  EACH(g_mime_parser_new_with_stream)              \
  EACH(g_mime_parser_options_free)                 \
  EACH(g_mime_parser_options_new)                  \
  EACH(g_mime_parser_options_set_warning_callback) \
  EACH(g_mime_parser_tell)                         \
  EACH(g_mime_part_get_content)                    \
  EACH(g_mime_part_get_filename)                   \
  EACH(g_mime_part_get_type)                       \
  EACH(g_mime_stream_mem_get_byte_array)           \
  EACH(g_mime_stream_mem_new)                      \
  EACH(g_mime_stream_mem_new_with_buffer)          \
  EACH(g_object_unref)                             \
  EACH(g_type_check_instance_is_a)                 \
  EACH(internet_address_get_name)                  \
  EACH(internet_address_list_get_address)          \
  EACH(internet_address_list_length)               \
  EACH(internet_address_list_parse)                \
  EACH(internet_address_mailbox_get_addr)          \
  EACH(internet_address_mailbox_get_type)

namespace urlward::detail {

struct gmime_functions {
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a member's name
#define URLWARD_MEMBER(name) decltype(&::name) name = nullptr;
  URLWARD_GMIME_FUNCTIONS(URLWARD_MEMBER)
#undef URLWARD_MEMBER
};

/// `prepare_for_mail` must have succeeded.
const gmime_functions& gmime();

struct unreference {
  void operator()(void* object) const { gmime().g_object_unref(object); }
};

template <class Object>
using gobject = std::unique_ptr<Object, unreference>;

/// Returns the object as one of a subclass, or null if it is not of that type.
template <class Subclass>
Subclass* downcast(void* object, GType type) {
  const bool is_one =
      gmime().g_type_check_instance_is_a(static_cast<GTypeInstance*>(object), type) != 0;
  return is_one ? static_cast<Subclass*>(object) : nullptr;
}

}  // namespace urlward::detail
