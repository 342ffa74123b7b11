"""Export then import changes nothing."""

import csv as csv_module
import unicodedata
from codecs import BOM_UTF8
from dataclasses import replace
from io import BytesIO, StringIO
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from msgspec import inspect
from openpyxl import load_workbook
from openpyxl.drawing.image import Image

from tablee.games import boxes
from tablee.kit.content import Look
from tablee.kit.spelling import fold
from tablee.kit.words import LANGUAGES, catalogue
from tablee.packs import PackError, Upload, builtin, csv_files, edit, read, write
from tablee.packs.edition import key_type, merged, row_type
from tablee.packs.pictures import kept_form
from tablee.packs.problems import LOCALE
from tablee.packs.sheets.guide import phrases_in
from tablee.packs.sheets.schema import all_sheets
from tests.packs.files import CLASH, clash, photo, saved
from tests.packs.strategies import HOSTILE, NAMES, values

FORMS = [("en", "xlsx"), ("fr", "xlsx"), ("en", "zip"), ("fr", "zip")]


def back(edition, language, form):
    """Random rows make no sense, but they must still be read as they were."""
    try:
        return read(Upload(f"mine.{form}", write(edition, language, form)), language)
    except PackError as error:
        if error.edition is None:
            raise
        return error.edition


@pytest.mark.parametrize(("game", "language"), list(zip(boxes(), LANGUAGES * 2, strict=True)))
def test_a_built_in_pack_comes_back_the_same(game, language):
    other = "fr" if language == "en" else "en"
    for edition in (back(builtin(game), language, "xlsx"), back(builtin(game), other, "zip")):
        assert (edition.game, edition.changes(), edition.notes) == (game, {}, ())
        assert edition.checksum == builtin(game).checksum


@pytest.mark.parametrize("game", boxes())
@settings(max_examples=4, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
@given(data=st.data(), language=st.sampled_from(LANGUAGES))
def test_any_rows_come_back_the_same(game, data, language):
    base, rows = builtin(game), {}
    for table in base.contents.own_tables:
        any_row = values(inspect.type_info(row_type(base.pack, table.id)), st.sampled_from(["zig", "9z"]))
        first, *others = base.pack.rows(table.id)
        rows[table.id] = {first: data.draw(any_row)} | dict.fromkeys(others[:1])
        if key_type(base.pack, table.id) is str:
            rows[table.id] |= {"zz": data.draw(any_row), "aa": rows[table.id][first]}
    edition = replace(base, pack=merged(base, rows, {}))
    again = back(edition, language, "zip")
    for table in rows:
        assert list(again.pack.rows(table).items()) == list(edition.pack.rows(table).items())


@settings(max_examples=3, phases=[Phase.generate])
@given(st.lists(NAMES.map(lambda name: unicodedata.normalize("NFC", name)), min_size=17, max_size=17))
def test_any_names_come_back_the_same(names):
    base = builtin(CLASH)
    looks = {
        id: Look(text_fr=name)
        for id, name in zip(base.pack.equipment, [*HOSTILE, *names], strict=False)
        if name
    }
    edition = replace(base, pack=merged(base, {}, {"equipment": looks}))
    for language, form in FORMS[1:3]:
        assert back(edition, language, form).pack.looks == {"equipment": looks}


@pytest.fixture(scope="module")
def mine():
    """Something of each kind: added, changed, removed, renamed, pictured, and a made scenario."""
    base = builtin(CLASH)
    checksum, picture = kept_form(photo())
    rows = {
        "equipment": {
            "zweihander": {"slot": "weapon", "price": 3},
            "axe": {"slot": "weapon", "price": 1},
            "sling": None,
        },
        "tiles": {"T1": base.pack.tiles["T2"]},
        "scenarios": {"duel": {"base": "2"}},
    }
    looks = {"equipment": {"axe": {"name_en": "=1+1", "photo": checksum}, "maul": {"source": "printed"}}}
    return edit(base, rows, "en", {checksum: picture}, looks=looks)


@pytest.mark.parametrize(("language", "form"), FORMS)
def test_an_owners_pack_comes_back_with_its_order_and_its_photos(mine, language, form):
    again = back(mine, language, form)
    assert again.checksum == mine.checksum != builtin(CLASH).checksum
    assert list(again.pack.equipment)[-2:] == ["zweihander", "axe"]
    assert "sling" not in again.pack.equipment
    assert again.pack.look("equipment", "axe").name_en == "=1+1"
    assert again.pictures == mine.pictures


def test_an_exported_csv_file_tells_a_spreadsheet_that_it_is_utf_8(mine):
    starts = {data[:3] for name, data in csv_files(mine, "fr").items() if name.endswith(".csv")}
    assert starts == {BOM_UTF8}


def test_no_cell_of_an_export_is_a_formula(mine):
    book = load_workbook(BytesIO(write(mine, "en", "xlsx")))
    cells = [cell for sheet in book for row in sheet.iter_rows() for cell in row]
    assert {cell.data_type for cell in cells} == {"s", "n"}
    assert [cell.number_format for cell in cells if cell.value == "=1+1"] == ["@"]
    texts = (
        data.decode("utf-8-sig") for name, data in csv_files(mine, "en").items() if name.endswith(".csv")
    )
    cells = [cell for text in texts for row in csv_module.reader(StringIO(text)) for cell in row]
    assert "'=1+1" in cells
    assert all(cell[1:].isdecimal() for cell in cells if cell.startswith(("=", "+", "-", "@")))


def test_a_workbook_guides_whoever_fills_it():
    sheet = load_workbook(BytesIO(write(builtin(CLASH), "fr", "xlsx")))["Équipement"]
    letters = {cell.value: cell.column_letter for cell in sheet[1]}
    rules = {str(rule.sqref).partition("2")[0]: rule for rule in sheet.data_validations.dataValidation}
    assert sheet.freeze_panes == "B2"
    assert rules[letters["Origine"]].formula1 == '"imprimé,maison"'
    assert (rules[letters["Prix"]].formula1, rules[letters["Prix"]].formula2) == ("0", "99")
    assert sheet.column_dimensions[letters["Identifiant"]].number_format == "@"


def test_a_picture_inserted_in_the_workbook_goes_on_the_card_that_names_it():
    book = load_workbook(BytesIO(write(builtin(CLASH), "en", "xlsx")))
    book["Photos"]["A2"] = "My sling"
    book["Photos"].add_image(Image(BytesIO(photo("blue"))), "B2")
    column = [cell.value for cell in book["Equipment"][1]].index("Photo")
    next(row for row in book["Equipment"] if row[0].value == "sling")[column].value = "my sling"
    edition = clash(saved(book))
    assert edition.pictures == dict([kept_form(photo("blue"))])
    assert [edition.pack.look("equipment", "sling").photo] == list(edition.pictures)


def test_a_workbook_that_libreoffice_saved_again_is_read():
    # Two sheets of an export, in which the price of the sling became `=2+3` and the maul got a photo.
    edition = read(Path(__file__).with_name("libreoffice.xlsx"), "en")
    assert edition.pack.equipment["sling"].price == 5
    assert edition.pack.equipment["javelins"].hourglasses == -1
    assert edition.pack.look("equipment", "maul") == Look(name_en="=1+1", photo=kept_form(photo())[0])


@pytest.mark.parametrize("game", boxes())
def test_no_two_sheets_columns_or_words_could_be_taken_for_each_other(game):
    sheets = list(all_sheets(game))
    names = [fold(name) for sheet in sheets for name in set(map(fold, sheet.label.values()))]
    assert len(set(names)) == len(names)
    lexicons = [sheet.lexicon for sheet in sheets]
    notations = [column.notation for sheet in sheets for column in sheet.columns]
    lexicons += [phrase.lexicon for notation in notations for phrase in phrases_in(notation)]
    lexicons += [notation.lexicon for notation in notations if hasattr(notation, "lexicon")]
    for lexicon in lexicons:
        for thing, label in lexicon.labels.items():
            assert [lexicon.find(name) for name in label.values()] == [thing, thing], label


def test_every_message_exists_in_both_languages():
    assert catalogue(LOCALE, "en").keys() == catalogue(LOCALE, "fr").keys()
