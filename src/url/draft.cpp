#include "url/draft.hpp"

#include <algorithm>
#include <tuple>

namespace urlward {

void url_draft::set_query(std::optional<std::string_view> query) {
  detail::layout& layout = detail::access::layout_of(view_);
  const std::string_view href = view_.href();
  spare_.clear();
  spare_ += href.substr(0, layout.path_end);
  if (query) (spare_ += '?') += *query;
  const std::string_view fragment =
      href.substr(std::exchange(layout.query_end, static_cast<std::uint32_t>(spare_.size())));
  if (!fragment.empty()) spare_ += fragment;
  text_.swap(spare_);
  detail::access::href(view_) = text_;
}

void url_draft::drop_fragment() {
  detail::access::href(view_) = view_.href().substr(0, detail::access::layout_of(view_).query_end);
}

void url_draft::sort_pairs() {
  const std::string_view query = view_.query().value_or("");
  if (query.find('&') == text::npos) return;
  pairs_.clear();
  // The decoded names lie side by side in this, which therefore must not move.
  spare_.clear();
  spare_.reserve(query.size());
  for (const std::string_view pair : text::split{query, '&'}) {
    std::string_view name = pairs::name_of(pair, names_);
    if (name.data() != pair.data())
      name = std::string_view{spare_ += name}.substr(spare_.size() - name.size());
    pairs_.push_back({name, pair});
  }
  // Empty pairs go last, and pairs of one name keep the order in which they stand in the query.
  const auto rank = [](const named_pair& each) {
    return std::tuple{each.written.empty(), each.name, each.written.data()};
  };
  if (std::ranges::is_sorted(pairs_, {}, rank)) return;
  std::ranges::sort(pairs_, {}, rank);
  query_.clear();
  for (const named_pair& each : pairs_) query_.append(each.written) += '&';
  query_.pop_back();
  set_query(query_);
}

}  // namespace urlward
