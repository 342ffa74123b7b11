"""Each problem has its place and its fix, and they come all at once."""

from datetime import date

import pytest

from tablee.packs import PackError, Upload, builtin, edit, limits, read
from tablee.packs.files import zipped
from tests.packs.files import CLASH, csv, folder, photo, problem, problems, workbook


def test_slips_and_faults_of_meaning_come_together_each_at_its_cell():
    found = problems(
        folder(
            {
                "Equipment.csv": "Mine\nId,Slot,Copies\nsling,wepon,1000000000\n\nmaul,arme,2\nmaul,arme,3",
                "Layouts - Tiles.csv": "Id,No.,Tile\nN3,1,T1\nN3,3,T44",
                "Rules.csv": "Setting,Value\nMarket cards,6\nWound faces,7",
            }
        )
    )
    assert {(each.sheet, each.row, each.column, each.cell) for each in found} == {
        ("Equipment", 3, "Slot", "B3"),
        ("Equipment", 3, "Copies", "C3"),
        ("Equipment", 6, "Id", "A6"),
        ("Layouts - Tiles", 3, "Tile", "C3"),
        ("Rules", 3, "Wound faces", "B3"),
    }
    told = {each.column: each.message for each in found}
    assert "Did you mean “weapon”?" in told["Slot"]
    assert "from 1 to 99" in told["Copies"]
    assert "at row 5" in told["Id"]
    assert "T4" in told["Tile"].replace("T44", "")


def test_the_error_reads_in_french():
    with pytest.raises(PackError) as refusal:
        read(csv("Id;Prix\nsling;cher"), "fr", game=CLASH)
    assert str(refusal.value).replace("\xa0", " ") == (
        "Equipment, ligne 2, sling, colonne « Prix » (B2) : "
        "« cher » ne convient pas. Écrivez un nombre entier de 0 à 99."
    )


def test_a_fault_in_a_row_that_the_file_lacks_names_its_sheet_and_its_id():
    found = problem(csv("Id,Remove\nraider,yes", "Units.csv"))
    assert (found.sheet, found.row, found.id, found.column) == ("Clans", None, "godleif", "Units: type I")


def test_a_row_that_cannot_be_read_is_not_also_called_missing():
    files = {"Units.csv": "Id,Move,Health,Figures\nimp,fast,1,9", "Clans.csv": "Id,Units: type I\ntomb,imp"}
    assert problem(folder(files)).cell == "B2"


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (date(2003, 2, 1), "into a date or a time (2003-02-01)"),
        (1.2, "the decimal number 1.2"),
        ("#REF!", "the spreadsheet’s error #REF!"),
        ("=A1+1", "The formula =A1+1 was saved without its value"),
    ],
)
def test_a_cell_that_the_spreadsheet_mangled(value, cause):
    found = problem(workbook({"Tiles": [["Id", "Inner boulders"], ["T1", value]]}))
    assert found.cell == "B2"
    assert cause in found.message


@pytest.mark.parametrize(
    ("file", "told"),
    [
        (csv("Id,Prise\nsling,1"), "No column has this header"),
        (csv("Id,Price,Prix\nsling,1,2"), "there twice"),
        (csv("Name,Price\nsling,1"), "headers was not found"),
        (csv("Id,Price\nslng,1"), "Did you mean “sling”?"),
        (csv("Id,Price\n,1"), "cannot be empty"),
        (csv("Id,Price\nsling,#VALEUR!"), "error #VALEUR!"),
        (csv("Id,Name (English)\nsling,Sling, long"), "more cells than there are headers"),
        (csv('Id,Name (English)\nsling,"Sling\nmaul,Maul'), "row 2 has a quotation mark"),
        (workbook({"Equipment": [["Id", "Name (French)"], ["sling", False]]}), "the truth value FALSE"),
        (csv("Id,Photo\nsling,lost.jpg"), "no picture called “lost.jpg”"),
        (csv("Id,No.,Tile\nN22,1,T1", "Layouts - Tiles.csv"), "Did you mean “N2”?"),
        (csv("Id,No.,Remove\nN2,1,x\nN2,2,x", "Layouts - Tiles.csv"), "at least 1 row"),
        (csv("a,b", "Equipement 2.csv"), "No sheet has this name"),
        (csv(""), "No sheet of a pack was found"),
        (csv(photo()), "is not text"),
        (folder({"Equipment.csv": "Id,Photo\nsling,a.png", "a.png": photo()[:60]}), "it is damaged"),
        (folder({"Help.csv": "Tablée pack,euthia"}), "This pack is for euthia"),
        (folder({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}), "Save it as .xlsx"),
        (Upload("cut.xlsx", workbook({}).data[:500]), "cut.xlsx is damaged"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_slip_is_named_with_its_fix(file, told):
    assert told in problem(file).message
    assert told not in problem(file, "fr").message


def test_sheets_that_fit_two_games_ask_which():
    assert "--game" in problem(csv("Id,Based on\nmine,1", "Scenarios.csv"), game=None).message


def test_a_workbook_that_declares_xml_entities_is_refused():
    bomb = b'<!DOCTYPE x [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><Types>&b;</Types>'
    assert "is damaged" in problem(Upload("bomb.xlsx", zipped({"[Content_Types].xml": bomb}))).message


@pytest.mark.parametrize(
    ("limit", "files", "told"),
    [
        ("MOST_BYTES", {"a.png": bytes(10_000)}, "packed or unpacked"),
        ("MOST_SHEET_BYTES", {"xl/sheet1.xml": bytes(10_000)}, "The sheets are over the limit"),
        ("MOST_ROWS", {"a.csv": "x\n" * 600, "b.csv": "x\n" * 401}, "more than 1000 rows"),
        ("MOST_COLUMNS", {"a.csv": "x," * 1001}, "more than 1000 columns"),
        ("MOST_PICTURES", {f"{n}.png": "" for n in range(1001)}, "more than 1000 pictures"),
        ("MOST_FILES", {f"{n}": "" for n in range(1001)}, "more than 1000 files"),
        ("MOST_SHEETS", {f"{n}.csv": "" for n in range(1001)}, "more than 1000 sheets"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_limits(monkeypatch, limit, files, told):
    monkeypatch.setattr(limits, limit, 1000)
    assert told in problem(folder(files)).message


def test_a_flood_of_problems_is_cut_short():
    found = problems(csv("Id,Price\n" + "sling,1\n" * 600))
    assert len(found) == 501
    assert "too many problems" in found[-1].message


def test_an_edited_row_meets_the_same_checks():
    rows = {"equipment": {"sling": {"slot": "hat"}}, "tile": {"T1": None}, "figures": {"": None}}
    with pytest.raises(PackError) as refusal:
        edit(builtin(CLASH), rows, "en")
    assert [each.table for each in refusal.value.problems] == ["equipment", "tile", "figures"]
    assert refusal.value.edition is None

    with pytest.raises(PackError) as refusal:
        edit(builtin(CLASH), {"units": {"raider": None}}, "en")
    assert [(each.id, each.field) for each in refusal.value.problems] == [("godleif", ("units", 0))]
    assert "raider" not in refusal.value.edition.pack.units
