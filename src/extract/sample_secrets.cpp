#include "extract/sample_secrets.hpp"

#include <vector>

#include "text/percent.hpp"
#include "text/secrets/access_token.hpp"
#include "text/split.hpp"
#include "text/unicode.hpp"

namespace urlward::extraction {
namespace {

/// Whether it is made of words such as "my" and "password".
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

/// Whether it is a mask, a variable's name or a description.
bool is_placeholder_secret(std::string_view written) {
  written = after_token_prefix(written).value_or(written);
  const bool is_mask =
      written == ":" || (written.size() >= 3 && byte_set{"xX*._-"}.covers(written));
  // It is like "SERVICE_KEY" or "remotePassword".
  const bool is_variable = letters.with("_-").covers(written) &&
                           (lowered(written).ends_with("password") ||
                            (!lower_case.any_in(written) && written.find('_') != npos));
  return is_mask || is_variable || describes_itself(written);
}

/// Whether it is like "Xk9$mQ2v", in which the '$' starts no variable.
bool has_literal_dollar(std::string_view secret) {
  const std::string_view before = secret.substr(0, secret.find('$'));
  return before.size() < secret.size() && letters.any_in(before) && digits.any_in(before) &&
         alphanumerics.with("$!-_*").covers(secret);
}

}  // namespace

bool is_no_secret(const url_match& url, byte_span span, const lint::context& parsed) {
  const std::string_view secret = slice(url.text, span);
  const std::string_view userinfo = url.authority().substr(0, url.authority().rfind('@'));
  // Sentry's addresses have a key that is meant to be public, and a project's number as the path.
  const std::string_view path = std::string_view{url.text}.substr(url.authority_end);
  const bool is_sentry_key = secret == userinfo && secret.size() == 32 &&
                             hex_digits.covers(secret) && path.size() > 1 &&
                             digits.covers(path.substr(1));
  const bool is_pattern = contains_any(userinfo, {"[[:", "[^", "(?", ".+", "\\w"}) &&
                          is_one_of(byte_at(userinfo, userinfo.size() - 1), ")+*}");
  // People do choose "rootpass", and nobody writes it for a reader to replace.
  const bool is_weak = parsed.has_public_host() && !url.is_template() &&
                       lower_case.covers(secret) && contains_any(secret, {"root", "admin"}) &&
                       !contains_any(secret, {"your", "my"});
  // In "docker://image:tag@sha256:..." the '@' starts a digest.
  const bool is_image = url.authority().substr(userinfo.size()).starts_with("@sha256:");
  // Services that take a key as the user's name want anything as the password.
  const auto user_end = static_cast<std::uint32_t>(span.start - 1);
  const bool is_sample =
      userinfo == "foo:bar" || (secret.size() <= 2 && byte_at(url.text, user_end) == ':' &&
                                url.overlaps_placeholder({user_end - 1, user_end}));
  return is_sample || (url.overlaps_placeholder(span) && !has_literal_dollar(secret)) ||
         (is_placeholder_secret(secret) && !is_weak) || is_image || is_sentry_key || is_pattern;
}

// No sign is proof, so a sample needs two of them, or three if its password looks generated.
bool is_sample_password(const lint::context& url, std::string_view secret, purpose where) {
  constexpr static byte_set capitals = byte_set::range('A', 'Z');
  const std::string_view user = url.written(url_part::username).value_or("");
  if (secret == user && !url.written(url_part::password)) return false;
  if (after_token_prefix(user) || is_random_token(user) || after_token_prefix(secret)) return false;
  const std::string typed = percent_decode(secret);
  // People put their digits at the end.
  const std::string_view stem =
      std::string_view{typed}.substr(0, typed.find_last_not_of("0123456789") + 1);
  const bool looks_generated =
      digits.any_in(stem) &&
      (capitals.any_in(stem) ? lower_case.any_in(stem) : is_random_token(typed));
  if (where == purpose::test && !digits.any_in(typed)) return true;
  const bool is_shown = where != purpose::use;
  const bool has_sample_user = is_listed(user, " user username alice bob ");
  const std::string_view host = url.host() ? url.host()->ascii : "";
  // A server on a private network may well be a real one, unlike that of a manual or a container.
  const bool is_on_desk = url.host() && (host.find('.') == npos || host == "127.0.0.1");
  const bool is_plain_word =
      typed.size() <= 12 && (has_sample_user ? !(digits | capitals).any_in(typed)
                                             : is_on_desk && lower_case.covers(typed));
  const bool is_guessable =
      is_plain_word || secret == user || (stem.empty() && typed.starts_with("123")) ||
      describes_itself(stem.substr(stem.rfind('_') + 1)) || stem.ends_with("_secret") ||
      (is_shown && contains_any(lowered(typed), {"secret", "pass", "foo"}));
  const std::array signs{is_shown, is_guessable && !looks_generated, has_sample_user,
                         !url.has_public_host()};
  return std::ranges::count(signs, true) >= (looks_generated ? 3 : 2);
}

}  // namespace urlward::extraction
