from sjorovaron.islands.odd_islands import random_island


def test_random_islands_are_sound_and_differ_in_every_way(size):
    islands = [random_island(seed) for seed in range(size(30, 300))]
    for island in islands:
        island.check()
    assert len(set(islands)) == len(islands)
    assert (
        {bool(island.islets) for island in islands} == {bool(island.crossings) for island in islands} == {True, False}
    )
    assert {crossing.fall in island.water for island in islands for crossing in island.crossings} == {True, False}


def test_a_seed_gives_the_island_that_the_bots_were_trained_on():
    assert [random_island(seed).digest[:12] for seed in range(4)] == [
        "d20b6717c6a9",
        "4c9a25162df1",
        "cf51b0f7c7be",
        "b7bb57e449d1",
    ]
