// Each library is called as its own documentation suggests. Nothing here resolves or connects.
#include "contenders.hpp"

#include <chrono>
#include <map>
#include <memory>

#include <ada.h>
#include <curl/curl.h>
#include <uriparser/Uri.h>
#include <boost/url/parse.hpp>

#include <urlward/urlward.hpp>

#include "domain/hsts/hsts.hpp"

namespace urlward::benchmark {
namespace {

/// Makes the compiler produce all of a result that nothing reads.
template <class Result>
bool kept(const Result& outcome) {
  asm volatile("" : : "r"(&outcome) : "memory");
  return static_cast<bool>(outcome);
}

template <class Item, class Accepts>
pass time_each(const std::vector<Item>& items, const Accepts& accepts) {
  std::size_t accepted = 0;
  const auto start = std::chrono::steady_clock::now();
  for (const Item& each : items) accepted += accepts(each) ? 1U : 0U;
  const std::chrono::duration<double, std::nano> time = std::chrono::steady_clock::now() - start;
  return {time.count() / static_cast<double>(items.size()), accepted};
}

/// The texts side by side, as in a file that was just read, each with a NUL after it. A fresh copy
/// is equally warm for all.
class packed_texts {
 public:
  explicit packed_texts(const input_list& urls) {
    for (const input& each : urls) (bytes_ += each.text) += '\0';
    std::size_t at = 0;
    for (const input& each : urls) {
      views_.push_back(std::string_view{bytes_}.substr(at, each.text.size()));
      at += each.text.size() + 1;
    }
  }
  [[nodiscard]] const std::vector<std::string_view>& views() const { return views_; }

 private:
  std::string bytes_;
  std::vector<std::string_view> views_;
};

template <class Accepts>
pass count(const input_list& urls, const Accepts& accepts) {
  return time_each(packed_texts{urls}.views(), accepts);
}

/// `accepts` also gets the base, or null.
template <class Url, class ParseBase, class Accepts>
pass count_with_bases(const input_list& urls, const ParseBase& parse_base, const Accepts& accepts) {
  // Each once, as a crawler parses a page's URL once for all its links.
  std::map<std::string_view, Url> parsed;
  std::vector<const Url*> bases;
  for (const input& each : urls) {
    if (!each.base.empty() && !parsed.contains(each.base))
      parsed.emplace(each.base, parse_base(each.base));
    bases.push_back(each.base.empty() ? nullptr : &parsed.at(each.base));
  }
  auto base = bases.begin();
  return count(urls, [&](std::string_view text) { return accepts(text, *base++); });
}

pass run_ada(const input_list& urls) {
  using ada::url_aggregator;
  return count_with_bases<url_aggregator>(
      urls, [](std::string_view base) { return ada::parse<url_aggregator>(base).value(); },
      [](std::string_view text, const url_aggregator* base) {
        return kept(ada::parse<url_aggregator>(text, base));
      });
}

url parse_base(std::string_view base) { return *parse(base); }

pass run_view(const input_list& urls) {
  parser reused;
  return count_with_bases<url>(urls, parse_base, [&](std::string_view text, const url* base) {
    return base == nullptr ? kept(reused.parse(text)) : kept(reused.parse(text, {.base = *base}));
  });
}

pass run_owning(const input_list& urls) {
  return count_with_bases<url>(urls, parse_base, [](std::string_view text, const url* base) {
    return base == nullptr ? kept(parse(text))
                           : kept(parse(text, standard::whatwg, {.base = *base}));
  });
}

pass run_rfc3986(const input_list& urls) {
  parser reused{standard::rfc3986};
  return count(urls, [&](std::string_view text) { return kept(reused.parse(text)); });
}

pass run_lint(const input_list& urls) {
  static const linter checker;
  return count(urls, [](std::string_view text) { return checker.lint(text).empty(); });
}

// The look-up as the linter makes it, with the parse that finds the host.
pass run_hsts(const input_list& urls) {
  parser reused;
  return count(urls, [&](std::string_view text) {
    const result<url_view> url = reused.parse(text);
    return url && domain::needs_tls(url->host().value_or(""), {}, nullptr);
  });
}

pass run_boost(const input_list& urls) {
  return count(urls, [](std::string_view text) { return kept(boost::urls::parse_uri(text)); });
}

pass run_uriparser(const input_list& urls) {
  return count(urls, [](std::string_view text) {
    UriUriA uri;
    if (uriParseSingleUriExA(&uri, text.data(), text.data() + text.size(), nullptr) !=
        URI_SUCCESS) {
      return false;
    }
    uriFreeUriMembersA(&uri);
    return true;
  });
}

pass run_curl(const input_list& urls) {
  return count(urls, [](std::string_view text) {
    const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> handle{curl_url(), curl_url_cleanup};
    return curl_url_set(handle.get(), CURLUPART_URL, text.data(), 0) == CURLUE_OK;
  });
}

}  // namespace

std::vector<contender> contenders(std::string_view field) {
  std::vector<contender> all = {{"Ada " ADA_VERSION, run_ada},
                                {"urlward, WHATWG view", run_view},
                                {"urlward, WHATWG owning", run_owning},
                                {"urlward, lint", run_lint},
                                {"urlward, view and HSTS", run_hsts},
                                {"urlward, RFC 3986 view", run_rfc3986},
                                {"Boost.URL", run_boost},
                                {"uriparser", run_uriparser},
                                {"libcurl", run_curl}};
  if (field != "all") all.resize(field == "lint" ? 4 : 3);
  return all;
}

}  // namespace urlward::benchmark
