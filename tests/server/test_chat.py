"""The chat, and who is connected."""

from datetime import timedelta

import pytest

from tablee.server.tables import chat
from tests.server.harness import problem


@pytest.fixture
def table(site):
    return site.table(by_link=[0, 1], seat_names=["Ana", ""])


def test_a_line_reaches_everyone_as_it_was_written_with_no_new_state(site, table):
    ana, ben = table.seats
    with ben.watching() as (tab, first):
        said = ana.say("  <b>{seat}</b>\x00 à\n toi 🎲").json()
        assert set(tab.company_until(chat=1)) <= {"company"}
    assert (said["number"], said["kind"], said["seat"]) == (0, "said", 0)
    assert ben.state()["revision"] == first["revision"]
    site.restart()
    assert ben.chat() == table.spectator.chat(lang="fr") == ["<b>{seat}</b> à toi 🎲"]


def test_the_host_may_speak_and_a_spectator_may_not(table):
    assert table.host.say("Welcome").json()["seat"] is None
    assert problem(table.spectator.say("Boo")) == (403, "forbidden")
    assert table.spectator.chat() == ["Welcome"]


def test_a_repeat_is_said_once(site, table):
    ana, ben = table.seats
    first = ana.say("Hello", id="a").json()
    ben.say("Hi", id="a")
    site.restart()
    assert ana.say("Hello", id="a").json() == first
    assert problem(ana.say("Goodbye", id="a")) == (409, "already_answered")
    assert ana.chat() == ["Hello", "Hi"]


def test_a_message_is_neither_blank_nor_long(table):
    ana = table.seats[0]
    for text in ("", " \n\x00", "é" * 501):
        assert problem(ana.say(text)) == (400, "bad_request")
    ana.say("é" * 500)
    assert ana.chat() == ["é" * 500]


def test_one_who_writes_too_fast_waits_and_the_others_do_not(table, monkeypatch):
    monkeypatch.setattr(chat, "PERIOD", timedelta(hours=1))
    ana, ben = table.seats
    for number in range(10):
        ana.say("Again", id=str(number)).raise_for_status()
    assert problem(ana.say("Again")) == (429, "too_many_messages")
    assert ana.say("Again", id="9").status_code == ben.say("Enough").status_code == 200
    monkeypatch.setattr(chat, "PERIOD", timedelta())
    assert ana.say("Sorry").json()["number"] == 11


def test_older_lines_come_by_pages(table, monkeypatch):
    monkeypatch.setattr(chat, "PAGE", 2)
    ana = table.seats[0]
    for text in "abcde":
        ana.say(text)
    pages = [ana.chat(), *(ana.chat(before=before) for before in (3, 1, 0, 10**30))]
    assert pages == [["d", "e"], ["b", "c"], ["a"], [], ["d", "e"]]


def test_a_notice_is_worded_for_each_reader(table):
    table.seats[1].resign()
    assert table.seats[0].chat() == ["Player 2 resigned."]
    assert table.seats[0].chat(lang="fr") == ["Joueur 2 a abandonné."]


def test_comings_and_goings_are_told_with_no_new_state(table):
    ana, ben = table.seats
    with ana.watching() as (tab, _):
        told = tab.company_until(connected=[0], spectators=0)
        with ben.watching(), table.spectator.watching():
            with ben.watching(), table.spectator.watching():
                told += tab.company_until(connected=[0, 1], spectators=2)
            told += tab.company_until(connected=[0, 1], spectators=1)
        told += tab.company_until(connected=[0], spectators=0)
    assert set(told) <= {"company"}


def test_people_at_one_screen_are_connected_together(site):
    table = site.table()
    with table.seats[1].watching() as (tab, _):
        assert tab.company_until(connected=[0, 1]) == []
