"""Units, cards and amounts, as the phone names them."""

from collections.abc import Iterable

from tablee.games.homm3.companion.book import Book
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.ids import spoken
from tablee.games.homm3.pack import Pack, Resources
from tablee.games.homm3.rules.resources import amounts
from tablee.games.homm3.rules.units import side_name
from tablee.games.homm3.state import NO_UNIT, Unit, UnitId
from tablee.kit.companion import Answer, Text, Wording, quoted, text


def sign(name: str) -> str:
    return icon("sign", name)


def named(pack: Pack, table: str, id: str, detail: Wording = "") -> Answer:
    """Of anything whose name and picture go by its id."""
    return Answer(text(f"{table}.{id}"), icon(table, id, pack), detail=detail)


def side_title(book: Book, seat: int) -> Text:
    return text("companion.seat", seat=seat) if seat in book.seats else text("neutrals.name")


def about(key: str, unit: Unit, /, **args: int | str) -> Text:
    return text(key, unit=spoken(unit), **args)


def unit_answer(book: Book, unit: Unit) -> Answer:
    detail = text(f"side.{side_name(book.table, unit)}")
    return Answer(
        text(f"unit.{unit.card}"), icon("unit", unit.card, book.pack), book.player_at(unit.seat), detail
    )


def unit_answers(book: Book, units: Iterable[Unit], *, or_none: bool = False) -> dict[UnitId, Answer]:
    answers = {unit.id: unit_answer(book, unit) for unit in units}
    return answers | {NO_UNIT: Answer(text("keep.none"), sign("pass"))} if or_none else answers


def percent(chance: float) -> Text:
    return text("town.percent", n=round(chance * 100))


def amount(resources: Resources) -> tuple[str, ...]:
    """As an argument."""
    parts = [text(f"amount.{name}", n=n) for name, n in amounts(resources).items() if n]
    return tuple(map(quoted, parts or [text("amount.nothing")]))
