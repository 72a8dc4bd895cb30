"""Dice that nobody can foresee, and that anybody can check afterwards."""

import hashlib
import hmac
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count

from ..engine import Action, Game
from ..engine.actions import HIT, MISS


@dataclass(frozen=True)
class Dice:
    """Stored games and records depend on every byte of this; docs/formats.md spells it out."""

    seed: bytes = field(default_factory=lambda: secrets.token_bytes(32), repr=False)
    contributions: tuple[bytes, ...] = ()

    @classmethod
    def from_hex(cls, seed: str, contributions: Iterable[str]) -> "Dice":
        return cls(bytes.fromhex(seed), tuple(map(bytes.fromhex, contributions)))

    @property
    def commitment(self) -> str:
        return hashlib.sha256(self.seed).hexdigest()

    def face(self, number: int, faces: int) -> int:
        """The face, from 0, that comes up in a game's `number`th action of chance."""
        message = b"".join(len(part).to_bytes(4, "big") + part for part in self.contributions)
        message += number.to_bytes(8, "big")
        fair = 256 - 256 % faces  # the bytes from here on would favour the low faces
        blocks = (hmac.digest(self.seed, message + block.to_bytes(4, "big"), "sha256") for block in count())
        return next(byte % faces for block in blocks for byte in block if byte < fair)

    def throw(self, number: int, game: Game) -> Action:
        """The outcome for a game in which chance is to act."""
        outcomes = game.legal_actions()
        if HIT in outcomes:
            return HIT if self.face(number, 6) < game.rules.hit_faces else MISS
        return outcomes[self.face(number, len(outcomes))]
