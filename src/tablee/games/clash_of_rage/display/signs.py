"""The small parts that most faces share."""

from collections.abc import Iterable, Sequence

from tablee.games.clash_of_rage.display.icons import icon, stat
from tablee.games.clash_of_rage.display.names import figure
from tablee.games.clash_of_rage.pack import Pack, Values
from tablee.games.clash_of_rage.rules.profiles import Force, Profile
from tablee.games.clash_of_rage.rules.wounds import AUTOMATON_HEALTH
from tablee.games.clash_of_rage.state import Realm, SideId
from tablee.games.clash_of_rage.troops import AUTOMATON, SQUADS, troops_of
from tablee.kit.content import Table
from tablee.kit.memory import remembered
from tablee.kit.scene import Note, Squad, Stat, ours
from tablee.kit.words import Words, capital, signed

VALUE_RULES = {
    "move": "C-20",
    "power": "C-28",
    "health": "C-31",
    "hourglasses": "C-26",
    "skulls": "C-29",
    "rerolls": "C-29",
    "shields": "C-29",
    "rage": "C-30",
    "flies": "C-22",
}


def provenance(pack: Pack, words: Words, table: Table, id: str, subject: str, rule: str) -> tuple[Note, ...]:
    """The same, for a row that its owner may have copied from the box."""
    return () if table.is_printed(id, pack) else (ours(words, subject, rule),)


def _values_in(values: Values) -> Iterable[tuple[str, int]]:
    return ((name, value) for name in VALUE_RULES if (value := getattr(values, name)))


@remembered
def value_stats(pack: Pack, words: Words, values: Values, *, added: bool = False) -> tuple[Stat, ...]:
    return tuple(
        stat(words, name, "" if name == "flies" else signed(value) if added else value, VALUE_RULES[name])
        for name, value in _values_in(values)
    )


@remembered
def values_text(pack: Pack, words: Words, values: Values, *, added: bool = False) -> str:
    return ", ".join(
        f"{words(f'value.{name}')}\N{NO-BREAK SPACE}{each.value}".strip()
        for (name, _), each in zip(
            _values_in(values), value_stats(pack, words, values, added=added), strict=True
        )
    )


@remembered
def army_stats(pack: Pack, words: Words, force: Force, health: int) -> tuple[Stat, ...]:
    icons = force._asdict()
    dice = stat(words, "dice", icons.pop("dice"), "C-28", most=pack.figures.most_dice)
    others = (stat(words, name, value, VALUE_RULES[name]) for name, value in icons.items() if value)
    return dice, stat(words, "total_health", health, "C-31"), *others


def total_health(profile: Profile, counts: Sequence[int]) -> int:
    return profile.health(troops_of(counts)) + AUTOMATON_HEALTH * counts[AUTOMATON]


def squads_of(game: Realm, words: Words, side: SideId, counts: Sequence[int]) -> tuple[Squad, ...]:
    return squads(game.pack, words, game.sides[side].clan, tuple(counts))


@remembered
def squads(pack: Pack, words: Words, clan: str, counts: tuple[int, ...]) -> tuple[Squad, ...]:
    return tuple(_squad(pack, words, clan, squad, count) for squad, count in enumerate(counts) if count)


def _squad(pack: Pack, words: Words, clan: str, squad: int, count: int) -> Squad:
    name = figure(pack, clan, squad)
    label = capital(words(f"unit.{name}", n=1))
    return Squad(SQUADS[squad], label, icon("unit", name, pack), count, squad >= AUTOMATON)


def unit_icon(game: Realm, side: SideId, squad: int) -> str:
    return icon("unit", figure(game.pack, game.sides[side].clan, squad), game.pack)
