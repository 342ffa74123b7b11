"""The steps that every set-up sheet shares (H-77 to H-80, H-86, H-100)."""

from collections.abc import Iterable, Iterator

from tablee.engine.events import Value
from tablee.games.homm3.companion.book import Book
from tablee.games.homm3.companion.diagram import battlefield
from tablee.games.homm3.companion.naming import sign
from tablee.games.homm3.pack import builtin_pack
from tablee.games.homm3.scenarios.duel import Duel
from tablee.games.homm3.state import DEFENDER, Heroes
from tablee.kit.companion import Remark, Section, quoted, text


def sheet_step(key: str, rule: str, picture: str, /, **args: Value) -> Remark:
    return Remark(text(f"keep.sheet.{key}", **args), rule, icon=sign(picture))


def has_made_layout(table: Heroes) -> bool:
    """A pack's own is part of its scenario. Ours plays no part with the real box."""
    layout = table.pack.layouts.get(table.setup.layout)
    return layout is not None and layout not in builtin_pack().layouts.values()


def battle_section(book: Book, title: str, opening: Iterable[Remark] = ()) -> Section:
    table = book.table
    is_drawn = book.options.get("citadel") == "on" or has_made_layout(table)
    return Section(text(title), [*opening, *_battle_steps(book)], [battlefield(table)] * is_drawn)


def _battle_steps(book: Book) -> Iterator[Remark]:
    """From the bare board to the first activation."""
    first = quoted(
        text("keep.sheet.first" if isinstance(book.table.scenario, Duel) else "keep.sheet.attacker")
    )
    if has_made_layout(book.table):
        yield sheet_step("layout", "H-79", "obstacle")
    elif "citadel" not in book.options:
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
    yield sheet_step("cubes", "H-82", "cube")
