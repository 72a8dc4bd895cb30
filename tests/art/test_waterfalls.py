import pytest

from sjorovaron.art.painting.water import waterfalls
from tests.art.odd_islands import island_named, skerry_with


def test_waterfalls_are_where_the_file_says():
    assert waterfalls(skerry_with(waterfalls=["K10", "h7", "h7"])) == ["h7", "k10"]


def test_an_empty_list_means_no_waterfall():
    assert waterfalls(skerry_with(waterfalls=[])) == []


@pytest.mark.parametrize("not_a_list", [None, "k10", 3, {"cell": "k10"}])
def test_without_a_list_the_water_falls_among_the_rocks_below_the_lake(not_a_list):
    assert waterfalls(skerry_with(waterfalls=not_a_list)) == ["g6"]


def test_without_a_list_or_a_lake_there_is_no_waterfall():
    assert waterfalls(island_named("no lake")) == []
