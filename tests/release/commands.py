"""Every command, flag and variable. What a command prints is for people, so only its status and its effect count."""

import io
import json
import os
import re
import shutil
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from importlib.metadata import entry_points
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from running import GAMES, fill_the_folder, server
from transcript import ISLAND, SAMPLES, show, show_each, show_series

COMMANDS = ("", "serve", "games", "backup", "restore", "verify", "simulate", "island check")
DATABASE = "--database sqlite:///games.sqlite"


def run(line, **variables):
    """The installed command, but in this process, which saves a second each time. Returns what it printed."""
    [command] = entry_points(group="console_scripts", name="sjorovaron")
    environment = {f"SJOROVARON_{name}": value for name, value in variables.items()}
    with (
        patch.object(sys, "argv", ["sjorovaron", *line.split()]),
        patch.dict(os.environ, environment),
        redirect_stdout(printed := io.StringIO()),
        redirect_stderr(io.StringIO()),
    ):
        try:
            command.load()()
        except SystemExit as stopped:
            status = 1 if isinstance(stopped.code, str) else stopped.code or 0
    show(" ".join([*environment, "sjorovaron", line]), status)
    return printed.getvalue()


def flags():
    for command in COMMANDS:
        options = run(f"{command} --help").partition("Options:")[2]
        named = re.findall(r"(?<=^  )--[\w-]+|(?<= / )--[\w-]+|SJOROVARON_\w+", options, re.MULTILINE)
        for name in named:
            print(f"sjorovaron {command} takes {name}")
    show("--version", bool(re.fullmatch(r"\d+\.\d+\S*\n", run("--version"))))
    run("--colour")


def files():
    for file in ("kidd", "skerry", "island-1.toml", "record-1.json"):
        run(f"island check {file}")
    commitment = json.loads(Path("record-1.json").read_text(encoding="utf-8"))["dice"]["commitment"]
    for arguments in ("record-1.json", "record-1-ended.json", "island-1.toml"):
        run(f"verify {arguments}")
    run(f"verify record-1.json --commitment {commitment}")
    run(f"verify record-1.json --commitment {'0' * 64}")
    run("verify record-1.json", COMMITMENT="0" * 64)


def stored_games():
    id = GAMES["playing"]["id"]
    show("links", sorted(re.findall(r"http\S+", run(f"games {DATABASE}"))))
    show("--host and --port", f"http://localhost:80/games/{id}" in run(f"games {DATABASE} --host localhost --port 80"))
    link = run(f"games {DATABASE} --reissue {id} 1 --public-url https://club.example/pirates/").strip()
    page, _, token = link.partition("#seat=")
    show("--reissue", page)
    for _ in range(2):  # the second time, each would overwrite something
        run(f"backup copy.sqlite {DATABASE}")
        run("restore copy.sqlite", DATABASE="sqlite:///restored.sqlite")

    variables = {"PORT": 0, "DATABASE": "sqlite:///restored.sqlite", "ISLAND": ISLAND, "BOT": "mine:First"}
    variables |= {"PUBLIC_URL": "https://club.example/", "TRUSTED_PROXY": "127.0.0.2", "PASSWORD": "rum"}
    with server("--no-browser", **variables) as client:
        for label, each in (("the old link", GAMES["playing"]["tokens"][1]), ("the new link", token)):
            answer = client.get(f"/api/games/{id}", headers={"Authorization": f"Bearer {each}"})
            show(label, [answer.status_code, answer.json().get("yours")])
        game = {"island": "island-1", "seats": [{"bot": "First"}, {}]}
        for password in ("gin", "rum"):
            headers = {"Host": "club.example", "Sjorovaron-Password": password}
            show(
                f"a game with the password {password}",
                client.post("/api/games", json=game, headers=headers).status_code,
            )


def with_short_shares(part):
    if isinstance(part, list):
        return [*map(with_short_shares, part)]
    if not isinstance(part, dict):
        return part
    if "share" in part:
        return [part[key] for key in ("count", "of", "share", "low", "high")]
    return {key: with_short_shares(value) for key, value in part.items()}


def simulate():
    stored = "simulate --island island-1.toml --bots mate,deckhand,random --seed 7 --resume tally-1.json --json"
    figures = json.loads(run(f"{stored} --games 6"))  # all six are in the file, so no bot plays
    show_series("figures.cells", [figures.pop("cells")])
    show_each("figures", with_short_shares(figures))
    run(f"{stored} --games 6 --hit-faces 3")

    rules = "--island island-1.toml --bots mine:First,random --seed 3 --work 1 --hit-faces 3 --max-rounds 2"
    figures = json.loads(run(f"simulate {rules} --lethal --games 2 --workers 1 --patience 60 --resume new.json --json"))
    show_each("experiment", figures["experiment"])
    show("unfinished", [figures["games"], figures["endings"]["unfinished"]["count"]])
    tally = json.loads(Path("new.json").read_text(encoding="utf-8"))
    for key in tally.pop("tally"):
        print(f"the tally has {key}")
    show_each("tally", tally)
    run(f"simulate {rules} --no-lethal --only 5 --report report.html")
    show("--report", "</html>" in Path("report.html").read_text(encoding="utf-8"))


if __name__ == "__main__":
    with TemporaryDirectory() as folder, chdir(folder):
        for name in ("island-1.toml", "record-1.json", "record-1-ended.json", "tally-1.json"):
            shutil.copy(SAMPLES / name, folder)
        fill_the_folder()
        flags()
        files()
        stored_games()
        simulate()
