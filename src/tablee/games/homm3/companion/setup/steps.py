"""The steps that every set-up sheet shares (H-77 to H-80, H-86, H-100)."""

from collections.abc import Iterator

from tablee.engine.events import Value
from tablee.games.homm3.companion.book import Book
from tablee.games.homm3.companion.naming import sign
from tablee.games.homm3.scenarios.duel import Duel
from tablee.games.homm3.state import DEFENDER
from tablee.kit.companion import Remark, quoted, text


def sheet_step(key: str, rule: str, picture: str, /, **args: Value) -> Remark:
    return Remark(text(f"keep.sheet.{key}", **args), rule, icon=sign(picture))


def battle_steps(book: Book) -> Iterator[Remark]:
    """From the bare board to the first activation."""
    first = quoted(
        text("keep.sheet.first" if isinstance(book.table.scenario, Duel) else "keep.sheet.attacker")
    )
    if "citadel" not in book.options:
        yield sheet_step("obstacles", "H-77", "obstacle", first=first)
    elif book.options["citadel"] == "on":
        yield sheet_step("walls", "H-100", "cover")
        yield sheet_step("tower", "H-102", "shoot")
        yield sheet_step("zones", "H-103", "board")
    else:
        yield sheet_step("no_walls", "H-101", "cover")
    yield sheet_step("deploy", "H-80", "army", first=first, n=book.table.scenario.most_units)
    if isinstance(book.table.scenario, Duel):
        yield sheet_step("first_zone", "H-80", "board")
    elif DEFENDER not in book.seats:
        yield sheet_step("for_neutrals", "H-99", "die")
    yield sheet_step("token", "H-86", "token", first=first)
