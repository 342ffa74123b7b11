"""The help sheet: how to edit a pack, its effect words, and what each sheet and column holds."""

from collections.abc import Iterator

from tablee.games import find_box
from tablee.kit.words import Language
from tablee.packs.edition import Edition
from tablee.packs.files.grids import Page
from tablee.packs.problems import words_in
from tablee.packs.sheets.layout import Column, Sheet, columns_of
from tablee.packs.sheets.phrases import Keyed, Phrase, Series
from tablee.packs.sheets.schema import all_sheets
from tablee.packs.sheets.values import Notation

STEPS = ("change", "add", "remove", "lines", "partial", "source", "lists", "photos", "scenarios", "import")
ICONS_A_ROW = 40


def help_page(edition: Edition, language: Language) -> Page:
    return Page(words_in(language)("sheet.help"), list(_rows(edition, language)), form="help")


def column_help(edition: Edition, column: Column, language: Language) -> str:
    words = words_in(language)
    parts = [column.help[language], column.notation.describe(words)]
    if column.path == ("photo",):
        parts.append(words("form.photo"))
    if column.refers:
        parts.append(words("form.refers", sheet=edition.contents.title(language, column.refers)))
    if column.vocabulary:
        parts.append(words("form.vocabulary", name=_vocabulary_name(edition, column.vocabulary, language)))
    return " ".join(filter(None, parts))


def _rows(edition: Edition, language: Language) -> Iterator[list[str]]:
    words, sheets = words_in(language), list(all_sheets(edition.game))
    # The id tells an import which game the file is for.
    yield [words("help.title"), edition.game, find_box(edition.game).words(language)("game.name")]
    yield from ([words(f"help.{step}")] for step in STEPS)
    yield from ([], [words("help.sheets"), "", ""])
    for sheet in sheets:
        parent = edition.contents.title(language, sheet.table)
        continues = words("help.continues", sheet=parent) if sheet.key else ""
        yield [sheet.label[language], "", f"{continues} {sheet.help[language]}".strip()]
    yield from _effects(edition, sheets, language)
    yield from _signs(edition, language)
    yield from _columns(edition, sheets, language)
    yield from ([], [words("help.icons"), "", ""])
    icons = edition.contents.icons
    yield from ([", ".join(icons[at : at + ICONS_A_ROW])] for at in range(0, len(icons), ICONS_A_ROW))


def _effects(edition: Edition, sheets: list[Sheet], language: Language) -> Iterator[list[str]]:
    words, contents = words_in(language), edition.contents
    for name in contents.vocabularies:
        yield from ([], [words("help.vocabulary"), "", _vocabulary_name(edition, name, language)])
        yield from (["", word, help] for word, help in contents.vocabulary(language, name).items())
    for phrase, place in _phrases(sheets, language):
        yield from ([], [words("help.phrase"), "", place])
        for term in phrase.terms.values():
            yield ["", term.label[language], f"{term.help[language]} {term.notation.describe(words)}".strip()]


def _signs(edition: Edition, language: Language) -> Iterator[list[str]]:
    contents, names = edition.contents, find_box(edition.game).words(language)
    for table in contents.own_tables:
        legends = (column.editor.signs for column in table.columns.values() if column.editor)
        for signs in filter(None, dict.fromkeys(legends)):
            yield from ([], [words_in(language)("help.signs"), "", contents.title(language, table.id)])
            yield from (["", sign.sign, names(sign.label)] for sign in signs)


def _columns(edition: Edition, sheets: list[Sheet], language: Language) -> Iterator[list[str]]:
    words = words_in(language)
    yield from ([], [words("help.columns"), "", ""])
    common = {
        column.label[language]: column.help[language]
        for sheet in sheets
        for column in (*sheet.keys, *sheet.looks.values(), sheet.remove)
        if column and column.help[language]
    }
    yield from ([words("help.any_sheet"), name, help] for name, help in common.items())
    # A sheet of settings has its help beside each.
    for sheet in (sheet for sheet in sheets if sheet.keys):
        for column in columns_of(sheet.shape):
            if help := column_help(edition, column, language):
                yield [sheet.label[language], column.label[language], help]


def _vocabulary_name(edition: Edition, name: str, language: Language) -> str:
    return edition.contents.header(language, "vocabulary", name)


def _phrases(sheets: list[Sheet], language: Language) -> Iterator[tuple[Phrase, str]]:
    """Each kind once, with the first column that takes it."""
    seen = set()
    for sheet in sheets:
        for column in sheet.columns:
            for phrase in phrases_in(column.notation):
                if phrase.kind not in seen:
                    seen.add(phrase.kind)
                    yield phrase, f"{sheet.label[language]}, {column.label[language]}"


def phrases_in(notation: Notation) -> Iterator[Phrase]:
    if isinstance(notation, Phrase):
        yield notation
        for term in notation.terms.values():
            yield from phrases_in(term.notation)
    elif isinstance(notation, Series | Keyed):
        yield from phrases_in(notation.item if isinstance(notation, Series) else notation.value)
