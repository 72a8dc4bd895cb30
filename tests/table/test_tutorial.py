from sjorovaron.i18n import words
from sjorovaron.table import tutorial


def test_the_tutorial_is_a_game_that_the_learner_wins_on_a_sound_island_with_words_for_every_beat():
    tutorial.island().check()
    assert tutorial.beats()[-1].change.after.game.winner == tutorial.LEARNER
    said = {key.removeprefix("tutorial.say.") for key in words("en") if key.startswith("tutorial.say.")}
    assert said == {beat.words for beat in tutorial.beats()}
