"""Fixed positions. Tables take no seed, so a seeded match is played up to a point and then imported."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import httpx

import tablee
from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.engine.saves import seal, unseal
from tablee.games.homm3.box import BOX
from tablee.kit.scene import Action, Scene
from tablee.server.records import Seat
from tablee.server.tables.archive import Label
from tests.support.server import ServerProcess


@dataclass(frozen=True)
class Table:
    id: str
    keys: list[str]
    spectator_key: str
    host_key: str


def match_until(wanted: Callable[[Match, Decision], bool], **options: str) -> Match:
    """The first position, in games between bots, that a table would ask about and that is as wanted."""
    for seed in range(20):
        match = tablee.new_match("homm3/skirmish", players=2, seed=seed, options=options)
        bot = tablee.bot("greedy", seed=seed)
        while match.outcome is None:
            decision = match.decisions[0]
            if not decision.automatic_pass(despite_idle=True) and wanted(match, decision):
                return match
            match.play(decision.seat, bot.choose(match, decision.seat))
    raise AssertionError("No game reaches the wanted position.")


def offers(decision: Decision, start: str) -> bool:
    return any(choice.id.startswith(start) for choice in decision.choices)


def first_move() -> Match:
    return match_until(lambda _, decision: offers(decision, "move:"))


@contextmanager
def _as_owner(server: ServerProcess) -> Iterator[httpx.Client]:
    # Plain HTTP needs no certificates, which are slow to load.
    with httpx.Client(base_url=f"{server.url}/api", trust_env=False, timeout=30, verify=False) as client:
        client.headers["Authorization"] = f"Bearer {server.owner_key}"
        yield client


def match_at(server: ServerProcess, table: Table) -> Match:
    with _as_owner(server) as owner:
        return tablee.load(owner.get(f"/tables/{table.id}/export").text)


def set_table(server: ServerProcess, match: Match, *, rival: str = "", person: int = 0) -> Table:
    """`rival` names a bot for every seat but the person's."""
    file = match.save()
    if rival:
        seats = tuple(Seat("screen") if n == person else Seat("bot", bot=rival) for n in range(match.players))
        file = seal(unseal(file) | {"table": Label("", seats)})
    with _as_owner(server) as owner:
        made = owner.post("/tables/import", content=file).raise_for_status().json()
    return Table(made["id"], [seat["key"] for seat in made["seats"]], made["spectator_key"], made["host_key"])


def play_elsewhere(server: ServerProcess, table: Table) -> int:
    """The seat that is asked plays its first choice. Gives the new revision."""
    decision = match_at(server, table).decisions[0]
    seat = {"Authorization": f"Bearer {table.keys[decision.seat]}"}
    with _as_owner(server) as http:
        asked = http.get(f"/tables/{table.id}", headers=seat).json()["decision"]
        move = {"decision": asked["id"], "choice": asked["choices"][0]["id"]}
        return http.post(f"/tables/{table.id}/moves", json=move, headers=seat).json()["revision"]


def scene_of(match: Match) -> Scene:
    """What the seat that is asked sees, in English."""
    return BOX.scene(match.view(match.decisions[0].seat), BOX.words("en", ("Player 1", "Player 2")))


def match_with(wanted: Callable[[Action], bool], **options: str) -> tuple[Match, Action]:
    """The first position that offers such a gesture, and the gesture."""
    match = match_until(lambda match, _: any(map(wanted, scene_of(match).actions)), **options)
    return match, next(filter(wanted, scene_of(match).actions))


def is_charge(action: Action) -> bool:
    return len(action.choices) == 2
