"""Files as people really save them give the same pack as a clean one."""

import pytest
from msgspec.structs import replace

from tablee.packs import builtin, limits, read
from tests.packs.files import CLASH, clash, csv, folder, photo, workbook

BUILTIN = builtin(CLASH).pack
CLEAN = (
    "Id,Name (French),Slot,Price,Hourglasses,Flies\n"
    "sling,Fronde d’été,weapon,7,-1,no\n"
    'cape,"Cape, ailée",armour,3,,yes\n'
)
SEMICOLONS = CLEAN.replace(",", ";").replace('"Cape; ailée"', "Cape, ailée")
SAVED = {
    "clean": CLEAN,
    "semicolons": SEMICOLONS,
    "tabs": SEMICOLONS.replace(";", "\t"),
    "decimal commas": SEMICOLONS.replace(";7;", ";7,0;").replace(";3;", ";3,00;"),
    "a byte order mark": CLEAN.encode("utf-8-sig"),
    "Windows-1252": SEMICOLONS.encode("cp1252"),
    "UTF-16": SEMICOLONS.replace(";", "\t").encode("utf-16"),
    "big-endian UTF-16": f"\ufeff{CLEAN}".encode("utf-16-be"),
    "Windows line endings": CLEAN.replace("\n", "\r\n"),
    "old Mac line endings": CLEAN.replace("\n", "\r").rstrip(),
    "a title": f"My cards, as I own them, 2024\n\nId\n{SEMICOLONS}",
    "a separator line": f"sep=;\n{SEMICOLONS}",
    "empty rows": CLEAN.replace("\n", "\n\n,,,,,\n"),
    "headers again": CLEAN.replace("cape,", f"{CLEAN.splitlines()[0]}\ncape,"),
    "stray spaces": SEMICOLONS.replace(";", " ;\xa0")
    .replace("Cape, ailée", '"Cape,  ailée"')
    .replace('\xa0"', ' "'),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "other columns, in another order": (
        "Mine;Flies;Price;;Id;Slot;Hourglasses;Name (French)\n"
        "bent;no;7;;sling;weapon;-1;Fronde d’été\n"
        ";yes;3;;cape;armour;;Cape, ailée\n"
    ),
    "any case": CLEAN.replace("Id,Name", "ID,name").replace("sling", "SLING").replace("weapon", "Weapon"),
    "French": (
        "Identifiant;Nom (français);Emplacement;Prix;sabliers;VOLE\n"
        "sling;Fronde d’été;arme;7;−1;non\n"
        "cape;Cape, ailée;armure;3;;VRAI\n"
    ),
}


def assert_is_the_pack(edition):
    assert edition.changes() == {"equipment": {"sling": "changed", "cape": "added"}}
    sling, cape = edition.pack.equipment["sling"], edition.pack.equipment["cape"]
    assert sling == replace(BUILTIN.equipment["sling"], price=7, hourglasses=-1)
    assert (cape.slot, cape.price, cape.flies, cape.copies) == ("armour", 3, True, 1)
    assert [look.name_fr for look in edition.pack.looks["equipment"].values()] == [
        "Fronde d’été",
        "Cape, ailée",
    ]


@pytest.mark.parametrize("form", SAVED)
def test_a_csv_file(form):
    assert_is_the_pack(clash(csv(SAVED[form])))


def test_a_workbook_with_numbers_truth_values_and_a_title():
    rows = [
        ["Mes cartes"],
        [],
        [None, "id", "Name (French)", "slot", "price", "hourglasses", "flies"],
        [None, " sling", "Fronde d’été", "weapon", 7.0, "-1", False],
        [None, "cape", "Cape, ailée", "armour", 3, None, True],
    ]
    assert_is_the_pack(clash(workbook({"ÉQUIPEMENT": rows})))


def test_a_lone_sheet_tells_its_game_and_its_table_by_its_headers_and_ids():
    edition = read(csv(CLEAN, "Book1 - Feuille 1.csv"), "en")
    assert (edition.game, edition.name) == (CLASH, "Book1 - Feuille 1")
    assert_is_the_pack(edition)


def test_a_zip_may_hold_a_folder_and_what_the_system_left_there():
    files = {"mine/equipment.csv": CLEAN, "__MACOSX/mine/._equipment.csv": b"\0\5", "mine/Thumbs.db": b"\0"}
    assert_is_the_pack(clash(folder(files)))


def test_a_folder_may_be_kept_under_version_control(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOST_FILES", 2)
    (tmp_path / "mine/.git").mkdir(parents=True)
    for name in ("equipment.csv", ".git/HEAD", ".git/config", ".git/index"):
        (tmp_path / "mine" / name).write_text(CLEAN, encoding="utf-8")
    assert_is_the_pack(clash(tmp_path / "mine"))


def test_a_reference_takes_the_letter_case_of_its_row():
    edition = clash(csv("Id,No.,Tile\nn2,1,t1\n", "Layouts - Tiles.csv"))
    first, second = BUILTIN.layouts["N2"].tiles
    assert edition.pack.layouts["N2"].tiles == (replace(first, tile="T1"), second)


def test_a_sheet_of_settings_may_hold_only_some():
    edition = clash(csv("Valeur;Réglage\n9;starting gold\n", "rules.csv"))
    assert edition.pack.figures == replace(BUILTIN.figures, starting_gold=9)


@pytest.mark.parametrize("truth", ["FAUX", "FALSE"])
def test_a_name_that_a_spreadsheet_took_for_a_truth_value_is_kept(truth):
    edition = read(csv(f"Id,Name (French)\nscythe,{truth}", "Abilities.csv"), "en", game="kingdom-rush")
    assert edition.changes() == {}


def test_sorting_a_sheet_changes_nothing():
    rows = "".join(f"{id},{card.price}\n" for id, card in sorted(BUILTIN.equipment.items()))
    assert clash(csv(f"Id,Price\n{rows}")).checksum == builtin(CLASH).checksum


def test_a_row_is_removed_by_its_column_and_one_merely_deleted_gets_a_note():
    rows = "".join(f"{id},{'oui' * (id == 'maul')}\n" for id in BUILTIN.equipment if id != "sling")
    edition = clash(csv(f"Id,Remove\n{rows}"))
    assert edition.changes() == {"equipment": {"maul": "removed"}}
    assert [note.message.partition(".")[0] for note in edition.notes] == ["The sheet lacks sling"]


def test_extra_sheets_and_columns_get_a_note():
    edition = clash(folder({"Equipment.csv": "Id,Price,Bought at\nsling,1,Paris", "Shopping.csv": "milk"}))
    assert [(note.sheet, note.cell) for note in edition.notes] == [("Equipment", "C1"), ("Shopping", "")]


def test_a_made_scenario_starts_as_a_copy_of_its_base():
    files = {"Scenarios.csv": "Id,Based on\nduel,6\ntwin,3", "Set-ups.csv": "Id,Starting gold\nduel,20"}
    setups = clash(folder(files)).pack.setups
    assert setups["duel"] == replace(BUILTIN.setups["6"], starting_gold=20)
    assert setups["twin"] == BUILTIN.setups["3"]


def test_a_photo_in_the_folder_loses_its_metadata():
    picture = photo(form="JPEG", comment=b"taken at home")
    edition = clash(folder({"Equipment.csv": "Id,Photo\nsling,C:\\me\\IMG.JPG", "photos/img.jpg": picture}))
    kept = edition.pictures[edition.pack.look("equipment", "sling").photo]
    assert b"taken at home" in picture
    assert b"taken at home" not in kept
