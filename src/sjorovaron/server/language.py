"""Which language a request is answered in."""

from contextlib import suppress

from starlette.requests import HTTPConnection

from ..i18n import ENGLISH, LANGUAGES

COOKIE = "sjorovaron_language"


def language_of(request: HTTPConnection) -> str:
    """The one that the reader has switched to, or else the one that the browser ranks highest."""
    if (chosen := request.cookies.get(COOKIE, "")) in LANGUAGES:
        return chosen
    best, best_weight = ENGLISH, 0.0
    for accepted in request.headers.get("accept-language", "").lower().replace(" ", "").split(","):
        tag, _, quality = accepted.partition(";q=")
        with suppress(ValueError):
            if (weight := float(quality or 1)) > best_weight and (language := _nearest(tag)):
                best, best_weight = language, weight
    return best


def _nearest(tag: str) -> str | None:
    """For "pt-pt": that very language, or else "pt", or else another region's, such as "pt-BR"."""
    related = [language for language in LANGUAGES if language.partition("-")[0] == tag.partition("-")[0]]
    return min(related, key=lambda language: (language.lower() != tag, "-" in language), default=None)
