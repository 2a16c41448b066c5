#include "extract/readers/mail/gmime.hpp"

#include <dlfcn.h>

#include "extract/readers/mail/mail.hpp"
#include "text/describe.hpp"

#ifdef __has_feature
#if __has_feature(address_sanitizer) && __has_include(<sanitizer/lsan_interface.h>)
#include <sanitizer/lsan_interface.h>
#define URLWARD_CHECKS_LEAKS
#endif
#endif

namespace urlward::detail {
namespace {

using namespace text;

struct loaded_library {
  gmime_functions functions;
  std::optional<std::string> failure;
};

loaded_library load() {
  loaded_library loaded;
  gmime_functions& all = loaded.functions;
  void* const library = dlopen("libgmime-3.0.so.0", RTLD_NOW);
  bool is_whole = library != nullptr;
  const auto find = [&]<class Function>(Function& function, const char* name) {
    if (is_whole) function = reinterpret_cast<Function>(dlsym(library, name));
    is_whole = function != nullptr;
  };
#define URLWARD_FIND(name) find(all.name, #name);
  URLWARD_GMIME_FUNCTIONS(URLWARD_FIND)
#undef URLWARD_FIND
  if (!is_whole) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): each thread has an error of its own
    loaded.failure = "mail needs GMime 3, which cannot be loaded: " + masked(dlerror());
    return loaded;
  }
#ifdef URLWARD_CHECKS_LEAKS
  // GMime never frees the four entries of its table of types that are replaced below.
  const __lsan::ScopedDisabler once;
#endif
  all.g_mime_init();
  // A forwarded message then stays bytes, whether it is encoded or not, and is parsed under the
  // same limits as any other.
  for (const char* const subtype : {"rfc822", "rfc2822", "global", "news"})
    all.g_mime_object_register_type("message", subtype, all.g_mime_part_get_type());
  return loaded;
}

const loaded_library& library() {
  static const loaded_library loaded = load();
  return loaded;
}

}  // namespace

const gmime_functions& gmime() { return library().functions; }

std::optional<std::string> prepare_for_mail() { return library().failure; }

}  // namespace urlward::detail
