"""What things are called in a sentence."""

from collections.abc import Sequence

from tablee.games.clash_of_rage.board import Territory, board_of
from tablee.games.clash_of_rage.pack import Pack
from tablee.games.clash_of_rage.state import ELVES, Realm, SideId
from tablee.games.clash_of_rage.tables import HUBS
from tablee.games.clash_of_rage.troops import SQUADS, TYPES, Kind
from tablee.kit.memory import remembered
from tablee.kit.words import Words, capital


def seat_running(game: Realm, side: SideId) -> int | None:
    return game.elf_seat if side == ELVES else side


def side_name(words: Words, side: SideId) -> str:
    return words("side.elves") if side == ELVES else words("side.seat", seat=side)


def about(words: Words, key: str, side: SideId, /, **args: object) -> str:
    """A sentence about `{who}`. A player's name keeps its own case."""
    text = words(key, who=side_name(words, side), **args)
    return capital(text) if side == ELVES else text


def terrain(pack: Pack, chapter: str, players: int, at: Territory) -> str:
    ground = board_of(pack, pack.setups[chapter].layout(players)).ground[at]
    return HUBS[chapter] if ground == "hub" else ground


def place_name(game: Realm, words: Words, at: Territory, chapter: str = "") -> str:
    """On the present map, or on that of an earlier scenario."""
    return _place_name(game.pack, words, chapter or game.chapter, len(game.seats), at)


@remembered
def _place_name(pack: Pack, words: Words, chapter: str, players: int, at: Territory) -> str:
    return words(f"place.{terrain(pack, chapter, players, at)}", at=at)


def colours(clan: str) -> str:
    """The key of a side's name, picture and frame. The Elves are the side without a clan."""
    return clan or "elves"


def figure(pack: Pack, clan: str, squad: int) -> str:
    """The key of a squad's name and picture."""
    return pack.sheet(clan).ids[squad] if squad in TYPES else SQUADS[squad]


def unit_name(game: Realm, words: Words, side: SideId, squad: int, count: int = 1) -> str:
    return words(f"unit.{figure(game.pack, game.sides[side].clan, squad)}", n=count)


def type_name(game: Realm, words: Words, side: SideId, kind: Kind) -> str:
    """All the units of a type."""
    return unit_name(game, words, side, kind, count=2)


@remembered
def counted(pack: Pack, words: Words, clan: str, counts: tuple[int, ...]) -> tuple[str, ...]:
    """Such as "3 Raiders", for each squad that is there."""
    figures = ((figure(pack, clan, squad), count) for squad, count in enumerate(counts) if count)
    return tuple(
        words(f"one.{name}") if f"one.{name}" in words else f"{count} {words(f'unit.{name}', n=count)}"
        for name, count in figures
    )


def troops_name(game: Realm, words: Words, side: SideId, counts: Sequence[int]) -> tuple[str, ...]:
    return counted(game.pack, words, game.sides[side].clan, tuple(counts))
