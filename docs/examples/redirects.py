"""Two places where a web application sends a browser to a URL that a stranger chose."""

import urlward

LOGIN_PAGE = "https://app.example/login"


def location_after_login(next_parameter: str | None) -> str:
    target = urlward.safe_redirect(next_parameter, LOGIN_PAGE, allow=["https://docs.example/v2/"])
    return target or "https://app.example/"


# A redirect_uri is opened by the user's browser, so any port will do.
REGISTRATION = urlward.Policy(https_only=True, allow_ports=["1-65535"])


def may_register(redirect_uri: str) -> bool:
    verdict = REGISTRATION.check(redirect_uri, offline=True)
    # Insist on the checked spelling, since that very text is compared and sent later.
    return verdict.url == redirect_uri and "#" not in redirect_uri


def may_redirect(redirect_uri: str, registered: set[str]) -> bool:
    return redirect_uri in registered
