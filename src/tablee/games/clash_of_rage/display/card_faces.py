"""The faces of the base game: clans, unit types, equipment and tactics."""

from collections.abc import Iterator

from tablee.games.clash_of_rage.display.icons import icon, stat
from tablee.games.clash_of_rage.display.names import colours, counted, figure
from tablee.games.clash_of_rage.display.signs import provenance, value_stats, values_text
from tablee.games.clash_of_rage.pack import Pack, Values
from tablee.games.clash_of_rage.rules.tactics import units_on
from tablee.games.clash_of_rage.tables import CLANS, ELVES, EQUIPMENT, TACTICS, UNITS
from tablee.games.clash_of_rage.troops import SQUADS, TYPES, Kind
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note, Stat
from tablee.kit.words import Words


@remembered
def clan_face(pack: Pack, words: Words, clan: str) -> Face:
    key, sheet = colours(clan), pack.sheet(clan)
    table = CLANS if clan else ELVES
    style = (Note(words(f"clan.{key}.style")),) if f"clan.{key}.style" in words else ()
    return Face(
        words(f"clan.{key}"),
        icon("clan", key, pack),
        key,
        stats=tuple(_units(pack, words, id, pack.units[id].figures, "C-5") for id in sheet.ids),
        notes=table.own_notes(pack, words.language, clan) or style,
        footnotes=(
            *_roster(pack, words, clan),
            *provenance(pack, words, table, clan, "units", "C-5" if clan else "C-7"),
        ),
    )


def _roster(pack: Pack, words: Words, clan: str) -> Iterator[Note]:
    """Its unit types, without cards."""
    sheet = pack.sheet(clan)
    for id in sheet.ids:
        yield Note(values_text(pack, words, pack.units[id]), words(f"unit.{id}", n=1), icon("unit", id, pack))
    if extra := counted(pack, words, clan, sheet.extra_units):
        yield Note(words("clan.extra", troops=extra), rule="C-12")


def _units(pack: Pack, words: Words, name: str, count: int, rule: str) -> Stat:
    return Stat(icon("unit", name, pack), words(f"unit.{name}", n=count), str(count), rule=rule)


@remembered
def unit_face(pack: Pack, words: Words, clan: str, kind: Kind, values: Values) -> Face:
    name = figure(pack, clan, kind)
    return Face(
        words(f"unit.{name}", n=1),
        icon("unit", name, pack),
        colours(clan),
        words("unit.type", type=SQUADS[kind]),
        value_stats(pack, words, values),
        UNITS.own_notes(pack, words.language, name),
        footnotes=(
            Note(words("unit.slots"), rule="C-6"),
            *provenance(pack, words, UNITS, name, "units", "C-5"),
        ),
    )


@remembered
def equipment_face(pack: Pack, words: Words, card: str, *, for_sale: bool = False) -> Face:
    gear = pack.equipment[card]
    price = (stat(words, "price", gear.price, "C-18"),) if for_sale else ()
    worth = (
        Note(words("card.legendary"), rule="C-19")
        if gear.legendary
        else Note(words("card.ordinary", price=gear.price, n=gear.copies), rule="C-18")
    )
    return Face(
        words(f"card.{card}"),
        icon("card", card, pack),
        "legendary" if gear.legendary else gear.slot,
        words(f"slot.{gear.slot}{'.legendary' if gear.legendary else ''}"),
        (*price, *value_stats(pack, words, gear, added=True)),
        EQUIPMENT.own_notes(pack, words.language, card),
        footnotes=(worth, *provenance(pack, words, EQUIPMENT, card, "cards", "C-6")),
    )


@remembered
def tactic_face(pack: Pack, words: Words, clan: str, card: str) -> Face:
    tactic, troops = pack.tactics[card], units_on(pack, clan, card)
    units = (
        _units(pack, words, figure(pack, clan, kind), troops[kind], "C-12") for kind in TYPES if troops[kind]
    )
    return Face(
        words(f"tactic.{card}"),
        icon("tactic", card, pack),
        "tactic",
        words("tactic.initiative", n=tactic.initiative[clan]),
        (
            stat(words, "initiative", tactic.initiative[clan], "C-11"),
            *units,
            stat(words, "gold", tactic.gold, "C-13"),
        ),
        TACTICS.own_notes(pack, words.language, card),
        footnotes=(
            Note(
                words("tactic.gives", troops=counted(pack, words, clan, troops), gold=tactic.gold),
                rule="C-12",
            ),
            *provenance(pack, words, TACTICS, card, "cards", "C-11"),
        ),
    )
