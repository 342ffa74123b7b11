"""Edited saves, sealed again so that they pass the checksum, then opened, shown and played on.

Each trial gives the file's fate, or raises: `refused`, `played`, or `stopped` by a rule with a refusal.
"""

from contextlib import contextmanager
from functools import lru_cache
from random import Random

import httpx
import msgspec

import tablee
from tablee.engine.saves import seal, unseal
from tablee.games import boxes
from tablee.kit.words import LANGUAGES
from tests.companion.phones import Phone, saved
from tests.companion.random_taps import tap_at_random, values_named
from tests.conformance.cases import play_on
from tests.hostile.tampering import tamper
from tests.server.harness import PATIENCE, bearer

EDITS_OF_ONE_GAME = 10
TABLE_PARTS = {"snapshot": 8, "state": 45, "stack": 22, "log": 10, "pack": 7, "table": 6, "": 2}
SITTING_PARTS = {"notebook": 50, "entries": 25, "printed": 5, "pack": 5, "": 5}


def table_file(game, seed):
    """The file, and what was done to it."""
    random, body = Random(seed), unseal(_match(game, seed // EDITS_OF_ONE_GAME))
    people = [{"kind": "screen", "name": "Ana", "windows": "always"}, {"kind": "link", "windows": "playable"}]
    seats = [
        random.choice([*people, *people, {"kind": "bot", "bot": "greedy"}]) for _ in body["snapshot"]["asked"]
    ]
    body["table"] = {"name": "Edited", "seats": [dict(seat) for seat in [people[0], *seats[1:]]]}
    return _edited(body, body | body["snapshot"], TABLE_PARTS, random)


def sitting_file(game, seed):
    random, body = Random(seed), unseal(_sitting(game, seed // EDITS_OF_ONE_GAME))
    if random.random() > 0.1:
        return _edited(body, body, SITTING_PARTS, random)
    # The notebook that an entry found is JSON within a text.
    entry = random.choice(body["entries"])
    edit = tamper(before := msgspec.json.decode(entry["before"]), random)
    entry["before"] = msgspec.json.encode(before).decode()
    return seal(body), [f"before: {edit}"]


def _edited(body, parts, weights, random):
    names = random.choices(list(weights), list(weights.values()), k=random.choice((1, 1, 1, 2, 3)))
    edits = [f"{name}: {tamper(part, random)}" for name, part in [(n, parts.get(n, body)) for n in names]]
    return seal(body), edits


@lru_cache(maxsize=4)
def _match(game, seed):
    random = Random(seed)
    scenario = random.choice(boxes()[game].scenarios)
    match = tablee.new_match(scenario.id, players=random.choice(scenario.players), seed=seed)
    return play_on(match, seed, random.choice((0, 10, 30, 60, 120, 250))).save()


@lru_cache(maxsize=4)
def _sitting(game, seed):
    random = Random(seed)
    keeper = random.choice(boxes()[game].keepers)
    phone = Phone.at(keeper.id, random.choice(keeper.players), seed=seed)
    for _ in range(random.randint(3, 15)):
        tap_at_random(phone, random)
    return saved(phone.sitting)


def try_in_library(file, seed, moves):
    try:
        match = tablee.load(file)
    except tablee.TableeError:
        return "refused"
    bots = [tablee.bot("greedy", seed), *[tablee.bot("random", seed)] * 19]
    for move in range(moves):
        if match.outcome:
            break
        seat, before = match.decisions[0].seat, msgspec.json.encode(match.snapshot())
        try:
            match.play(seat, bots[move % len(bots)].choose(match, seat))
        except tablee.TableeError:
            assert msgspec.json.encode(match.snapshot()) == before
            return "stopped"
    msgspec.json.encode([(match.view(seat), match.log(seat)) for seat in (None, *range(match.players))])
    match.save()
    return "played"


class Visit:
    """The owner's requests about one imported game. An answer of 500 or more raises."""

    def __init__(self, http, kind, keys):
        self._http, self._path, self.keys = http, f"/api/{kind}/{keys['id']}", keys
        self.fate = "played"

    def ask(self, method, path="", key=None, **options):
        """The answer, or an empty one for a refusal."""
        response = self._http.request(
            method, self._path + path, headers=bearer(key) if key else {}, **options
        )
        answer = response.json() if response.content else {}
        if not response.is_success:
            self.fate = "stopped" if answer["code"] in ("rule_failed", "no_hint") else self.fate
            return {}
        if isinstance(answer, dict) and answer.get("fault"):
            self.fate = "stopped"
        return answer


def owners_client(url, key):
    def no_fault(response):
        assert response.status_code < 500, f"{response.request.url}: {response.read()}"

    hooks = {"response": [no_fault]}
    return httpx.Client(
        base_url=url, headers=bearer(key), event_hooks=hooks, timeout=PATIENCE, trust_env=False, verify=False
    )


@contextmanager
def _imported(http, kind, file):
    response = http.post(f"/api/{kind}/import", content=file)
    if not response.is_success:
        assert response.json()["code"] == "bad_save", response.text
        yield None
        return
    visit = Visit(http, kind, response.json())
    try:
        yield visit
        http.get(f"/api/{kind}", params={"count": 1}).raise_for_status()
        assert visit.ask("GET", "/export")
    finally:
        visit.ask("DELETE")


def try_at_table(http, file, seed, moves):
    random = Random(seed)
    with _imported(http, "tables", file) as visit:
        if visit is None:
            return "refused"
        keys = [seat["key"] for seat in visit.keys["seats"]]
        state, key = visit.ask("GET"), next(filter(None, keys), None)
        for _ in range(moves):
            seats = state.get("seats", [])
            key = next((keys[n] for n, each in enumerate(seats) if each["waited_for"] and keys[n]), key)
            state = visit.ask("GET", key=key, params={"lang": random.choice(LANGUAGES)})
            if decision := state.get("decision"):
                choice = random.choice(decision["choices"])["id"]
                visit.ask("GET", "/forecast", key, params={"choices": choice})
                visit.ask("POST", "/moves", key, json={"decision": decision["id"], "choice": choice})
        revision = visit.ask("GET").get("revision", 0)
        visit.ask("POST", "/undo", key, json={"revision": revision})
        visit.ask("GET", "/log", key, params={"before": 50})
        visit.ask("GET", "/history", key, params={"step": 0})
        visit.ask("GET", "/recap", key)
        visit.ask("POST", random.choice(("/reports", "/resign")), key, json={})
        visit.ask("GET", key=key)
    return visit.fate


def try_at_sitting(http, file, seed, taps):
    random = Random(seed)
    with _imported(http, "sittings", file) as visit:
        if visit is None:
            return "refused"
        for number in range(taps):
            state = visit.ask("GET", params={"lang": random.choice(LANGUAGES)})
            screen = state.get("screen", {})
            targets = [*values_named(screen.get("next", []), "target")] * 20 + [
                *values_named(screen, "target")
            ]
            tap = {"id": f"new {number}", "target": random.choice(targets or [""]), "by": 1, "replies": {}}
            while len(tap["replies"]) < 12 and (
                asked := visit.ask("POST", "/taps", json=tap).get("question")
            ):
                if asked["id"] in tap["replies"]:
                    break
                tap["replies"][asked["id"]] = _any_reply(asked, random)
        visit.ask("GET", "/sheet")
        for entry in visit.ask("GET", "/entries", params={"before": 10}).get("entries", [])[::-3]:
            visit.ask("POST", "/undo", json={"entry": entry["id"]})
    return visit.fate


def _any_reply(question, random):
    values = [answer["value"] for answer in question.get("answers", [])] or [1]
    numbers = [amount["least"] + random.randrange(2) for amount in question.get("amounts", [])] or [1]
    replies = {
        "several": values[: question.get("least", 1)],
        "dice": random.choices(question.get("faces") or [1], k=question.get("most", 1)),
        "number": numbers[0],
        "numbers": numbers,
        "text": "Words",
    }
    return replies.get(question["kind"], random.choice(values))
