"""Listing, export and import of sittings."""

import json

import pytest

from tablee.engine.saves import FORMAT, seal, unseal
from tablee.games import boxes
from tests.server.harness import problem
from tests.server.phones import begin_sitting, host_of, import_sitting, picture


def listing(site, lang="en"):
    return site.http.get("/api/sittings", params={"lang": lang}, headers=site.owner).json()


@pytest.fixture(scope="module")
def file(site):
    host = begin_sitting(site, name="Friday")
    host.upload(picture(), tap="photo")
    host.enter("strike", 1, 4, id="blow")
    host.enter("deal")
    host.enter("photos.board", id="removal")
    return host.export()


def test_the_owner_lists_sittings_last_used_first(site, host):
    other = begin_sitting(site, name="Friday")
    host.enter("end_round:1")
    first, second, *_ = listing(site, "fr")
    assert (first["id"], first["names"], first["progress"]) == (host.sitting, ["Ana", "Joueur 2"], "Manche 2")
    assert (second["id"], second["name"], second["unreadable"]) == (other.sitting, "Friday", False)
    assert problem(site.http.get("/api/sittings")) == (401, "missing_key")
    assert problem(site.http.post("/api/sittings/import")) == (401, "missing_key")


def test_deleting_a_table_or_a_sitting_leaves_the_other_its_pack(site):
    host, table = begin_sitting(site), site.table()
    table.owner.ask("DELETE").raise_for_status()
    table = site.table()
    host.owner.ask("DELETE").raise_for_status()
    site.restart()
    assert (problem(host.ask("GET")), table.host.state()["revision"]) == ((404, "no_such_sitting"), 0)


def test_an_imported_sitting_goes_on_with_its_secrets_photos_and_undo(site, file):
    copy = host_of(site, import_sitting(site, file))
    assert (copy.export(), copy.read()["name"]) == (file, "Friday")
    role = copy.claim(0).read()["log"]["entries"][2]["lines"]
    for entry in ("removal", "blow"):
        copy.undo(entry).raise_for_status()
    assert copy.value("health") == 9
    assert copy.ask("GET", f"/photos/{copy.value('photos.board')}").status_code == 200
    assert role[0]["text"].split()[-1] == json.loads(copy.export())["notebook"]["roles"][0][0][0]


def test_a_file_may_be_reindented_and_stored_again_by_windows(site, file):
    text = json.dumps(json.loads(file), indent=2).replace("\n", "\r\n")
    assert host_of(site, import_sitting(site, text.encode("utf-16"))).export() == file


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: b"", "it is empty"),
        (lambda file: file[:-40], "it is damaged"),
        (lambda file: picture(), "not a Tablée save"),
        (lambda file: file.replace(b'"health":6', b'"health":7'), "checksum"),
        (lambda file: seal(unseal(file), FORMAT + 1), "newer Tablée"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(site, file, spoil, cause):
    response = import_sitting(site, spoil(file))
    assert problem(response) == (400, "bad_save")
    assert cause in response.json()["detail"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda body: body.update(scenario="duel/later"), "does not have"),
        (lambda body: body.pop("pack"), "pack"),
        (lambda body: body.update(chance=""), "chance"),
        (lambda body: body["notebook"].update(health="full"), "notebook.health"),
        (lambda body: body["notebook"].update(names=[]), "is for 2 players"),
        (lambda body: body["notebook"].update(round=0), "cannot be shown"),
        (lambda body: body["entries"].append(body["entries"][0]), "same id"),
        (lambda body: body["entries"][0].update(seat=5), "a seat"),
        (lambda body: body["entries"][0].update(before="{"), "damaged"),
        (lambda body: body["entries"][0].update(before="{}"), "number of players"),
        (lambda body: body["entries"][0].update(titles=[{"key": "keep.gone"}]), "cannot be shown"),
        (lambda body: body["printed"].update(other=body["printed"]["keep.armour"]), "printed value"),
        (lambda body: body["photos"].clear(), "is missing"),
        (lambda body: body["photos"].update(dict.fromkeys(body["photos"], "AAAA")), "not the picture"),
    ],
)
def test_a_sealed_file_whose_parts_disagree_is_refused(site, file, change, cause):
    body, before = unseal(file), listing(site)
    change(body)
    response = import_sitting(site, seal(body))
    assert (problem(response), listing(site)) == ((400, "bad_save"), before)
    assert cause in response.json()["detail"]


def test_a_file_at_the_wrong_door_is_told_the_right_one(site, file, table):
    assert "among the sittings" in site.upload(file).json()["detail"]
    assert (
        "among the tables" in import_sitting(site, table.owner.ask("GET", "/export").content).json()["detail"]
    )


@pytest.mark.parametrize(
    ("damage", "is_listed_so"),
    [
        ("UPDATE notebooks SET body = '{' WHERE sitting_id = ?", False),
        ("UPDATE sittings SET scenario = 'gone/1' WHERE id = ?", True),
    ],
)
def test_a_sitting_that_cannot_be_opened_is_still_exported_and_deleted(site, host, damage, is_listed_so):
    site.sql(damage, host.sitting)
    assert problem(host.ask("GET")) == (409, "unreadable_table")
    assert listing(site)[0]["unreadable"] == is_listed_so
    assert unseal(host.export())["entries"] == []
    assert host.owner.ask("DELETE").status_code == 204


@pytest.mark.parametrize(
    "keeper", [box.keepers[-1] for box in boxes().values() if box.keepers], ids=lambda k: k.id
)
def test_a_sitting_of_each_installed_game_is_stored_and_exported(site, keeper):
    host = begin_sitting(site, keeper.id, [""] * keeper.players[-1])
    host.enter("names.0", to="Zoé")
    copy = host_of(site, import_sitting(site, host.export()))
    assert copy.read(lang="fr") == host.read(lang="fr") | {"id": copy.sitting, "revision": 0}
