import pytest

from sjorovaron.islands import SIZES, generate


@pytest.mark.parametrize("island_size", SIZES)
def test_generated_islands_are_sound_and_differ(island_size, size):
    islands = [generate(seed, island_size) for seed in range(size(4, 200))]
    for island in islands:
        island.check()
    assert len(set(islands)) == len(islands)
