import json
import re
import stat
from dataclasses import replace

import pytest

from tests.server.harness import Table, problem


def faces_in(*bodies):
    return set(re.findall(r"secret-\d+", json.dumps(bodies)))


def test_nobody_is_sent_anothers_card_or_the_seed(site, table):
    ann, bob = table.seats
    with ann.watching() as (anns, _), bob.watching() as (bobs, _), table.spectator.watching() as (others, _):
        ann.play("draw", "draw", "step")
        ann.undo()
        ann.play("end")
        bob.play("draw", "end")
        ann.play("end")
        bob.play("end")
        for tab in (anns, bobs, others):
            tab.states_until(lambda state: state["outcome"])
    snapshot = table.owner.ask("GET", "/export").json()["snapshot"]
    hands = [faces_in(hand) for hand in snapshot["state"]["hands"]]
    assert [len(hand) for hand in hands] == [2, 1]
    for known, sent in [
        (hands[0], [anns.received, ann.state()]),
        (hands[1], [bobs.received, bob.state()]),
        (set(), [others.received, table.spectator.state(), table.host.state(), site.listing()]),
    ]:
        assert faces_in(sent) == known
        assert snapshot["chance"]["key"] not in json.dumps(sent)


def test_log_positions_do_not_count_what_others_were_told(table):
    table.seats[0].play("draw")
    assert [each.state(since=99)["log"]["start"] for each in table.seats] == [2, 1]


def test_a_missing_or_wrong_key_is_refused(site, table):
    assert problem(site.http.get(f"/api/tables/{table.id}")) == (401, "missing_key")
    assert problem(site.http.get("/api/tables")) == (401, "missing_key")
    for key in ("guess", site.table().seats[0].key):
        assert problem(replace(table.host, key=key).ask("GET")) == (403, "wrong_key")
    accented = {"authorization": "Bearer clé".encode()}
    assert problem(table.host.ask("GET", headers=accented)) == (403, "wrong_key")


@pytest.mark.parametrize(
    ("method", "path"), [("GET", "/export"), ("GET", "/keys"), ("DELETE", ""), ("PATCH", "")]
)
def test_seats_and_spectators_cannot_act_as_host(table, method, path):
    for holder in (table.seats[0], table.spectator):
        assert problem(holder.ask(method, path, json={"name": "Mine"})) == (403, "forbidden")


def test_only_a_seat_can_play(table):
    decision = table.seats[0].decision()["id"]
    for holder in (table.host, table.spectator):
        assert problem(holder.send(decision, "step")) == problem(holder.undo()) == (403, "forbidden")
        assert problem(holder.ask("PUT", "/settings", json={"windows": "always"})) == (403, "forbidden")
    assert problem(table.spectator.ask("POST", "/rematch")) == (403, "forbidden")


def test_the_database_holds_no_key(site, table):
    keys = [each.key for each in (*table.seats, table.host, table.spectator)] + [site.key_file.read_text()]
    assert len(set(keys)) == 5
    assert min(map(len, keys)) >= 32
    with site.stopped():
        content = site.content()
    assert table.id.encode() in content
    assert not [key for key in keys if key.encode() in content]
    assert stat.S_IMODE(site.key_file.stat().st_mode) == 0o600


def test_losing_the_owners_key_loses_no_table_and_no_link(site, table):
    with site.stopped():
        site.key_file.unlink()
    again = Table(site, site.http.get(f"/api/tables/{table.id}/keys", headers=site.owner).json())
    assert again.seats[1].key != table.seats[1].key
    assert again.seats[1].state()["seat"] == table.seats[1].state()["seat"] == 1


def test_a_line_that_others_cannot_read_is_marked(table):
    ann = table.seats[0]
    ann.play("draw")
    assert [line.get("private", False) for line in ann.state()["log"]["lines"]] == [False, True]
