"""The reasons given in real games, against the oracle."""

import random

from sjorovaron.coach.hints import AS_GOOD, THOROUGH, hint, weigh
from sjorovaron.coach.reasons import reason_for, reason_to_prefer
from sjorovaron.engine.actions import parse
from sjorovaron.i18n import words
from tests.coach import oracle
from tests.coach.positions import positions

CAPTAINS_OWN = ("prospects", "better_chance")


def where(game, action, reason):
    return reason, str(action), game.island, game.rules, game.snapshot()


def is_true_of_the_hint(game, given):
    if given.reason.key != "prospects":
        return oracle.is_true(game, given.action, given.reason)
    chances = weigh(game.view(game.to_act), THOROUGH)
    return max(chances.values()) - chances[parse(given.action)] < AS_GOOD


def test_every_reason_has_its_claim_and_every_claim_its_reason():
    reasons = {key.split(".")[2]: text for key, text in words("en").items() if key.startswith("hint.reason.")}
    assert {text for key, text in reasons.items() if key not in CAPTAINS_OWN} == set(oracle.CLAIMS)


def test_every_hint_gives_a_true_reason(size):
    hinted = ((game, hint(game.view(game.to_act))) for game in positions(size(24, 1000), size(1, 6)))
    assert [where(game, it.action, it.reason) for game, it in hinted if not is_true_of_the_hint(game, it)] == []


def any_routes(game, rng):
    """One for each throw of a walk."""
    if "walk" not in oracle.legal(game):
        return []
    thrown = (oracle.routes(oracle.after(game, "walk", f"die {pips}")) for pips in range(1, 7))
    return [parse(rng.choice(routes)) for routes in thrown if routes]


def test_a_reason_is_true_of_any_action_and_a_reason_to_prefer_it_is_not_true_of_the_other(size):
    rng, false = random.Random(1), []
    for game in positions(size(150, 3000), 10):
        view, intended = game.view(game.to_act), any_routes(game, rng)
        action, *others = rng.sample(legal := game.legal_actions(), min(2, len(legal)))
        reason = reason_for(view, action, intended)
        if reason.key not in CAPTAINS_OWN and not oracle.is_true(game, action, reason):
            false.append(where(game, action, reason))
        for other in others:
            if (reason := reason_to_prefer(view, action, other, intended)).key not in CAPTAINS_OWN:
                of_both = other.verb == action.verb == "go" and oracle.is_true(game, other, reason)
                if of_both or not oracle.is_true(game, action, reason):
                    false.append((str(other), *where(game, action, reason)))
    assert false == []
