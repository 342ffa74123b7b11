import json
from dataclasses import replace

import pytest

import tablee
from tablee.packs import NoSuchPackError, PackError, PackExistsError, Problem
from tests.packs.files import CLASH, clash, csv, folder, photo

FILES = {
    "Equipment.csv": "Id,Slot,Price,Photo,Remove\nsling,weapon,9,a.png,\nmaul,,,,yes\ncape,armour,1,,",
    "Scenarios.csv": "Id,Based on\nduel,2",
    "Set-ups.csv": "Id,Starting gold\nduel,20",
    "a.png": photo(),
}
MINE = replace(clash(folder(FILES)), name="Ma boîte")
OTHER = replace(clash(csv("Id,Price\nsling,1")), name="MA BOÎTE")


def test_an_installed_pack_is_listed_and_comes_back_whole(library):
    library.install(MINE, "en")
    (listing,) = library.list()
    assert (listing.name, listing.added, listing.changed, listing.removed) == ("Ma boîte", 3, 1, 1)
    assert listing.scenarios == ("clash-of-rage/duel",)
    assert library.get("ma boîte").checksum == MINE.checksum
    assert dict(library.pictures) == MINE.pictures


def test_a_pack_is_replaced_only_when_asked(library):
    library.install(MINE, "en")
    with pytest.raises(PackExistsError):
        library.install(OTHER, "en")
    assert library.get(MINE.name).checksum == MINE.checksum
    library.install(OTHER, "en", replace=True)
    assert [each.checksum for each in library.list()] == [OTHER.checksum]


def test_a_pack_that_the_bots_refuse_leaves_no_trace(library, monkeypatch):
    def refuse(edition, language):
        raise PackError([Problem("It broke down.")], language)

    monkeypatch.setattr("tablee.packs.library.vouch", refuse)
    with pytest.raises(PackError, match="broke down"):
        library.install(MINE, "en")
    assert not library.folder.exists()


def test_a_full_disk_keeps_the_old_pack(library, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    library.install(MINE, "en")
    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(tablee.TableeError, match="No space left"):
        library.install(OTHER, "en", replace=True)
    assert [each.checksum for each in library.list()] == [MINE.checksum]


def test_a_game_keeps_its_pack_and_its_photos_after_the_pack_is_removed(library):
    library.install(MINE, "en")
    save = tablee.new_match("clash-of-rage/duel", seed=1, pack="Ma boîte").save()
    library.remove("Ma boîte")
    pack = tablee.load(save).game.pack
    assert (pack.name, pack.equipment["sling"].price, pack.setups["2"].starting_gold) == ("Ma boîte", 9, 20)
    assert library.picture(pack.look("equipment", "sling").photo)
    with pytest.raises(NoSuchPackError):
        tablee.new_match("clash-of-rage/2", pack="Ma boîte")


def test_a_match_takes_a_file_too(library, tmp_path):
    (file := tmp_path / "Equipment.csv").write_text("Id,Price\nsling,9")
    for pack in (file, str(file)):
        assert tablee.new_match("clash-of-rage/1", pack=pack).game.pack.equipment["sling"].price == 9


@pytest.mark.parametrize(
    ("scenario", "pack", "told"),
    [
        ("euthia/1", "Ma boîte", "is for clash-of-rage"),
        ("clash-of-rage/dual", "Ma boîte", "Did you mean 'clash-of-rage/duel'"),
        ("clash-of-rage/1", "Ma boite", "Did you mean “Ma boîte”"),
        ("clash-of-rage/1", "lost.xlsx", "no file or folder lost.xlsx"),
        ("clash-of-rage/1", 3, "by its name or by its file's path"),
    ],
)
def test_a_wrong_pack_for_a_match(library, scenario, pack, told):
    library.install(MINE, "en")
    with pytest.raises(tablee.TableeError, match=told):
        tablee.new_match(scenario, pack=pack)


def test_a_name_is_never_a_path(library):
    library.install(replace(OTHER, name="../../etc/x"), "en")
    library.rename("../../etc/x", "龍")
    assert [each.name for each in library.list()] == ["龍"]
    assert [path.parent for path in library.folder.parents[1].rglob("*.json")] == [library.folder]
    assert library.picture("../etcx-1") is None
    for name in ("", " a", "a" * 61, CLASH):
        with pytest.raises(PackError, match="Give the pack a name"):
            library.install(replace(OTHER, name=name), "en")


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda stored: json.dumps(stored)[:40], "cannot be opened"),
        (lambda stored: json.dumps(stored | {"format": 2}), "newer Tablée"),
        (lambda stored: json.dumps(stored | {"rows": {"units": {"raider": None}}}), "no longer fits"),
    ],
)
def test_a_pack_that_cannot_be_played_is_listed_with_the_cause_and_can_be_removed(library, spoil, told):
    library.install(OTHER, "en")
    (path,) = library.folder.glob("*.json")
    path.write_text(spoil(json.loads(path.read_bytes())))
    (listing,) = library.list()
    assert told in listing.fault
    library.remove(listing.name)
    assert library.list() == []
