"""A seat proves itself with a token. Only the token's hash is stored."""

import hashlib
import secrets


def new_id() -> str:
    return secrets.token_hex(16)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_token(token: str) -> str:
    """Tokens are long and random, so a plain hash is enough to make a stolen database useless for play."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
