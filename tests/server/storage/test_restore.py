"""Restoring beside a running server, on each database."""

import asyncio
from contextlib import closing
from dataclasses import replace
from threading import Event

import pytest
from sqlalchemy import select

from tablee.packs import builtin
from tablee.server.bots.pool import Pool
from tablee.server.store.backups import making
from tablee.server.store.backups.leaping import LEAPT
from tablee.server.store.backups.rows import KEPT
from tablee.server.tables import logbook
from tests.server.harness import PATIENCE, ThreadedSite, bots_asleep, problem
from tests.server.owner import GAME, start_pack
from tests.server.phones import begin_sitting, picture, shown
from tests.server.storage.commands import back_up, place, refusal, restore

pytestmark = pytest.mark.usefixtures("unvouched")


@pytest.fixture
def site(each_site):
    return each_site


def delete(site, table):
    site.http.delete(f"/api/tables/{table.id}", headers=site.owner).raise_for_status()


def install(site, name):
    site.library.install(replace(builtin(GAME), name=name), "en")


def rows(site):
    with site.database.reading() as db:
        return {
            table.name: {
                repr(row) for row in db.execute(select(*(c for c in table.c if c.name not in LEAPT)))
            }
            for table in KEPT
        }


def test_connected_players_go_back_and_no_late_click_counts(site, table, host):
    ann = table.seats[0]
    ann.play("step")
    file, sent = back_up(site), []
    for _ in range(3):
        sent.append(ann.decision()["id"])
        ann.play("roll")
    host.enter("health", by=-1)
    ann.ask("POST", "/chat", json={"id": "a", "text": "Oops"}).raise_for_status()
    with ann.watching() as (tab, lost), host.following() as (phone, before):
        assert restore(site, file, "--replace")["replaced"] == {table.id, host.sitting}
        state, sitting = tab.state(), phone.next()["state"]
        assert tab.received[-1]["resync"]
        assert state["revision"] > lost["revision"]
        assert (state["log"]["start"], [each["text"] for each in state["log"]["lines"]]) == (0, ann.lines())
        assert (ann.lines(), shown(sitting, "health")) == (["Player 1: step"], 9)
        assert sitting["revision"] > before["revision"]
        for _ in range(4):
            for decision in (*sent, lost["decision"]["id"]):
                assert problem(ann.send(decision, "roll")) == (409, "stale")
            ann.play("step")
        assert tab.states_until(lambda state: state["scene"]["status"] == "[5, 0]")
    said = [line["text"] for line in ann.ask("GET", "/chat").json()]
    assert said == ["Oops", "The game was restored from a backup."]
    assert ann.ask("GET", "/history", params={"step": 1}).is_success
    # A page that slept through it all holds four lines, of which three are gone.
    assert ann.state(since=4, revision=lost["revision"])["log"]["start"] == 0
    for _ in range(5):
        ann.undo().raise_for_status()
    assert ann.lines() == []
    site.upload(table.owner.ask("GET", "/export").content).raise_for_status()


def test_nothing_is_overwritten_or_deleted_unasked(site):
    played, deleted, idle = site.table(), site.table(), site.table()
    file, later = back_up(site), site.table()
    played.seats[0].play("step")
    delete(site, deleted)
    done = restore(site, file)
    assert (done["added"], done["kept"], done["previous"]) == ({deleted.id}, {played.id}, None)
    assert idle.id in done["same"]
    assert (played.seats[0].lines(), later.seats[0].lines()) == (["Player 1: step"], [])
    deleted.seats[0].play("end")

    done = restore(site, file, "--replace", "--only", played.id)
    assert (played.seats[0].lines(), deleted.seats[0].lines()) == ([], ["Player 1: end"])
    assert played.id in restore(site, file)["same"]
    assert restore(site, done["previous"], "--replace")["replaced"] == {played.id}
    assert played.seats[0].lines() == ["Player 1: step"]
    assert "no game 'nope'" in refusal("restore", file, "--only", "nope", *place(site))


def test_play_goes_on_during_a_backup(site, table, monkeypatch):
    copy = making._copy_games

    def copy_amid_moves(db, *rest):
        table.seats[0].play("step")
        copy(db, *rest)
        table.seats[0].play("step")

    with monkeypatch.context() as patch:
        patch.setattr(making, "_copy_games", copy_amid_moves)
        file = back_up(site)
    assert restore(site, file)["kept"] == {table.id}


def test_a_damaged_game_is_mended_by_naming_it(site, table):
    table.seats[0].play("step")
    file = back_up(site)
    with site.stopped():
        site.sql("UPDATE snapshots SET body = ? WHERE table_id = ?", b"?", table.id)
    assert problem(table.host.ask("GET")) == (409, "unreadable_table")
    restore(site, file, "--replace", "--only", table.id)
    assert table.host.lines() == ["Player 1: step"]


def test_a_restore_that_fails_midway_changes_nothing(site, table, host):
    install(site, "Lost")
    file = back_up(site)
    site.library.remove("Lost")
    table.seats[0].play("step")
    host.ask("DELETE", headers=site.owner).raise_for_status()
    before = rows(site)
    with site.refusing("notebooks"):
        assert "nothing was changed" in refusal("restore", file, "--replace", *place(site))
    assert (rows(site), site.library.list()) == (before, [])
    assert table.seats[0].lines() == ["Player 1: step"]


def test_everything_moves_to_the_other_database_and_every_link_works_there(site, tmp_path):
    table, host, draft = site.table(), begin_sitting(site), start_pack(site, "Half done")
    table.seats[0].play("draw")
    table.finish()
    rematch = table.host.ask("POST", "/rematch").json()["id"]
    host.enter("strike", 2, 3)
    host.upload(picture()).raise_for_status()
    install(site, "Mine")
    photo = site.library.keep_picture(picture())
    with site.stopped():
        site.key_file.unlink()
    # Shown under a new owner's key, so that nothing in the database stands for it.
    later_key = table.host.ask("GET", "/keys").json()["seats"][0]["key"]
    assert later_key != table.seats[0].key

    with closing(ThreadedSite(tmp_path, kind="sqlite" if site.database_url else "postgresql")) as there:
        restore(there, back_up(site))
        ours, theirs = rows(site), rows(there)
        for name in ours.keys() - {"tables", "sittings"}:
            assert ours[name] <= theirs[name], name
        assert there.listing().keys() == site.listing().keys()
        for key in (table.seats[0].key, later_key):
            state = replace(table.seats[0], site=there, key=key).state()
            assert (state["log"], state["rematch"]) == (table.seats[0].state()["log"], rematch)
        replace(table.seats[0], site=there, table=rematch).play("step")
        assert replace(host, site=there).read()["screen"] == host.read()["screen"]
        assert there.http.get(f"/api/packs/{draft.id}", headers=there.owner).is_success
        assert there.library.list() == site.library.list()
        assert there.library.picture(photo) == site.library.picture(photo)


def test_a_pack_that_has_changed_is_replaced_only_when_asked(site):
    pack = start_pack(site, "Changing")
    pack.install()
    file, first = back_up(site), site.library.get("Changing").checksum
    pack.change("units", "raider", {"name_en": "Reaver"})
    pack.install()
    assert restore(site, file)["kept"] == {"Changing"}
    assert site.library.get("Changing").checksum != first
    assert restore(site, file, "--replace")["previous"]
    assert site.library.get("Changing").checksum == first


def test_restored_bots_play_on(site):
    table = site.table("greedy", "human")
    table.seats[1].decision()
    with bots_asleep():
        table.seats[1].play("end")
        file = back_up(site)
    delete(site, table)
    restore(site, file)
    assert table.seats[1].decision()


def test_a_bot_that_was_thinking_during_a_restore_plays_on(site, monkeypatch):
    begun, restored = Event(), Event()

    async def slowly(*_):
        begun.set()
        await asyncio.to_thread(restored.wait, PATIENCE)
        return "end"

    monkeypatch.setattr(Pool, "choose", slowly)
    table = site.table("greedy", "human")
    assert begun.wait(PATIENCE)
    restore(site, back_up(site), "--replace", "--only", table.id)
    restored.set()
    assert table.seats[1].decision()["question"] == "turn"


def test_links_and_their_holders_stay_as_they_are(site):
    with bots_asleep():
        old = site.table("greedy", "human")
        file = back_up(site)
        for whose in ("seats/0", "seats/1", "spectators"):
            new = site.adopt(old.host.ask("POST", f"/{whose}/link"))
    restore(site, file, "--replace", "--only", old.id)
    for withdrawn in (old.seats[1], old.spectator):
        assert problem(withdrawn.ask("GET")) == (403, "wrong_key")
    assert [(each["kind"], each["bot"]) for each in new.spectator.state()["seats"]] == [("link", None)] * 2
    new.finish()


def test_chat_that_was_read_stays_read_and_the_game_still_exports(site, table, monkeypatch):
    monkeypatch.setattr(logbook, "RECENT_LINES", 1)
    ann, bob = table.seats
    ann.play("step", "step", "step", "step")
    file = back_up(site)
    ann.say("Hello")
    bob.ask("PUT", "/bookmark", json={"revision": 4, "lines": 4, "chat": 1}).raise_for_status()
    restore(site, file, "--replace", "--only", table.id)
    with bob.watching() as (tab, state):
        tab.company_until(chat=2)
        assert tab.received[-1]["read"] == 1
    assert bob.state(since=4, revision=state["revision"] - 1)["log"] == state["log"]
    site.adopt(site.upload(table.owner.ask("GET", "/export").content)).finish()


def test_a_restored_game_that_went_back_from_a_damaged_position_still_exports(site, table):
    ann, bob = table.seats
    restore(site, back_up(site), "--replace", "--only", table.id)
    ann.play("step")
    site.strand(table, 0)
    ann.go_back(0)
    bob.settle("PUT").raise_for_status()
    site.adopt(site.upload(table.owner.ask("GET", "/export").content)).finish()
