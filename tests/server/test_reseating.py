"""New links, and bots that stand in."""

import asyncio
from dataclasses import replace
from threading import Event

import pytest

from tablee.engine.saves import seal, unseal
from tablee.server.bots.pool import Pool
from tests.server.harness import PATIENCE, eventually, problem


@pytest.fixture
def table(site):
    return site.table(by_link=[1], seat_names=["Ana", "Ben"])


@pytest.fixture
def thought(monkeypatch):
    """Bots think until `done` is set, and then end their turn."""
    begun, done = Event(), Event()

    async def slowly(_, position, decision, since):
        begun.set()
        await asyncio.to_thread(done.wait, PATIENCE)
        return decision.choices[-1].id if position.cooperative else "end"

    monkeypatch.setattr(Pool, "choose", slowly)
    yield begun, done
    done.set()


def relink(site, table, whose):
    return site.adopt(table.host.ask("POST", f"/{whose}/link"))


def players(holder):
    return [(seat["kind"], seat["bot"]) for seat in holder.state()["seats"]]


@pytest.mark.parametrize("whose", ["seats/1", "spectators"])
def test_an_old_link_stops_working_even_where_it_is_open(site, table, whose):
    def holder(table):
        return table.spectator if whose == "spectators" else table.seats[1]

    with holder(table).watching() as (lost, _), table.seats[0].watching() as (other, _):
        relinked = relink(site, table, whose)
        assert lost.next()["problem"]["code"] == "wrong_key"
        assert other.state()["seat"] == 0
    site.restart()
    assert problem(holder(table).ask("GET")) == (403, "wrong_key")
    assert holder(relinked).state()["seat"] == (None if whose == "spectators" else 1)
    assert "new link" in table.seats[0].chat()[0]


def test_a_seat_leaves_the_hosts_screen_with_its_turn_and_its_undo(site, table):
    table.seats[0].play("step")
    ana = relink(site, table, "seats/0").seats[0]
    assert problem(table.seats[0].ask("GET")) == (403, "wrong_key")
    assert players(ana) == [("link", None)] * 2
    ana.undo().raise_for_status()
    assert (ana.lines(), ana.chat()) == ([], ["Ana has left the host’s screen, and now plays by link."])


def test_a_bot_gives_its_seat_to_a_newcomer(site):
    table = site.table("human", "greedy")
    newcomer = relink(site, table, "seats/1").seats[1]
    table.seats[0].play("end")
    newcomer.play("step")
    assert newcomer.lines() == ["Player 1: end", "Player 2: step"]


def test_a_link_is_replaced_at_the_rematch_too(site, table):
    table.finish()
    lost = table.seats[1].rematch()
    fresh = relink(site, table, "seats/1").seats[1]
    assert problem(lost.ask("GET")) == (403, "wrong_key")
    assert replace(fresh, table=lost.table).state()["seat"] == 1


def test_a_link_that_is_replaced_at_a_rematch_opens_no_earlier_game_either(site, table):
    table.finish()
    table.seats[1].rematch().resign()
    third = table.host.rematch().rematch()
    with table.seats[1].watching() as (lost, _):
        fresh = site.adopt(third.ask("POST", "/seats/1/link")).seats[1]
        assert lost.next()["problem"]["code"] == "wrong_key"
    assert problem(table.seats[1].say("Still here")) == (403, "wrong_key")
    assert replace(fresh, table=table.id).state()["seat"] == 1


def test_a_newcomer_at_a_rematch_gets_no_seat_in_the_earlier_game(site):
    table = site.table("human", "greedy")
    table.seats[0].resign()
    newcomer = site.adopt(table.host.rematch().ask("POST", "/seats/1/link")).seats[1]
    assert problem(replace(newcomer, table=table.id).ask("GET")) == (403, "wrong_key")


def test_only_the_host_makes_links_and_a_guest_hands_over_only_their_own_seat(table):
    ben, spectator = table.seats[1], table.spectator
    for refused in (
        ben.ask("POST", "/seats/1/link"),
        spectator.ask("POST", "/spectators/link"),
        ben.hand_to_bot(0),
        spectator.hand_back(1),
        table.host.resign(),
    ):
        assert problem(refused) == (403, "forbidden")
    for seat in (-1, 2):
        assert problem(table.host.ask("POST", f"/seats/{seat}/link")) == (404, "not_found")
    assert problem(ben.hand_to_bot(1, "clever")) == (400, "bad_setup")
    assert ben.chat() == []


def test_a_bot_plays_until_the_person_comes_back_to_see_what_it_did(table):
    ana, ben = table.seats
    ben.ask("PUT", "/bookmark", json={"revision": 0, "lines": 0, "chat": 0})
    ana.play("end")
    table.host.hand_to_bot(1)
    table.host.hand_to_bot(1)
    ana.decision()
    assert players(ben) == [("screen", None), ("link", "greedy")]
    missed = [line["text"] for line in ben.ask("GET", "/recap").json()["lines"]]
    assert missed == ["Ana: end", "Ben: draw", f"Ben: {ben.state()['scene']['prompt']}", "Ben: end"]

    ben.hand_back(1)
    ben.hand_back(1)
    ana.play("end")
    ben.play("step")
    assert ana.chat() == ["A bot now plays for Ben.", "The bot no longer plays for Ben."]


def test_the_person_is_asked_nothing_meanwhile_and_a_thought_that_ends_too_late_is_dropped(table, thought):
    (ana, ben), (begun, done) = table.seats, thought
    ana.play("step")
    decision = ana.decision()["id"]
    ana.hand_to_bot(0)
    assert begun.wait(PATIENCE)
    assert (ana.state()["decision"], ana.state()["can_undo"]) == (None, False)
    for refused in (ana.send(decision, "roll"), ana.undo(), ana.ask("GET", f"/hint?decision={decision}")):
        assert problem(refused) == (409, "bot_plays")

    ana.hand_back(0)
    done.set()
    # Ben's bot can only play once the driver is done with Ana's.
    ben.hand_to_bot(1)
    ana.play("provoke", "roll")
    assert ana.played() == "step provoke roll"


def test_the_last_person_cannot_leave_the_game_to_bots(site, table):
    table.host.hand_to_bot(1)
    assert problem(table.host.hand_to_bot(0)) == (409, "last_person")
    assert problem(site.table("human", "greedy").host.hand_back(1)) == (409, "bot_plays")


def test_nothing_is_left_waiting_for_one_who_is_away(site, thought):
    ann, bob, cat = site.crew("human", "human", "human").seats
    ann.ask("PUT", "/hint-consent")
    cat.ask("PUT", "/hint-consent")
    ann.play("a1")
    bob.play("a2")
    ann.take_back("a1")
    assert ann.team()["request"]["waiting_for"] == ann.state()["hints"]["waiting_for"] == [1]

    bob.hand_to_bot(1)
    assert (ann.team()["request"], ann.state()["hints"]["waiting_for"]) == (None, [])
    assert thought[0].wait(PATIENCE)
    ann.take_back("a1")
    assert ann.played() == ""
    bob.hand_back(1)
    assert ann.state()["hints"]["waiting_for"] == [1]


def test_a_file_keeps_the_stand_in_and_a_rematch_does_not(site, table):
    table.host.hand_to_bot(1)
    file = site.http.get(f"/api/tables/{table.id}/export", headers=site.owner).content
    ana, ben = site.adopt(site.upload(file)).seats
    assert players(ben) == [("screen", None), ("link", "greedy")]
    ana.play("end", "end")
    eventually(lambda: ben.state()["outcome"])
    assert problem(ben.hand_back(1)) == (409, "game_over")
    assert players(ben.rematch()) == [("screen", None), ("link", None)]

    deserted = unseal(file)
    deserted["table"]["seats"][0]["bot"] = "greedy"
    assert players(site.adopt(site.upload(seal(deserted))).host) == [("screen", None), ("link", None)]
