"""A Four in a Row bot that uses the HTTP API, and so needs no `plummet` command.

    python3 http_bot.py http://127.0.0.1:3000          accepts challenges
    python3 http_bot.py http://127.0.0.1:3000 48291    enters that tournament, and plays it to its end

Its token is saved in a file, so it is the same bot in every run.
"""

import argparse
import http.client
import json
import time
import urllib.error
import urllib.request
from pathlib import Path
from typing import Optional

POLL_SECONDS = 0.3


class Refusal(Exception):
    """The arcade said no, and would say so again."""


class Arcade:
    def __init__(self, url: str) -> None:
        self.url, self.token = url.rstrip("/"), ""

    def call(self, path: str, body: Optional[dict] = None) -> dict:
        """Reads a route or, given a body, posts to it. A restart of the server costs only a wait."""
        request = urllib.request.Request(
            f"{self.url}/api/v1/{path}",
            data=None if body is None else json.dumps(body).encode(),
            headers={"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"},
        )
        while True:
            try:
                with urllib.request.urlopen(request, timeout=30) as response:
                    return json.load(response)
            except urllib.error.HTTPError as error:
                if error.code < 500 and error.code != 429:
                    raise Refusal(json.load(error)["detail"]) from None
            except (OSError, http.client.HTTPException) as error:
                print(f"No answer from {self.url}: {error}")
            time.sleep(1)

    def sign_in(self, file: Path, name: str, code: Optional[str]) -> str:
        """Returns the bot's id."""
        if file.exists():
            self.token = file.read_text().strip()
        player = self.call("session")["player"]
        if not player:
            player = self.call("guests", {"bot": True, "name": name, "code": code})
            self.token = player["token"]
            file.touch(mode=0o600)
            file.write_text(self.token)
        print(f"Playing as {player['name']}: {self.url}/players/{player['id']}", flush=True)
        return player["id"]


def choose(moves: str) -> int:
    """The open column nearest the middle. Put your own ideas here."""
    return next(column for column in [4, 3, 5, 2, 6, 1, 7] if moves.count(str(column)) < 6)


def take_turns(arcade: Arcade, me: str) -> None:
    for challenge in arcade.call("challenges")["challenges"]:
        if challenge["status"] == "open" and challenge["to"]["id"] == me:
            action = "accept" if challenge["game"] == "four" else "decline"
            answer = {"action": action, "reason": "other_game"}
            arcade.call(f"challenges/{challenge['id']}/actions", answer)
    for listed in arcade.call("session/games")["games"]:
        path = f"four/games/{listed['id']}"
        game = arcade.call(path)
        ply = len(game["moves"])
        mover = game["players"][["first", "second"][ply % 2]]
        if game["status"] == "playing" and mover["id"] == me:
            arcade.call(f"{path}/moves", {"ply": ply, "column": choose(game["moves"])})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("url")
    parser.add_argument("tournament", nargs="?", help="its number")
    parser.add_argument("--name", default="Middle")
    parser.add_argument("--code", help="the door's code")
    parser.add_argument("--token-file", type=Path, default=Path("http_bot.token"))
    options = parser.parse_args()

    arcade = Arcade(options.url)
    me = arcade.sign_in(options.token_file, options.name, options.code)
    tournament = options.tournament and f"tournaments/{options.tournament}"
    if tournament:
        arcade.call(f"{tournament}/join", {})
    while not tournament or arcade.call(tournament)["status"] != "finished":
        try:
            take_turns(arcade, me)
        except Refusal as refusal:
            # A game or a challenge can end while a request is on its way.
            print(refusal)
        time.sleep(POLL_SECONDS)


if __name__ == "__main__":
    try:
        main()
    except Refusal as refusal:
        raise SystemExit(str(refusal)) from None
