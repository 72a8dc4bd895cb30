"""Schemathesis makes requests from the OpenAPI description, most of them with the id and token of a real game."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from tests.server.matches import Match
from tests.servers import bearer, hosted

CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


def a_game(client, stage):
    game = Match.lobby(client, "Åsa", "Bo")
    game.command(0, "add_bot", bot="deckhand")
    for command in {"lobby": [], "playing": ["start"], "ended": ["start", "end"]}[stage]:
        game.command(0, command)
    return game


@pytest.mark.parametrize("mode", list(schemathesis.GenerationMode), ids=lambda mode: mode.value)
def test_no_request_gives_a_server_error_or_an_answer_that_is_not_described(storage, caplog, size, mode):
    with hosted(storage, limit_factor=1000) as client:
        schema = schemathesis.openapi.from_dict(client.get("/openapi.json").json())
        statuses = set()
        for operation in (found.ok() for found in schema.get_all_operations()):
            takes_input = operation.body or operation.path_parameters
            if mode == schemathesis.GenerationMode.NEGATIVE and not operation.body:
                continue  # any text at all is a valid id

            @settings(
                max_examples=size(6, 300) * (5 if "orders" in operation.path else 1) if takes_input else 1,
                deadline=None,
                derandomize=True,
                database=None,
                phases=[Phase.generate],
                suppress_health_check=list(HealthCheck),
            )
            @given(operation.as_strategy(generation_mode=mode), st.sampled_from(["playing", "lobby", "ended", None]))
            def ask(case, stage):
                headers = {}
                if stage and "id" in (case.path_parameters or {}):
                    game = a_game(client, stage)
                    case.path_parameters["id"], headers = game.id, bearer(game.tokens[0])
                response = case.call(base_url=str(client.base_url), headers=headers, proxies={"http": ""})
                case.validate_response(response, checks=CHECKS)
                statuses.add(response.status_code)

            ask()
    assert statuses >= ({200, 201, 204, 404, 409} if mode.value == "positive" else {422})
    assert [entry.getMessage() for entry in caplog.records if entry.levelname == "ERROR"] == []
