#include "extract/placeholder_secrets.hpp"

#include <vector>

#include "text/secrets/access_token.hpp"
#include "text/split.hpp"
#include "text/unicode.hpp"

namespace urlward::extraction {

using namespace text;

bool describes_itself(std::string_view written) {
  constexpr std::string_view nouns =
      " password passwd pass pwd passphrase token apikey key pat changeme redacted placeholder "
      "xoauthbasic passwort kennwort motdepasse mdp contraseña contrasena clave senha wachtwoord "
      "hasło haslo heslo lösenord salasana jelszó parola şifre sifre katasandi пароль 密码 密碼 "
      "パスワード 비밀번호 ";
  constexpr std::string_view qualifiers =
      " my your the some example sample dummy fake test db database user admin root api access "
      "auth personal github gitlab git app proxy secret secure strong super new here 你的 您的 ";
  if (written.size() > 48) return false;
  std::string word = unicode_lower(written);
  std::erase_if(word, [](char c) { return is_one_of(c, "-_.[]()"); });
  // These mark the offsets that a run of known words reaches, without a noun and with one.
  std::vector<bool> plain(word.size() + 1);
  std::vector<bool> with_noun(word.size() + 1);
  plain[0] = true;
  for (std::size_t start = 0; start < word.size(); ++start) {
    if (!plain[start] && !with_noun[start]) continue;
    const auto reach = [&](std::string_view words, std::vector<bool>& reached) {
      for (const std::string_view each : split{words, ' '}) {
        if (!each.empty() && word.compare(start, each.size(), each) == 0)
          reached[start + each.size()] = true;
      }
    };
    reach(nouns, with_noun);
    reach(qualifiers, with_noun[start] ? with_noun : plain);
  }
  // "secret" is a real password too, but not in capitals or with "your" before it.
  const bool names_secret = word.ends_with("secret") && written != "secret";
  return with_noun.back() || (plain.back() && names_secret);
}

bool is_placeholder_secret(std::string_view written) {
  written = after_token_prefix(written).value_or(written);
  const bool is_mask = written.size() >= 3 && byte_set{"xX*._-"}.covers(written);
  // It is like "SERVICE_KEY" or "remotePassword".
  const bool is_variable = letters.with("_-").covers(written) &&
                           (lowered(written).ends_with("password") ||
                            (!lower_case.any_in(written) && written.find('_') != npos));
  return is_mask || is_variable || describes_itself(written);
}

}  // namespace urlward::extraction
