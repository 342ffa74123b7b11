import json
from dataclasses import replace

import pytest

import tablee
from tablee.engine.saves import FORMAT
from tablee.server import opened
from tests.server.harness import eventually, problem


def test_games_come_with_labelled_options_and_bots(site):
    shelf = site.http.get("/api/games?lang=fr").json()
    (scenario,) = next(game for game in shelf["games"] if game["id"] == "duel")["scenarios"]
    (option,) = scenario["setups"][0]["options"]
    assert (scenario["name"], option["label"], option["default"]) == ("Duel simple", "Genre", "short")
    assert option["values"][0] == {"id": "short", "label": "Court", "cooperative": False, "withheld": None}
    assert [(bot["id"], bot["label"]) for bot in shelf["bots"]] == [
        ("easy", "Bot facile"),
        ("greedy", "Bot normal"),
        ("search", "Bot difficile"),
    ]


def test_the_reference_is_in_the_readers_language(site):
    assert (
        site.http.get("/api/games/duel/reference?lang=fr").json()["how_to_play"][0]["title"] == "Votre tour"
    )
    assert problem(site.http.get("/api/games/chess/reference")) == (404, "not_found")


def test_a_rule_says_where_the_booklet_has_it(site):
    def place(path):
        return site.http.get(f"/api/games/{path}").json()["place"]

    assert place("homm3/reference/H-53?lang=fr") == "Pioches de moral"
    assert place("homm3/reference/H-1") == ""
    assert place("euthia/reference/S-1") == "p. 2"
    assert problem(site.http.get("/api/games/homm3/reference/S-1")) == (404, "not_found")


def test_tables_are_listed_last_played_first_with_default_names(site):
    first, second = site.table("human", "greedy"), site.table(seat_names=[" Zoé ", ""], by_link=[1])
    first.seats[0].play("step")
    listing = site.listing("fr")
    assert [each for each in listing if each in (first.id, second.id)] == [first.id, second.id]
    assert (listing[first.id]["name"], listing[first.id]["status"]) == ("Duel simple", "playing")
    seats = listing[first.id]["seats"] + listing[second.id]["seats"]
    assert [seat["name"] for seat in seats] == ["Joueur 1", "Bot", "Zoé", "Joueur 2"]
    assert [seat["kind"] for seat in seats] == ["screen", "bot", "screen", "link"]


def test_the_list_says_how_far_a_campaign_has_come(site):
    wanted = {"scenario": "kingdom-rush/campaign", "seats": ["human", "human"]}
    table = site.adopt(site.http.post("/api/tables", json=wanted))
    assert site.listing()[table.id]["progress"] == "Scenario 1 · Set-up"
    table.seats[0].play("hero:ranger")
    table.seats[1].play("hero:brute")
    site.restart()
    assert site.listing("fr")[table.id]["progress"] == "Scénario 1 · Manche 1"


def test_a_browser_that_remembers_nothing_can_resume(site):
    table = site.table(by_link=[1])
    site.restart()
    assert site.http.get(f"/api/tables/{table.id}/keys", headers=site.owner).json() == table.keys


def test_a_table_let_go_from_memory_opens_where_it_was(site, monkeypatch):
    monkeypatch.setattr(opened, "KEPT_OPEN", 0)
    site.restart()
    ann = site.table().seats[0]
    ann.play("step", "draw", "step")
    ann.undo()
    assert (ann.state()["revision"], len(ann.lines())) == (4, 3)


def test_a_new_name_is_kept(site, table):
    assert table.host.ask("PATCH", json={"name": " Friday\nnight "}).status_code == 204
    assert site.listing()[table.id]["name"] == table.seats[1].state()["name"] == "Friday night"


def test_deleting_leaves_nothing_of_the_table(site, table):
    table.seats[0].play("step")
    assert table.owner.ask("DELETE").status_code == 204
    assert problem(table.seats[0].ask("GET")) == (404, "no_such_table")
    assert table.id not in site.listing()
    for rows in ("snapshots", "events", "answers"):
        assert site.sql(f"SELECT * FROM {rows} WHERE table_id = ?", table.id) == []


def test_an_export_is_a_save_and_imports_with_its_name_and_seats(site):
    table = site.table(name="Friday", seat_names=["Ann", "Bob"], by_link=[1])
    ann = table.seats[0]
    ann.play("roll", "draw")
    file = table.owner.ask("GET", "/export")
    assert file.headers["content-disposition"].startswith("attachment")
    assert ann.key not in file.text
    assert tablee.load(file.text).decisions[0].id == ann.decision()["id"]

    copy = site.adopt(site.upload(file.content))
    assert copy.seats[0].key != ann.key
    assert copy.seats[0].state() == ann.state() | {"id": copy.id, "revision": 0, "step": 0}


def test_a_bare_save_is_imported_with_everyone_at_this_screen(site):
    match = tablee.new_match("duel/plain")
    match.play(0, "end")
    table = site.adopt(site.upload(match.save()))
    assert [seat["kind"] for seat in table.keys["seats"]] == ["screen", "screen"]
    assert table.seats[1].decision()["question"] == "turn"


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda save: "", "not a Tablée save"),
        (lambda save: b"\x89PNG\xff", "not a Tablée save"),
        (lambda save: "[" * 100_000, "not a Tablée save"),
        (lambda save: save[:-40], "damaged"),
        (lambda save: save.replace("secret-01", "secret-02"), "checksum"),
        (lambda save: json.dumps(json.loads(save) | {"format": FORMAT + 1}), "newer Tablée"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(site, spoil, said):
    before = site.listing().keys()
    response = site.upload(spoil(tablee.new_match("duel/plain").save()))
    assert problem(response) == (400, "bad_save")
    assert said in response.json()["detail"]
    assert site.listing().keys() == before


def test_a_file_with_a_bot_from_a_later_version_is_refused(site):
    table = site.table("human", "greedy")
    with site.stopped():
        ((seats,),) = site.sql("SELECT CAST(seats AS TEXT) FROM tables WHERE id = ?", table.id)
        site.sql("UPDATE tables SET seats = ? WHERE id = ?", seats.replace("greedy", "oracle"), table.id)
    response = site.upload(table.owner.ask("GET", "/export").content)
    assert problem(response) == (400, "bad_save")
    assert "oracle" in response.json()["detail"]


@pytest.mark.parametrize(
    ("damage", "status"),
    [
        ("UPDATE tables SET scenario = 'gone/away' WHERE id = ?", "unreadable"),
        ("UPDATE tables SET format = 99 WHERE id = ?", "unreadable"),
        ("UPDATE snapshots SET body = 'bad' WHERE table_id = ?", "playing"),
    ],
)
def test_a_table_that_cannot_be_opened_is_listed_exported_and_deleted(site, table, damage, status):
    table.seats[0].play("step")
    with site.stopped():
        site.sql(damage, table.id)
    assert problem(table.seats[0].ask("GET")) == (409, "unreadable_table")
    assert site.listing()[table.id]["status"] == status
    assert len(table.owner.ask("GET", "/export").json()["log"]) == 1
    assert table.owner.ask("DELETE").status_code == 204


def test_a_rematch_waits_for_the_end(table):
    assert problem(table.host.ask("POST", "/rematch")) == (409, "not_over")


def test_all_who_ask_for_a_rematch_meet_at_one_table_with_their_keys(site):
    table = site.table(name="Friday", by_link=[1], kind="faulty")
    ann, bob = table.seats
    opening = bob.state()
    table.finish()
    assert site.listing()[table.id]["status"] == "over"
    new = bob.ask("POST", "/rematch").json()["id"]
    assert new != table.id
    assert ann.ask("POST", "/rematch").json()["id"] == table.spectator.state()["rematch"] == new
    assert replace(bob, table=new).state() == opening | {"id": new}


def test_a_deleted_rematch_can_be_asked_for_again(site):
    host = site.table("greedy", "greedy").host
    eventually(lambda: host.state()["outcome"])
    first = replace(host, table=host.ask("POST", "/rematch").json()["id"])
    replace(first, key=site.owner_key).ask("DELETE")
    assert host.state()["rematch"] is None
    second = replace(host, table=host.ask("POST", "/rematch").json()["id"])
    assert eventually(lambda: second.state()["outcome"])


def test_tables_are_listed_by_pages_the_last_played_first(site):
    first, second, third = (site.table() for _ in range(3))
    first.seats[0].play("step")

    def page(**params):
        return site.http.get("/api/tables", params=params, headers=site.owner)

    assert [each["id"] for each in page(count=2).json()] == [first.id, third.id]
    assert [each["id"] for each in page(start=2, count=1).json()] == [second.id]
    assert problem(page(count=201)) == problem(page(start=-1)) == (400, "bad_request")
