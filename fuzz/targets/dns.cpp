// A query to the name server of `urlward run`.
#include "proxy/stand_ins.hpp"
#include "support.hpp"
#include "text/ascii.hpp"

namespace urlward::fuzz {

void check(fields& input) {
  const std::string_view query = input.rest();
  proxy::stand_ins names;
  const std::string response = names.answer(query);
  URLWARD_REQUIRE(names.answer(query) == response && names.answer(response).empty());
  if (response.empty()) return;
  URLWARD_REQUIRE(response.starts_with(query.substr(0, 2)) && response.size() <= query.size() + 16);
  if (response.at(7) == 0) return;
  std::array<std::uint8_t, 4> last{};
  std::ranges::copy(response.substr(response.size() - 4), last.begin());
  const std::string* const name = names.name_for(ip_address{last});
  URLWARD_REQUIRE(name == nullptr ? last[0] == 127
                                  : text::dns_bytes.covers(*name) && name->size() <= 253);
}

}  // namespace urlward::fuzz
