import hashlib
import json
import subprocess
import sys

import pytest

from sjorovaron.engine.island_plan import Terrain
from sjorovaron.i18n import LANGUAGES
from sjorovaron.islands import SIZES, generate
from sjorovaron.islands.generation.draws import Draws
from sjorovaron.islands.generation.names import HABITATS
from sjorovaron.islands.generation.new_island import whole_island
from tests.servers import clean_environment

PINNED = {"small": "6c26d108e7abe258", "medium": "f77c993fb0288bd4", "large": "dd25b02cc479c82e"}


def fingerprint(island):
    """With its English names alone, since a new language adds others."""
    data = island.to_dict()
    data |= {"name": data["name"]["en"], "sites": [site | {"name": site["name"]["en"]} for site in data["sites"]]}
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


@pytest.mark.parametrize("island_size", SIZES)
def test_each_is_sound_has_all_that_makes_it_a_place_and_differs(island_size, size):
    islands = [generate(seed, island_size) for seed in range(size(2, 200))]
    for island in islands:
        island.check()
        assert set(island.terrain.values()) == set(Terrain)
        assert {crossing.kind for crossing in island.crossings} == {"jump", "ford"}
        assert island.to_dict()["waterfalls"]
        for language in LANGUAGES:
            assert island.name[language.lower()]
            assert len({site.name[language.lower()] for site in island.sites}) == 9
        for site in island.sites:
            around = {island.terrain[cell] for cell in island.neighbours[site.cell]}
            assert around & set(HABITATS[site.decoration["landmark"]])
    assert len({island.land for island in islands}) == len(islands)
    assert fingerprint(islands[1]) == PINNED[island_size], "a released seed must give the same island for ever"


def test_it_does_not_depend_on_the_order_of_sets():
    code = "from sjorovaron.islands import generate; print(generate(-7, 'small').digest)"
    said = subprocess.check_output([sys.executable, "-c", code], env=clean_environment(PYTHONHASHSEED="1"), text=True)
    assert said.strip() == generate(-7, "small").digest


@pytest.mark.parametrize(
    ("arguments", "cause"), [(("7",), "the seed"), ((1.0,), "the seed"), ((1, "huge"), "the size")]
)
def test_a_wrong_argument_is_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        generate(*arguments)


def test_an_attempt_whose_jump_would_end_on_a_boulder_is_dropped():
    draws = Draws("0.3467755141650861")
    while not (sketch := whole_island(36, 30, draws, attempts=1)):
        pass
    assert {sketch.terrain[end] for end in sketch.ends()} == {Terrain.LAND}
