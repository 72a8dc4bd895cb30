import hashlib
import hmac
from collections import Counter

import pytest

from sjorovaron import Rules
from sjorovaron.table.dice import Dice
from tests.scenes import scene

SEED = bytes(range(32))


def as_the_manual_says(seed, contributions, number, faces):
    message = b"".join(len(part).to_bytes(4, "big") + part for part in contributions) + number.to_bytes(8, "big")
    digest = hmac.new(seed, message + bytes(4), hashlib.sha256).digest()
    return next(byte for byte in digest if byte < 252) % faces


@pytest.mark.parametrize("contributions", [(), (b"one", b"two")])
@pytest.mark.parametrize("faces", [6, 9])
def test_the_throws_follow_the_published_recipe(contributions, faces):
    dice = Dice(SEED, contributions)
    for number in range(500):
        assert dice.face(number, faces) == as_the_manual_says(SEED, contributions, number, faces)


def test_the_commitment_is_the_seeds_hash():
    assert Dice(SEED).commitment == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"


def test_contributions_cannot_be_cut_up_anew_for_the_same_throws():
    throws = [[Dice(SEED, parts).face(n, 6) for n in range(20)] for parts in [(b"ab", b"c"), (b"a", b"bc"), ()]]
    assert len(set(map(tuple, throws))) == 3


def test_every_face_comes_up_equally_often():
    counts = Counter(Dice(SEED).face(number, 6) for number in range(30_000))
    assert sorted(counts) == [0, 1, 2, 3, 4, 5]
    assert sum((count - 5000) ** 2 / 5000 for count in counts.values()) < 15.1  # chi-squared, at 1%


@pytest.mark.parametrize("hit_faces", [1, 2, 5])
def test_the_shot_die_hits_on_its_lowest_faces(hit_faces):
    game = scene("A . B", rules=Rules(hit_faces)).game
    game.play("shoot 1")
    dice = Dice(SEED)
    for number in range(60):
        assert str(dice.throw(number, game)) == ("hit" if dice.face(number, 6) < hit_faces else "miss")


def test_a_seed_is_never_printed_by_accident():
    assert "seed" not in repr(Dice(SEED))
