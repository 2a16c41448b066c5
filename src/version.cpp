#include <urlward/version.hpp>

#include <dlfcn.h>

#include <filesystem>

#include <re2/re2.h>

#include "config/loader.hpp"
#include "domain/suffix.hpp"
#include "idna/idna2008.hpp"
#include "text/icu.hpp"

namespace urlward {

std::vector<component_version> versions() {
  return {{"urlward", URLWARD_VERSION},
          {"Unicode", text::unicode_version()},
          {"ICU", text::icu_version()},
          {"libidn2", idna::libidn2_version()},
          {"libpsl", domain::libpsl_version()}};
}

std::string detail::regex_library_version() {
  Dl_info found{};
  const bool is_loaded = dladdr(reinterpret_cast<void*>(&RE2::QuoteMeta), &found) != 0;
  const std::string file = is_loaded ? std::filesystem::path{found.dli_fname}.filename() : "";
  return file.starts_with("libre2") ? file : "(linked statically)";
}

}  // namespace urlward
