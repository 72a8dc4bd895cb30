"""The page checks the dice with code of its own, which must agree with Python's."""

import hashlib
import hmac
import json
import random
import subprocess

from sjorovaron import web
from sjorovaron.table.dice import Dice
from tests import records


def in_node(module, function, given):
    """Calls `function` with the module's exports and `given`."""
    script = f"""const module = await import("{(web.STATIC / "js" / module).as_uri()}");
    console.log(JSON.stringify(({function})(module, {json.dumps(given)})));"""
    ran = subprocess.run(["node", "--input-type=module"], input=script, stdout=subprocess.PIPE, text=True, check=True)
    return json.loads(ran.stdout)


def test_the_pages_hashes_are_pythons():
    rng = random.Random(4)
    # Every length round the edges of the first blocks, where the padding differs.
    pairs = [(rng.randbytes(n), rng.randbytes(length)) for n, length in enumerate([*range(200), 70_000])]
    hashed = in_node(
        "fair-dice/sha256.js",
        """({ fromHex, toHex, sha256, hmac }, pairs) =>
          pairs.map((two) => two.map(fromHex)).map(([key, text]) => [sha256(text), hmac(key, text)].map(toHex))""",
        [[part.hex() for part in pair] for pair in pairs],
    )
    assert hashed == [[hashlib.sha256(text).hexdigest(), hmac.digest(key, text, "sha256").hex()] for key, text in pairs]


def test_the_pages_faces_are_pythons(size):
    dice, count = Dice(bytes(range(32)), records.CONTRIBUTIONS), size(500, 20_000)
    faces = in_node(
        "fair-dice/checks.js",
        "({ face }, [dice, length]) => Array.from({ length }, (_, n) => [face(dice, n, 6), face(dice, n, 9)])",
        [records.honest()["dice"], count],
    )
    assert faces == [[dice.face(number, 6), dice.face(number, 9)] for number in range(count)]
