from tests.server.matches import Match


def test_head_gets_the_status_and_headers_of_get(client):
    game = Match.start(client)
    pages = ["/", f"/games/{game.id}", "/games/nothing", "/static/css/base.css"]
    for path in ("/healthz", "/api/options", game.path, f"{game.path}/record", *pages):
        head, get = client.head(path), client.get(path)
        for answer in (head, get):
            del answer.headers["date"]
        assert (head.status_code, head.headers, head.content) == (get.status_code, get.headers, b""), path


def test_head_does_not_reach_a_route_that_changes_something(client):
    assert client.head(f"{Match.start(client).path}/rematch").status_code == 405
