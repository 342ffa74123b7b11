"""The table's events as lines of the companion's log, in the table's words unless it has its own."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from tablee.engine.events import Event, Facts, Value
from tablee.games.homm3.companion.book import Book
from tablee.games.homm3.companion.naming import amount
from tablee.games.homm3.display.ids import cell_ids, spoken
from tablee.games.homm3.pack import Resources
from tablee.games.homm3.rules.aftermath import TRIBUTE
from tablee.games.homm3.rules.resources import RESOURCES
from tablee.games.homm3.state import NO_UNIT, OFF_BOARD, Heroes
from tablee.kit.companion import Text, quoted, text
from tablee.kit.words import catalogue

LOCALE = Path(__file__).parents[2] / "locale"
_SILENT = (
    *("you_drew", "exploded", "loot_rolled", "loot_rerolled", "deck_rebuilt"),
    *("attack_melee", "attack_shot", "extra_melee", "extra_shot", "retaliation_melee", "penalty", "hit"),
)
_PRINTED = {
    "combat_began": "H-86",
    "healed": "H-16",
    "die_ignored": "H-24",
    "die_changed": "H-1",
    "morale_returned": "H-54",
}
"""The table cites a ruling for these, but the line says only what is printed, and is no suggestion."""
_SUBJECTS = {"adventure_played": "adventure", "adventure_replayed": "adventure", "building_used": "building"}
"""The events that set a card's effect going, which may rest on a ruling."""


def has_message(key: str) -> bool:
    return key in catalogue(LOCALE, "en")


def lines_for(book: Book, events: Iterable[Event]) -> Iterator[tuple[Text, str]]:
    """Each with its rule. A phone has little room, so a blow's sum and its damage share a line."""
    blow: dict[str, Value] = {}
    for event in events:
        if event.key == "hit":
            blow = event.args
        elif event.key == "wounded" and (clash := book.table.clash):
            event = Event("wounded", "H-24", {**blow, "n": event.args["n"], "kind": clash.kind})
        if line := _line_for(book, event):
            yield line, _rule_for(book.table, event)
        if (kind := _SUBJECTS.get(event.key)) and has_message(key := f"ruling.{kind}.{event.args[kind]}"):
            yield text(key, ours=1), ""


def _rule_for(table: Heroes, event: Event) -> str:
    """Two printed rules rest on a ruling at their edges: a starting ability, and a purse that falls short."""
    if event.key == "set_aside" and table.adventure and not table.adventure.round:
        return "H-67"
    if event.key == "tribute_paid" and event.args["n"] != TRIBUTE:
        return "H-93"
    return _PRINTED.get(event.key, event.rule)


def _line_for(book: Book, event: Event) -> Text | None:
    table, facts = book.table, event.args
    if event.key in _SILENT or (event.key == "rolled" and facts["purpose"] == "attack"):
        return None
    if "seat" in facts and facts["seat"] not in book.seats:
        key = f"keep.neutrals.{event.key}"
        return Text(key, _arguments(table, facts)) if has_message(key) else None
    variant = _variant(table, facts)
    prefixes = ("keep.event", "town.event", "event") if table.adventure else ("keep.event", "event")
    keys = (f"{prefix}.{event.key}{suffix}" for prefix in prefixes for suffix in (f".{variant}", ""))
    return Text(next(filter(has_message, keys)), _arguments(table, facts))


def _variant(table: Heroes, facts: Facts) -> str:
    if facts.get("units") == ():
        return "alone"
    if "kind" in facts:
        return str(facts["kind"])
    if "unit" in facts:
        unit = table.units[facts["unit"]]
        return "damaged" if unit.damage and unit.hex != OFF_BOARD else ""
    return "negative" if facts.get("n", 0) < 0 else ""


def _arguments(table: Heroes, facts: Facts) -> dict[str, Value]:
    args = dict(facts)
    for name in ("unit", "target"):
        if facts.get(name, NO_UNIT) != NO_UNIT:
            args[name] = spoken(table.units[facts[name]])
    if "unit" in facts:
        args["damage"] = table.units[facts["unit"]].damage
    if "units" in facts:
        args["units"] = tuple(table.units[id].card for id in facts["units"])
    if "path" in facts:
        args["path"] = cell_ids(facts["path"])
    if "cause" in facts:
        args["cause"] = quoted(text(facts["cause"]))
    if "gold" in facts:
        args["amount"] = amount(Resources(*(facts[name] for name in RESOURCES)))
    if "resource" in facts and "n" in facts:
        args["amount"] = quoted(text(f"amount.{facts['resource']}", n=facts["n"]))
    if "trade" in facts:
        rate = table.pack.economy.trades[facts["trade"]]
        args["trade"] = quoted(text("phrase.trade", pay=amount(rate.pay), get=amount(rate.get)))
    return args
