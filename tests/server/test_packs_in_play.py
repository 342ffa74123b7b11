"""Tables and sittings follow a pack, and keep the one that they began with."""

import json

import pytest

from tests.server.harness import bearer, eventually, problem
from tests.server.owner import GAME, start_pack

pytestmark = pytest.mark.usefixtures("unvouched")


def pack_of(site, kind, id):
    return json.loads(site.http.get(f"/api/{kind}/{id}/export", headers=site.owner).content)["pack"]


def with_short_scenario(site, name):
    pack = start_pack(site, name)
    id = pack.make_scenario(f"{GAME}/standard", "Skirmish at dawn")
    pack.change("scenarios", id, {"name_fr": "Escarmouche à l'aube"})
    pack.change("setups", id, turn_limit=1)
    pack.change("units", "raider", {"name_en": "Reaver"})
    pack.install()
    return pack, f"{GAME}/{id}"


def test_a_table_keeps_its_pack_through_removal_restart_export_and_rematch(site):
    pack, scenario = with_short_scenario(site, "Mine")
    wanted = {"scenario": scenario, "seats": ["random", "random"], "pack": "mine"}
    table = site.adopt(site.http.post("/api/tables", json=wanted))
    begun_with = pack_of(site, "tables", table.id)
    assert begun_with["setups"]["standard"]["turn_limit"] == 1

    pack.change("units", "raider", {"name_en": "Robber"})
    pack.install()
    pack.ask("DELETE").raise_for_status()
    site.restart()
    assert problem(site.http.post("/api/tables", json=wanted)) == (404, "no_such_pack")
    eventually(lambda: site.listing()[table.id]["outcome"])
    imported = site.adopt(site.upload(table.owner.ask("GET", "/export").content))
    rematch = table.host.ask("POST", "/rematch").json()["id"]

    listing = site.listing("fr")
    for id in (table.id, imported.id, rematch):
        assert pack_of(site, "tables", id) == begun_with
        assert (listing[id]["name"], listing[id]["pack"]) == ("Escarmouche à l'aube", "Mine")
    state = imported.spectator.state()
    assert (state["name"], state["pack"]) == ("Skirmish at dawn", "Mine")


def test_the_lobby_a_sheet_and_a_sitting_follow_a_pack(site):
    pack, scenario = with_short_scenario(site, "Ours")
    game = site.http.get(f"/api/games/{GAME}", params={"pack": "Ours"}).json()
    for offered in (game["scenarios"], game["keepers"]):
        assert [(each["id"], each["name"]) for each in offered if each["made"]] == [
            (scenario, "Skirmish at dawn")
        ]
    sheet = site.http.post("/api/sheets", json={"scenario": scenario, "players": 2, "pack": "Ours"}).json()
    assert (sheet["name"], sheet["settings"][-1]) == ("Skirmish at dawn", "Pack: Ours")

    keys = site.http.post(
        "/api/sittings", json={"scenario": scenario, "names": ["", ""], "pack": "Ours"}
    ).json()
    pack.ask("DELETE").raise_for_status()
    site.restart()
    file = site.http.get(f"/api/sittings/{keys['id']}/export", headers=site.owner).content
    imported = site.http.post("/api/sittings/import", content=file, headers=site.owner).json()
    for each in (keys, imported):
        state = site.http.get(f"/api/sittings/{each['id']}", headers=bearer(each["shared_key"])).json()
        assert (state["name"], state["pack"]) == ("Skirmish at dawn", "Ours")
        assert pack_of(site, "sittings", each["id"])["setups"]["standard"]["turn_limit"] == 1


def test_a_pack_is_named_and_never_a_path_or_another_game_s(site, tmp_path):
    start_pack(site, "Clash only").install()
    (tmp_path / "Units.csv").write_text("Id,Power\nraider,6\n")
    wanted = {"scenario": f"{GAME}/standard", "seats": ["human", "human"]}
    by_path = site.http.post("/api/tables", json=wanted | {"pack": str(tmp_path / "Units.csv")[-80:]})
    assert problem(by_path) == (404, "no_such_pack")
    other = site.http.post("/api/tables", json=wanted | {"scenario": "homm3/skirmish", "pack": "Clash only"})
    assert problem(other) == (400, "bad_setup")
    assert problem(site.http.get("/api/games/homm3", params={"pack": "Clash only"})) == (400, "bad_setup")
