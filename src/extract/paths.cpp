#include "extract/paths.hpp"

#include "text/ascii.hpp"

namespace urlward::extraction {
namespace {

using namespace text;

template <class Test>
bool has_folder(std::string_view path, const Test& passes) {
  for (std::size_t slash = 0; (slash = path.find('/')) != npos; path.remove_prefix(slash + 1)) {
    if (passes(path.substr(0, slash))) return true;
  }
  return false;
}

bool is_test_or_vendor_folder(std::string_view name) {
  return is_listed(name,
                   " test tests __tests__ testdata test-data test_data fixtures __fixtures__ "
                   "__snapshots__ __mocks__ vendor _vendor vendored third_party third-party "
                   "thirdparty 3rdparty node_modules bower_components site-packages ");
}

/// Whether it is like "jvmTest", "url_test", "url.spec" or "integration-tests".
bool ends_in_test(std::string_view stem) {
  if (stem.ends_with('s')) stem.remove_suffix(1);
  if (stem.size() < 5) return false;
  const std::string_view end = stem.substr(stem.size() - 5);
  return end.ends_with("Test") || is_listed(end, " _test -test .test _spec .spec ");
}

}  // namespace

bool is_test_or_vendored(std::string_view path) {
  const std::string_view name = file_name_of(path);
  const std::size_t dot = name.rfind('.');
  // A script or a workflow that runs the tests is no test.
  const bool is_source =
      dot != npos &&
      is_listed(name.substr(dot + 1),
                " c cc cpp cs dart exs go groovy java js jsx kt lua mjs php py rb rs "
                "scala swift ts tsx ");
  if (dot != npos && name.ends_with("test") && !name.ends_with("latest")) return true;
  // A source map holds copies of files, with their comments, in strings.
  if (name.ends_with(".js.map") || name.ends_with(".css.map")) return true;
  const std::string_view stem = name.substr(0, dot);
  if (stem.starts_with("syntax_test_")) return true;
  if (is_source &&
      (stem.starts_with("test_") || is_listed(stem, " test tests ") || ends_in_test(stem)))
    return true;
  return has_folder(path, [](std::string_view folder) {
    return is_test_or_vendor_folder(folder) || ends_in_test(folder);
  });
}

bool is_in_frozen_folder(std::string_view path) {
  return has_folder(path, [](std::string_view folder) {
    return is_test_or_vendor_folder(folder) ||
           is_listed(folder, " licenses dist build _build _site ");
  });
}

bool is_named_like_licence(std::string_view name) {
  return contains_any(name, {"license", "licence", "copying", "copyright"}) ||
         is_listed(name.substr(0, name.find('.')), " notice patents ofl ");
}

}  // namespace urlward::extraction
