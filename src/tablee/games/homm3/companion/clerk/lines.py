"""The table's events as lines of the companion's log, in the table's words unless it has its own."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tablee.engine.events import Event, Value
from tablee.games.homm3.companion.book import Book
from tablee.games.homm3.companion.naming import amount
from tablee.games.homm3.display.names import cell_ids, spoken
from tablee.games.homm3.pack import Resources
from tablee.games.homm3.rules.resources import RESOURCES
from tablee.games.homm3.state import NO_UNIT, OFF_BOARD, Heroes
from tablee.kit.companion import Text, quoted, text
from tablee.kit.words import catalogue

_LOCALE = Path(__file__).parents[2] / "locale"
_SILENT = ("you_drew", "exploded", "loot_rolled", "loot_rerolled", "penalty", "deck_rebuilt")


def has_message(key: str) -> bool:
    return key in catalogue(_LOCALE, "en")


def line_for(book: Book, event: Event) -> Text | None:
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


def _variant(table: Heroes, facts: Mapping[str, Any]) -> str:
    if facts.get("units") == ():
        return "alone"
    if "unit" in facts and table.units[facts["unit"]].hex != OFF_BOARD and table.units[facts["unit"]].damage:
        return "damaged"
    return str(facts.get("kind") or ("negative" if facts.get("n", 0) < 0 else ""))


def _arguments(table: Heroes, facts: Mapping[str, Any]) -> dict[str, Value]:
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
