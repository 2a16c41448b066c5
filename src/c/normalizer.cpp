// The C API: all that `normalize` does, a query's parameters, and look-up expressions.
#include <urlward/normalizer.hpp>
#include <urlward/query.hpp>

#include "c/boundary.hpp"

using namespace urlward;
using namespace urlward::c;

struct urlward_normalizer {
  normalizer compiled;
};

namespace {

/// The caller gets the base, and `urlward_texts_free` casts it back.
struct owned_texts : urlward_texts {
  explicit owned_texts(std::vector<std::optional<std::string>> texts)
      : urlward_texts{}, owned(std::move(texts)) {
    for (const std::optional<std::string>& each : owned) views.push_back(lend(each));
    items = views.data();
    count = views.size();
  }

  std::vector<std::optional<std::string>> owned;
  std::vector<urlward_text> views;
};

std::vector<std::string_view> views_of(const urlward_texts& texts) {
  std::vector<std::string_view> all;

  for (const urlward_text& each : read_array(texts.items, texts.count))
    all.push_back(each.data == nullptr ? "" : read_text(each.data, each.size));
  return all;
}

}  // namespace

void urlward_texts_free(urlward_texts* texts) { delete static_cast<owned_texts*>(texts); }

urlward_code urlward_normalizer_new(const urlward_texts* options, const urlward_linter* linter,
                                    urlward_normalizer** normalizer, urlward_error** error) {
  return guarded(normalizer, error, [&] {
    *normalizer = new urlward_normalizer{
        urlward::normalizer{read_list(options != nullptr ? *options : urlward_texts{}),
                            linter != nullptr ? linter->checker : urlward::linter{}}};
  });
}

void urlward_normalizer_free(urlward_normalizer* normalizer) { delete normalizer; }

urlward_code urlward_normalize_text(const urlward_normalizer* normalizer, const char* text,
                                    size_t size, urlward_texts** normal, urlward_error** error) {
  return guarded(normal, error, [&]() -> result<void> {
    result<std::string> made =
        required(normalizer, "the normalizer").compiled.normalize(read_text(text, size));
    if (!made) return made.error();
    *normal = new owned_texts{{*std::move(made)}};
    return {};
  });
}

urlward_code urlward_normalize_many(const urlward_normalizer* normalizer, const urlward_texts* urls,
                                    const urlward_texts* bases, urlward_texts** normal,
                                    urlward_error** error) {
  return guarded(normal, error, [&] {
    *normal = new owned_texts{
        required(normalizer, "the normalizer")
            .compiled.normalize_many(views_of(required(urls, "the list of URLs")),
                                     views_of(bases != nullptr ? *bases : urlward_texts{}))};
  });
}

urlward_code urlward_url_params(const urlward_url* url, urlward_texts** params,
                                urlward_error** error) {
  return guarded(params, error, [&] {
    std::vector<std::optional<std::string>> all;
    for (query_parameter& each : parse_query(required(url, "the URL").value.query().value_or(""))) {
      all.emplace_back(std::move(each.name));
      all.push_back(std::move(each.value));
    }
    *params = new owned_texts{std::move(all)};
  });
}

urlward_code urlward_safe_browsing_expressions(const urlward_url* url, urlward_texts** expressions,
                                               urlward_error** error) {
  return guarded(expressions, error, [&] {
    const std::vector<std::string> all = safe_browsing_expressions(required(url, "the URL").value);
    *expressions = new owned_texts{{all.begin(), all.end()}};
  });
}
