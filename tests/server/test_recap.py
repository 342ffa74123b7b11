"""What a seat has missed since it last looked."""

import pytest

from tablee.server.tables import sight
from tests.server.harness import problem


@pytest.fixture
def table(site):
    return site.table(by_link=[0, 1])


def recap(holder, **params):
    return holder.ask("GET", "/recap", params=params).raise_for_status().json()


def missed(holder):
    return [line["text"].split()[-1] for line in recap(holder)["lines"]]


def on_screen(holder, chat=0):
    state = holder.state()
    return {"revision": state["revision"], "lines": len(state["log"]["lines"]), "chat": chat}


def look(holder, seen=None):
    holder.ask("PUT", "/bookmark", json=seen or on_screen(holder)).raise_for_status()


def writes(site, table):
    return site.sql("SELECT version FROM tables WHERE id = ?", table.id)[0][0]


def test_a_first_visit_has_no_recap_and_a_spectator_none_at_all(table):
    table.seats[0].play("step")
    assert recap(table.seats[1]) == {"since": None, "revision": 0, "earlier": 0, "lines": []}
    assert problem(table.spectator.ask("GET", "/recap")) == (403, "forbidden")


def test_it_begins_after_ones_last_move_and_holds_no_secret_of_another(site, table):
    ana, ben = table.seats
    ana.play("draw", "end")
    left_at = ana.state()["revision"]
    ben.play("step", "draw")
    site.restart()
    assert missed(ana) == missed(ana) == ["step", "draw"]
    assert recap(ana)["revision"] == left_at
    assert recap(ana, lang="fr")["lines"][0]["text"].startswith("Joueur 2")
    assert missed(ben) == []


def test_a_move_writes_the_row_once_and_looking_again_not_at_all(site, table):
    ana = table.seats[0]
    before = writes(site, table)
    ana.play("step")
    look(ana)
    assert writes(site, table) == before + 1


def test_looking_moves_the_bookmark_but_a_forgotten_tab_does_not_move_it_back(table):
    ana, ben = table.seats
    look(ben)
    ana.play("step")
    forgotten = on_screen(ben)
    ana.play("roll")
    shown = on_screen(ben)
    ana.play("end")
    look(ben, shown)
    look(ben, forgotten)
    assert missed(ben) == ["end"]


def test_a_long_absence_gives_the_last_lines_and_counts_the_rest(table, monkeypatch):
    monkeypatch.setattr(sight, "RECAP_LINES", 2)
    ana, ben = table.seats
    look(ben)
    ana.play("step", "step", "step", "roll", "end")
    assert (recap(ben)["earlier"], missed(ben)) == (3, ["roll", "end"])


def test_what_replaces_an_undone_move_is_news(table):
    ana, ben = table.seats
    ana.play("step")
    before_the_undo = on_screen(ben)
    look(ben)
    ana.undo()
    ana.play("roll")
    look(ben, before_the_undo)
    assert missed(ben) == ["roll"]


def test_people_at_one_screen_have_missed_nothing_of_each_other(site):
    ana, ben = site.table().seats
    ana.play("end")
    ben.play("step")
    assert missed(ana) == []


def test_chat_read_on_one_device_is_read_on_the_others(table):
    ana, ben = table.seats
    ana.say("Your turn soon")
    ana.say("Really")
    with ben.watching() as (tab, _):
        assert tab.company_until(chat=2, read=0) == []
        look(ben, on_screen(ben, chat=99))
        assert tab.company_until(chat=2, read=2) == []
