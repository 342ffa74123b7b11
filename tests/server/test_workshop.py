"""Packs are drafted row by row, and offered only once they are sound."""

from io import BytesIO
from threading import Event, Thread
from zipfile import ZipFile

import pytest
from PIL import Image

from tablee.games import boxes
from tablee.packs import PackError, Problem, builtin
from tablee.server.workshop.bench import Bench
from tablee.server.workshop.drafts import PackDraft
from tablee.server.workshop.gallery import exhibits
from tablee.server.workshop.inputs import Inputs, misfits
from tests.server.harness import PATIENCE, bearer, problem
from tests.server.owner import GAME, OwnPack, changed, offered, places, start_pack

pytestmark = pytest.mark.usefixtures("unvouched")


@pytest.fixture
def pack(site, request):
    return start_pack(site, request.node.name[5:60])


def upload(site, route, text, **params):
    params = {"filename": "Units.csv", "game": GAME} | params
    return site.http.post(f"/api/packs/{route}", params=params, content=text, headers=site.owner)


def test_only_the_owner_enters_the_workshop(site, table):
    routes = site.http.get("/api/openapi.json").json()["paths"]
    calls = [(method, path) for path in routes if path.startswith("/api/packs") for method in routes[path]]
    assert len(calls) > 10
    for method, path in [*calls, ("post", "/api/pictures")]:
        refused = site.http.request(method, path.format(pack=GAME), headers=bearer(table.host.key))
        assert problem(refused) == (403, "forbidden")


def test_a_built_in_pack_is_shown_and_never_changes(site):
    built_in = OwnPack(site, GAME)
    raider = built_in.row("units", "raider")
    assert raider["exhibit"]["picture"]["face"]["title"] == "Raider"
    assert problem(built_in.put("units", "raider", raider["version"], None)) == (403, "forbidden")
    assert problem(built_in.ask("DELETE")) == (403, "forbidden")


@pytest.mark.parametrize("game", ["clash-of-rage", "euthia", "homm3", "kingdom-rush"])
def test_every_built_in_row_has_a_picture_and_fits_its_form(game, caplog):
    bench = Bench(builtin(game), PackDraft(game, ""), True, "fr")
    shown = exhibits(bench, None, "")
    forms = {table: Inputs(bench.base, table, "fr").of_row() for table in boxes()[game].contents.tables}
    assert len(shown) == sum(len(bench.base.pack.rows(table)) for table in forms)
    assert caplog.records == []
    for each in shown[::5]:
        value = bench.value(each.table, each.id)
        assert list(misfits(forms[each.table], value.data)) == []
        assert bench.with_value(each.table, each.id, value).draft.size == 0


def test_an_invalid_draft_outlives_a_restart_and_is_not_offered(site, pack):
    pack.change("units", "raider", {"name_en": "Reaver"})
    state = pack.change("units", "raider", health="", move=-1)
    pack.write("units", "huscarl", None)
    assert state["exhibit"]["picture"]["face"]["title"] == "Reaver"
    assert {each["field"][0] for each in state["problems"]} == {"health", "move"}

    site.restart()
    assert pack.row("units", "raider")["value"]["data"]["health"] == ""
    found = places(pack.ask("POST", "/install"))
    assert ("units", "raider", "health") in found
    assert any(place[0] == "clans" and place[2:] == ("units", 1) for place in found)
    assert pack.read()["pack"]["name"] not in offered(site)

    pack.change("units", "raider", health=2, move=1)
    pack.write("units", "huscarl", pack.read("/row", table="units", id="huscarl")["built_in"])
    installed = pack.install()["pack"]
    assert (installed["changed"], installed["removed"], pack.read()["pack"]["drafted"]) == (1, 0, 0)
    assert installed["name"] in offered(site)


def test_a_stale_tab_overwrites_nothing_and_a_repeat_is_harmless(pack):
    seen = pack.row("units", "raider")
    for _ in range(2):
        pack.put("units", "raider", seen["version"], changed(seen, power=7)).raise_for_status()
    assert problem(pack.put("units", "raider", seen["version"], changed(seen, power=1))) == (409, "stale")
    assert problem(pack.put("units", "huscarl", "", seen["value"])) == (409, "stale")
    assert pack.row("units", "raider")["value"]["data"]["power"] == 7


def test_edits_wait_beside_the_installed_pack_until_they_are_dropped(site, pack):
    pack.write("units", "reaver", changed(pack.row("units", "raider"), {"name_en": "Reaver"}))
    name = pack.install()["pack"]["name"]
    pack.change("units", "raider", power=9)
    assert pack.write("units", "reaver", None)["problems"] == []
    assert site.library.get(name).changes() == {"units": {"reaver": "added"}}

    pack.ask("DELETE", "/draft").raise_for_status()
    marked = {each["id"]: each["difference"] for each in pack.read("/gallery", table="units")}
    assert {id: mark for id, mark in marked.items() if mark} == {"reaver": "added"}


@pytest.mark.parametrize("data", [None, 3, [], {"health": 1}, {"colour": "red"}, {"move": {"a": [1]}}])
def test_a_row_of_any_shape_is_kept_with_its_problem(site, pack, data):
    assert pack.write("units", "odd", {"data": data})["problems"]
    assert len(pack.read("/gallery", table="units")) >= 15
    assert places(pack.ask("POST", "/install"))[0][:2] == ("units", "odd")


def test_the_gallery_is_searched_in_both_languages(site):
    found = OwnPack(site, GAME).read("/gallery", q="PILLARD")
    assert ("units", "raider") in [(each["table"], each["id"]) for each in found]
    assert len(found) < 5


def test_a_renamed_pack_keeps_its_draft_and_takes_no_other_s_name(site, pack):
    pack.install()
    pack.change("units", "raider", power=8)
    start_pack(site, "Taken")
    assert problem(pack.ask("PATCH", json={"name": " TAKEN"})) == (409, "pack_exists")
    assert places(pack.ask("PATCH", json={"name": " "}))

    renamed = OwnPack(site, pack.ask("PATCH", json={"name": "Boîte 1/2 <b>"}).json()["id"])
    assert renamed.row("units", "raider")["value"]["data"]["power"] == 8
    assert "Boîte 1/2 <b>" in offered(site)
    assert problem(pack.ask("GET")) == (404, "no_such_pack")
    renamed.ask("DELETE").raise_for_status()
    assert problem(renamed.ask("GET")) == (404, "no_such_pack")


def test_an_upload_tells_all_its_problems_and_installs_nothing(site):
    refused = upload(site, "import", "Id;Power;Health\nraider;lots;1\nhuscarl;2;0\n", name="Bad", lang="fr")
    assert [(each["row"], each["cell"]) for each in refused.json()["problems"]] == [(2, "B2"), (3, "C3")]
    assert "nombre" in refused.json()["problems"][0]["message"]
    assert places(upload(site, "check", b"\x89PNG\x00\x01", filename="pack.xlsx"))
    assert "Bad" not in offered(site)


def test_an_upload_replaces_a_pack_only_when_asked_to(site):
    sheet = "Id,Power\nraider,6\n"
    assert upload(site, "check", sheet).json()["pack"]["changed"] == 1
    assert "Units" not in offered(site)
    pack = OwnPack(site, upload(site, "import", sheet).json()["pack"]["id"])
    assert problem(upload(site, "import", sheet.replace("6", "7"))) == (409, "pack_exists")
    upload(site, "import", sheet.replace("6", "8"), replace=True).raise_for_status()
    with ZipFile(BytesIO(pack.ask("GET", "/export", form="zip").content)) as files:
        units = next(name for name in files.namelist() if "units" in name.lower())
        assert ",8," in next(
            line for line in files.read(units).decode().splitlines() if line.startswith("raider")
        )


def test_the_server_answers_while_bots_vouch_and_heeds_their_refusal(site, pack, monkeypatch):
    playing, done, answers = Event(), Event(), []

    def vouch(edition, language):
        playing.set()
        assert done.wait(PATIENCE)
        raise PackError([Problem("A game never ended.")], language)

    monkeypatch.setattr("tablee.packs.library.vouch", vouch)
    pack.change("units", "raider", power=5)
    installing = Thread(target=lambda: answers.append(pack.ask("POST", "/install")))
    installing.start()
    assert playing.wait(PATIENCE)
    site.table().finish()
    done.set()
    installing.join()
    assert answers[0].json()["problems"] == [{"message": "A game never ended."}]
    assert (pack.read()["pack"]["installed"], pack.read()["pack"]["drafted"]) == (False, 1)


def test_a_photo_shows_on_its_card_and_outlives_its_pack(site, pack):
    file = BytesIO()
    Image.new("RGB", (3000, 30), "red").save(file, "PNG")
    assert problem(site.http.post("/api/pictures", content=b"no", headers=site.owner)) == (
        415,
        "not_a_picture",
    )
    checksum = site.http.post("/api/pictures", content=file.getvalue(), headers=site.owner).json()["checksum"]
    face = pack.change("units", "raider", {"photo": checksum})["exhibit"]["picture"]["face"]
    assert face["icon"] == f"photo:{checksum}"

    pack.install()
    pack.ask("DELETE").raise_for_status()
    kept = Image.open(BytesIO(site.http.get(f"/api/pictures/{checksum}").content))
    assert (kept.format, kept.width) == ("JPEG", 2048)
    assert problem(site.http.get(f"/api/pictures/{'0' * 64}")) == (404, "not_found")


def test_a_scenario_adds_no_tile_to_the_piles_that_others_draw_from(site):
    pack = start_pack(site, "Hunts", "euthia")
    id = pack.make_scenario("euthia/3", "Second hunt")
    assert pack.row("setups", id)["value"]["data"] == pack.row("setups", "3")["value"]["data"]
    assert (pack.read()["problems"], pack.read()["pack"]["drafted"]) == ([], 3)


def test_a_scenario_has_its_own_maps_and_its_rows_go_and_come_back_with_it(pack):
    id = pack.make_scenario(f"{GAME}/standard", "Ruée d'été !")
    assert pack.make_scenario(f"{GAME}/standard", "Ruée d'été !") != id
    form = pack.read("/row", table="scenarios", id=id)
    maps = [link["id"] for link in form["links"] if link["table"] == "layouts"]
    assert pack.row("setups", id)["value"]["data"]["layouts"] == maps
    assert not set(maps) & set(pack.row("setups", "standard")["value"]["data"]["layouts"])

    pack.change("setups", id, turn_limit=3)
    pack.write("scenarios", id, None)
    assert id not in [each["id"] for each in pack.read("/gallery", table="setups")]
    assert pack.read()["problems"] == []
    pack.write("scenarios", id, form["state"]["value"])
    assert (pack.row("setups", id)["value"]["data"]["turn_limit"], pack.read()["problems"]) == (3, [])
    refused = pack.ask("POST", "/scenarios", {"base": f"{GAME}/campaign", "name": "All"})
    assert problem(refused) == (400, "bad_setup")
