// Prints the first 4 KiB of an HTML page, and downloads no more: page-start URL [HOST:PORT].
#include <iostream>

#include <urlward/config.hpp>
#include <urlward/fetch.hpp>

int main(int count, char** values) try {
  if (count != 2 && count != 3) return 2;
  urlward::config settings;
  if (count == 3) settings.add("allow-endpoint", values[2]);
  urlward::client client{urlward::policy{settings}};

  constexpr std::size_t wanted = 4096;
  std::string start;
  urlward::request outgoing{.url = values[1], .user_agent = "preview/1.0"};
  outgoing.stream = [&](const urlward::response& head, std::string_view piece) {
    start += piece.substr(0, wanted - start.size());
    const std::string_view type = urlward::find_header(head, "Content-Type").value_or("");
    return type.starts_with("text/html") && start.size() < wanted;
  };
  const urlward::result<urlward::response> page = client.fetch(outgoing);
  if (!page) std::cerr << page.error().message << '\n';
  std::cout << start;
  return page ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 2;
}
