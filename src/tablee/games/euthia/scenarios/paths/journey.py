"""The Journey cards that lie face up, and how far each has come (S-155, S-159, S-244)."""

from collections.abc import Iterable
from typing import NamedTuple

from tablee.games.euthia.pack import Pack
from tablee.games.euthia.pack.base import HOLDINGS
from tablee.games.euthia.pack.paths import Paths, Task
from tablee.games.euthia.plots import Journey
from tablee.games.euthia.rules.deeds import holding
from tablee.games.euthia.state import World
from tablee.kit.content import per_pack

SEAT = 0


class Part(NamedTuple):
    id: str
    """Its card and its place there: `gate1a:0`."""
    task: Task


def medal(paths: Paths, round_number: int) -> str:
    """For a victory in that round. Empty if it earns none (S-238)."""
    in_time = [(last, name) for name, last in paths.medals.items() if round_number <= last]
    return min(in_time)[1] if in_time else ""


@per_pack
def parts_of(pack: Pack) -> dict[str, list[Part]]:
    return {
        key: [Part(f"{key}:{n}", task) for n, task in enumerate(card.tasks)]
        for key, card in pack.journeys.items()
    }


@per_pack
def _levels(pack: Pack) -> dict[tuple[str, int], list[str]]:
    levels: dict[tuple[str, int], list[str]] = {}
    for key, card in pack.journeys.items():
        levels.setdefault((card.adventure, card.level), []).append(key)
    return levels


def cards_of(game: World, level: int) -> list[str]:
    return _levels(game.pack).get((game.story(Journey).adventure, level), [])


def open_cards(game: World) -> list[str]:
    journey = game.story(Journey)
    return [key for key in cards_of(game, journey.level) if key not in journey.rewarded]


def open_parts(game: World, kind: str = "") -> list[Part]:
    done = game.story(Journey).accomplished
    by_card = parts_of(game.pack)
    parts = [part for key in open_cards(game) for part in by_card[key]]
    return [part for part in parts if part.id not in done and kind in ("", part.task.kind)]


def is_accomplished(game: World, card: str) -> bool:
    return all(part.id in game.story(Journey).accomplished for part in parts_of(game.pack)[card])


def measured(game: World, task: Task) -> int:
    """How much the hero has of what it measures."""
    deeds = game.story(Journey).deeds[task.span]
    return sum(
        holding(game.pack, game.heroes[SEAT], measure) if measure in HOLDINGS else deeds.get(measure, 0)
        for measure in task.measure.split(" / ")
    )


def accomplish(game: World, part: str) -> None:
    game.story(Journey).accomplished.append(part)
    game.emit("part_accomplished", "S-159", seat=SEAT, part=part)


def due_round(revealed_in: int, delays: Iterable[int]) -> int | None:
    """The last round for the most pressing quest, if any has a delay."""
    return min((revealed_in + delay for delay in delays if delay), default=None)


def deadline(game: World) -> int | None:
    delays = [game.pack.journeys[key].deadline for key in open_cards(game) if not is_accomplished(game, key)]
    return due_round(game.story(Journey).revealed_in, delays)


def reveal_level(game: World) -> None:
    journey = game.story(Journey)
    journey.level, journey.revealed_in = journey.level + 1, game.round
    journey.deeds = {"turn": {}, "card": {}, "game": journey.deeds.get("game", {})}
    game.emit("journey_revealed", "S-159", level=journey.level, cards=tuple(open_cards(game)))
