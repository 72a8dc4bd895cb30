"""Which language a request is answered in."""

from starlette.requests import HTTPConnection

from ..i18n import LANGUAGES

COOKIE = "sjorovaron_language"


def language_of(request: HTTPConnection) -> str:
    """The one that he has switched to, or else the one that his browser likes best."""
    if (chosen := request.cookies.get(COOKIE)) in LANGUAGES:
        return str(chosen)
    best, best_weight = LANGUAGES[0], 0.0
    for wish in request.headers.get("accept-language", "").lower().replace(" ", "").split(","):
        tag, _, quality = wish.partition(";q=")
        try:
            language, weight = tag.partition("-")[0], float(quality or 1)
        except ValueError:
            continue
        if language in LANGUAGES and weight > best_weight:
            best, best_weight = language, weight
    return best
