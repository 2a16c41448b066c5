// A URL that is being edited. It keeps its memory from one URL to the next, and copies no URL that
// stays as it is.
#pragma once

#include <urlward/normalize.hpp>

#include "text/split.hpp"
#include "url/access.hpp"
#include "url/pairs.hpp"

namespace urlward {

class url_draft {
 public:
  url_draft() = default;
  explicit url_draft(const url_view& first) : view_(first) {}
  /// A copy starts afresh, since the view may point into the original.
  url_draft(const url_draft& /*other*/) {}
  url_draft& operator=(const url_draft&) = delete;
  ~url_draft() = default;

  /// `first` must stay valid for as long as the draft is used.
  void start(const url_view& first) { view_ = first; }
  /// This is valid until the next edit.
  [[nodiscard]] const url_view& view() const { return view_; }

  void take(url replacement) { view_ = owned_.emplace(std::move(replacement)); }
  /// The query must be one that a parser would leave as it is.
  void set_query(std::optional<std::string_view> query);
  void drop_fragment();

  /// Drops the pairs whose decoded name passes the test, and the "?" with the last of them.
  template <class Test>
  void drop_pairs(Test&& is_unwanted);
  void sort_pairs();
  void normalize(normal_level level);

 private:
  struct named_pair {
    std::string_view name;
    std::string_view written;
  };

  url_view view_{detail::access{}};
  std::optional<url> owned_;
  std::string text_;
  std::string spare_;
  std::string query_;
  std::string names_;
  std::vector<named_pair> pairs_;
};

template <class Test>
void url_draft::drop_pairs(Test&& is_unwanted) {
  const std::string_view query = view_.query().value_or("");
  if (query.empty()) return;
  query_.clear();
  const char* kept_from = query.data();
  for (const std::string_view pair : text::split{query, '&'}) {
    if (pair.empty() || !is_unwanted(pairs::name_of(pair, names_))) continue;
    query_.append(kept_from, pair.data());
    kept_from = pair.data() + pair.size() == query.data() + query.size()
                    ? nullptr
                    : pair.data() + pair.size() + 1;
  }
  if (kept_from == query.data()) return;
  if (kept_from != nullptr) {
    query_.append(kept_from, query.data() + query.size());
  } else if (!query_.empty()) {
    query_.pop_back();
  }
  set_query(query_.find_first_not_of('&') == text::npos ? std::nullopt
                                                        : std::optional<std::string_view>{query_});
}

}  // namespace urlward
