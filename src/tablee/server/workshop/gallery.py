"""A pack on the bench, as the page shows it: its tables, its rows' pictures and their forms."""

import logging
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import asdict

from tablee.engine.scenario import short_id
from tablee.games import boxes
from tablee.kit.content import SCENARIOS, Picture
from tablee.kit.content.names import spelt_out
from tablee.kit.scene import Face, Note
from tablee.kit.spelling import fold
from tablee.packs import Edition, builtin
from tablee.packs.edition import key_type
from tablee.server.schema.basics import Labelled
from tablee.server.workshop.bench import Bench, value_in
from tablee.server.workshop.edits import drawn_parts, ids_in
from tablee.server.workshop.inputs import Inputs
from tablee.server.workshop.schema import Difference, Exhibit, OpenPack, PackTable, RowForm, RowLink, RowState

MOST_FIGURES = 4
"""On the card of a row that the game does not draw."""

logger = logging.getLogger(__name__)


def overview(bench: Bench) -> OpenPack:
    box, pack, language = boxes()[bench.base.game], bench.edition.pack, bench.language
    contents, words = box.contents, box.words(language)
    tables = [
        PackTable(
            id,
            contents.title(language, id),
            contents.introduction(language, id),
            len(pack.rows(id)),
            _can_grow(bench, id),
        )
        for id in contents.tables
    ]
    bases = [
        Labelled(each.id, words(each.name_key))
        for each in box.scenarios
        if contents.page(contents.builtin(), short_id(each.id))
    ]
    return OpenPack(bench.summary, words("game.name"), tables, bases, bench.problems)


def exhibits(bench: Bench, table: str | None, query: str) -> list[Exhibit]:
    """Of one table or of all, removed rows included, those that hold every word of the query."""
    found = (
        each for id in ([table] if table else bench.base.contents.tables) for each in _exhibits(bench, id)
    )
    wanted = [fold(word) for word in query.split()]
    return [each for each in found if all(word in _searched(bench, each) for word in wanted)]


def row_state(bench: Bench, table: str, id: str) -> RowState:
    problems = [each for each in bench.problems if (each.table, each.id) == (table, id)]
    difference: Difference = bench.edition.changes().get(table, {}).get(id, "")
    return RowState(
        _exhibit(bench, table, id, difference), bench.value(table, id), bench.version(table, id), problems
    )


def row_form(bench: Bench, table: str, id: str) -> RowForm:
    edition = bench.edition
    inputs, described = Inputs(edition, table, bench.language), edition.contents.tables[table]
    has_ids, links = key_type(edition.pack, table) is not None, _links(bench, table, id)
    data = inputs.of_row()
    return RowForm(
        state=row_state(bench, table, id),
        # A scenario's other rows are copies of its base's, so it cannot take another.
        data=None if table == SCENARIOS and links else data,
        look=inputs.of_look(),
        built_in=value_in(builtin(edition.game), table, id),
        can_remove=has_ids and id not in described.needed and (table == SCENARIOS or not links),
        links=links,
    )


def _can_grow(bench: Bench, table: str) -> bool:
    """By copies of its rows. Scenarios are made otherwise."""
    is_open = not bench.base.contents.tables[table].closed and table != SCENARIOS
    return is_open and key_type(bench.base.pack, table) is not None


def _links(bench: Bench, table: str, id: str) -> list[RowLink]:
    """All the rows of the made scenario that this one belongs to, if any."""
    for made in bench.edition.pack.scenarios:
        links = list(_parts(bench, made)) if id.startswith(made) else []
        if len(links) > 1 and any((each.table, each.id) == (table, id) for each in links):
            return links
    return []


def _parts(bench: Bench, made: str) -> Iterator[RowLink]:
    contents, pack, language = bench.base.contents, bench.edition.pack, bench.language
    yield RowLink(SCENARIOS, made, contents.title(language, SCENARIOS))
    for table in contents.page(contents.builtin(), pack.scenarios[made].base):
        yield RowLink(table, made, contents.title(language, table))
        for field, target in drawn_parts(contents, table):
            for id in ids_in(getattr(pack.rows(table).get(made), field, ())):
                if id.startswith(f"{made}-"):
                    yield RowLink(
                        target, id, f"{contents.title(language, target)} · {id.removeprefix(f'{made}-')}"
                    )


def _exhibits(bench: Bench, table: str) -> Iterator[Exhibit]:
    changes, pack = bench.edition.changes().get(table, {}), bench.edition.pack
    for id in bench.base.contents.builtin().rows(table) | pack.rows(table):
        yield _exhibit(bench, table, id, changes.get(id, ""))


def _exhibit(bench: Bench, table: str, id: str, difference: Difference) -> Exhibit:
    edition = builtin(bench.base.game) if difference == "removed" else bench.edition
    source = edition.contents.full_look(edition.pack, table, id).source
    return Exhibit(table, id, _picture(bench, edition, table, id), source or "ours", difference)


def _picture(bench: Bench, edition: Edition, table: str, id: str) -> Picture:
    contents, language = edition.contents, bench.language
    try:
        if table in contents.pictures and id in edition.pack.rows(table):
            return contents.picture(edition.pack, language, table, id)
    except Exception:
        # A game draws only sound packs, and a draft may be anything.
        if not bench.problems:
            logger.exception("The row %s of %s cannot be drawn", id, table)
    look, row = contents.full_look(edition.pack, table, id), edition.pack.rows(table).get(id)
    notes = [
        Note(f" {figure}", contents.header(language, table, name))
        for name, value in (asdict(row) if isinstance(row, Struct) else {}).items()
        if (figure := _figure(value))
    ][:MOST_FIGURES]
    # A scenario's page goes by its name.
    named = contents.full_look(edition.pack, SCENARIOS, id) if contents.tables[table].page else look
    title = (
        named.name(language)
        or contents.caption(language, table, id)
        or spelt_out(id)
        or contents.title(language, table)
    )
    text = (Note(look.text(language)),) if look.text(language) else ()
    return Picture(Face(title, look.picture, "plain", notes=(*notes, *text)))


def _figure(value: object) -> str:
    numbers = value if isinstance(value, tuple) else (value,)
    return "/".join(map(str, numbers)) if all(type(each) is int for each in numbers) and any(numbers) else ""


def _searched(bench: Bench, exhibit: Exhibit) -> str:
    look = bench.base.contents.full_look(bench.edition.pack, exhibit.table, exhibit.id)
    texts = [exhibit.id, look.name_en, look.name_fr]
    for face in (exhibit.picture.face, *exhibit.picture.others):
        texts += (face.title, face.subtitle, *(f"{note.title} {note.text}" for note in face.notes))
    return " ".join(map(fold, texts))
