"""Gives most of Schemathesis's requests a real token and real ids, so that they get past 401 and 404."""

import os
import subprocess
from pathlib import Path
from random import Random

import requests
import schemathesis

API = os.environ["FUZZ_URL"] + "/api/v1/"
REPLAYS = sorted(Path(__file__).parents[1].glob("crates/referee/tests/replays/*.plummet"))
# The fuzzer ends games and fills rooms, so they are made afresh after this many requests.
REQUESTS_A_CAST = 100
SHARE_MADE_REAL = 0.8
# Put back after each change of the settings, which could otherwise shut every other route.
OPEN_SETTINGS = {
    "door": "open",
    "names": "generated",
    "chat": "on",
    "organisers": "anyone",
    "filter": False,
    "paused": False,
    "closed_games": [],
}

# Hypothesis keeps reseeding the shared generator.
random = Random()


def post(path, guest=None, **body):
    headers = authorization(guest) if guest else {}
    answer = requests.post(API + path, headers=headers, timeout=30, **body)
    answer.raise_for_status()
    return answer.json()


def authorization(guest):
    return {"Authorization": f"Bearer {guest['token']}"}


def new_guest():
    return post("guests", json={})


def new_host():
    guest = new_guest()
    command = [os.environ["PLUMMET_BINARY"], "moderate", "host", guest["id"]]
    subprocess.run([*command, "--database", "arcade.db"], check=True, capture_output=True)
    return guest


class Cast:
    """A host and two players, with rooms and tournaments at every stage, a challenge and a replay."""

    def __init__(self):
        self.guests = [new_guest(), new_guest()]
        self.host = new_host()
        self.requests = 0
        games = self.rooms("four/games", {"public": True})
        matches = self.rooms("versus/matches", {"game": random.choice(["blocks", "sand"])})
        run = post("replays", self.guests[0], data=random.choice(REPLAYS).read_bytes())
        challenge = post("challenges", self.guests[0], json={"player_id": self.guests[1]["id"]})
        self.ids = {
            "challenges/": [challenge["id"]],
            "tournaments/": [self.tournament(actions) for actions in ([], ["start"], ["start", "end"])],
            # Someone else, since a ban would end the cast's games.
            "host/players/": [new_guest()["id"]],
            "host/rooms/": [room["id"] for room in games + matches],
            "host/runs/": [run["id"]],
            "four/games/": [game["id"] for game in games],
            "versus/matches/": [match["id"] for match in matches],
            "rooms/": [room["room"] for room in games + matches],
            "players/": [guest["id"] for guest in self.guests],
            "runs/": [run["id"]],
            "replays/": [run["id"]],
        }

    def tournament(self, actions):
        terms = {"format": random.choice(["arena", "swiss", "round_robin", "knockout"])}
        if random.random() < 0.3:
            terms = {"format": "contest", "game": "blocks"}
        path = "tournaments/" + post("tournaments", self.guests[0], json={"name": "Cup", **terms})["id"]
        for guest in self.guests:
            post(f"{path}/join", guest, json={})
        for action in actions:
            post(f"{path}/actions", self.guests[0], json={"action": action})
        return path.removeprefix("tournaments/")

    def close_tournaments(self):
        """An arcade holds only so many open ones."""
        for tournament in requests.get(API + "tournaments", timeout=30).json()["tournaments"]:
            path = f"{API}tournaments/{tournament['id']}/actions"
            requests.post(path, headers=authorization(self.host), json={"action": "end"}, timeout=30)

    def rooms(self, path, terms):
        host, friend = self.guests
        waiting, playing, finished = (post(path, host, json=terms) for _ in range(3))
        for room in playing, finished:
            post(f"{path}/{room['id']}/join", friend)
            if "game" in terms:
                post(f"{path}/{room['id']}/actions", host, json={"action": "start"})
        post(f"{path}/{finished['id']}/actions", friend, json={"action": "forfeit"})
        return [waiting, playing, finished]


cast = Cast()


@schemathesis.hook
def before_call(context, case, kwargs):
    global cast
    if cast.requests == REQUESTS_A_CAST:
        cast.close_tournaments()
        cast = Cast()
    cast.requests += 1

    if isinstance(case.query, dict) and str(case.query.get("wait")).lower() == "true":
        # After the last event it would wait for 25 s.
        case.query["after"] = 0
    if random.random() > SHARE_MADE_REAL:
        return

    path = case.path.removeprefix("/api/v1/")
    ends_token = path.startswith("session") and case.method.upper() in ("DELETE", "PUT")
    guest = new_guest() if ends_token else random.choice(cast.guests)
    if path.startswith("host/"):
        guest = cast.host
    case.headers.update(authorization(guest))
    # Made-up values of these would be refused as another player's, or as a key that is used again.
    for header, value in ("Plummet-Player", guest["id"]), ("Idempotency-Key", str(random.random())):
        if header in case.headers:
            case.headers[header] = value
    prefix, _, rest = path.partition("{")
    if prefix in cast.ids:
        case.path_parameters[rest.partition("}")[0]] = random.choice(cast.ids[prefix])
    if prefix == "leaderboards/":
        case.path_parameters["board"] = random.choice(["sprint", "classic", "daily"])
    if path.endswith("/moves") and isinstance(case.body, dict) and random.random() < 0.5:
        case.body = {"ply": random.randrange(3), "column": random.randint(1, 7)}


@schemathesis.hook
def after_call(context, case, response):
    if case.path.endswith("/host/settings") and case.method.upper() == "PATCH":
        headers = authorization(cast.host)
        answer = requests.patch(API + "host/settings", headers=headers, json=OPEN_SETTINGS, timeout=30)
        answer.raise_for_status()
