"""How to set the real box up for a classic combat (H-91, H-92, H-95 to H-97)."""

from collections import Counter
from collections.abc import Iterator

from tablee.games.homm3.army.army import NO_HERO, Army
from tablee.games.homm3.companion.book import Book
from tablee.games.homm3.companion.setup.armies import neutral_tiers
from tablee.games.homm3.companion.setup.steps import battle_section, sheet_step
from tablee.games.homm3.state import DEFENDER
from tablee.kit.companion import Remark, Section, Sheet, quoted, text


def _written(seat: int, army: Army) -> Iterator[Remark]:
    """What was given of it, less its cards, which are secret."""
    if army.hero not in ("", NO_HERO):
        key = "leader.level" if army.level else "leader"
        yield sheet_step(key, "H-92", "level", seat=seat, hero=army.hero, n=army.level or 0)
    if army.units:
        units = (text("keep.sheet.unit", unit=card, side=side) for card, side in army.units)
        yield sheet_step("army", "H-92", "army", seat=seat, units=tuple(map(quoted, units)))


def classic_sheet(book: Book) -> Sheet:
    table, options, armies = book.table, book.options, book.written_armies
    steps = [sheet_step("board", "H-43", "board"), sheet_step("as_they_stand", "H-91", "hand")]
    facts: dict[str, object] = {"most_units": table.scenario.most_units, "morale": options["morale"]}
    if options["morale"] == "decks":
        steps.append(sheet_step("classic_morale", "H-105", "morale"))
    if any(army.faction or army.units for army in armies):
        steps += [step for seat, army in enumerate(armies) for step in _written(seat, army)]
        facts["armies"] = [
            {"hero": army.hero or None, "level": army.level, "units": army.units} for army in armies
        ]
    if DEFENDER not in book.seats:
        steps += [
            sheet_step("unfought", "H-95", "victory", n=int(options["level"])),
            sheet_step("neutrals", "H-97", "draft", tiers=neutral_tiers(book)),
            sheet_step("no_limit", "H-96", "move"),
        ]
        facts |= {"level": int(options["level"]), "neutrals": Counter(neutral_tiers(book))}
    has_walls = options.get("citadel") == "on"
    if "citadel" in options:
        facts["walls"] = {id: wall.hexes for id, wall in book.pack.fortifications.items() if has_walls}
    battle = battle_section(book, "keep.sheet.battle")
    return Sheet([Section(text("keep.sheet.table"), steps), battle], facts)
