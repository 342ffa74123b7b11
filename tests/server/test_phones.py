"""Keys, seats, secrets and live updates at a sitting."""

import json
import re
from contextlib import closing
from dataclasses import replace

import pytest

from tests.server.harness import Site, problem
from tests.server.phones import begin_sitting, picture, shown
from tests.support.server import ServerProcess


def secrets_in(*bodies):
    return set(re.findall(r"secret-\w+", json.dumps(bodies)))


def test_a_shared_phone_keeps_the_books_but_manages_nothing(host):
    shared = host.shared()
    shared.enter("health", by=-1)
    assert (shared.read()["seat"], shared.read()["is_host"], host.value("health")) == (None, False, 8)
    assert (shared.read("/keys")["host_key"], host.read("/keys")["host_key"]) == (None, host.key)
    for phone in (shared, shared.claim(0)):
        assert problem(phone.ask("PATCH", json={"name": "Mine"})) == (403, "forbidden")
        for method, path in (("GET", "/export"), ("DELETE", ""), ("DELETE", "/seats/1")):
            assert problem(phone.ask(method, path)) == (403, "forbidden")


def test_every_route_of_a_sitting_needs_one_of_its_keys(site, host):
    stranger = replace(host, key=begin_sitting(site).key)
    paths = site.http.get("/api/openapi.json").json()["paths"]
    prefix = "/api/sittings/{sitting_id}"
    routes = [(method, path) for path in paths if path.startswith(prefix) for method in paths[path]]
    assert len(routes) >= 13
    for method, path in routes:
        tail = re.sub(r"\{\w+}", "0", path.removeprefix(prefix))
        # The key is checked first, whatever else is wrong.
        request = {"params": {"before": "x"}, "content": "{"}
        assert problem(stranger.ask(method, tail, **request)) == (403, "wrong_key")
        assert problem(stranger.ask(method, tail, {"authorization": ""}, **request)) == (401, "missing_key")
    with stranger.following() as (tab, _):
        assert tab.received[0]["problem"]["code"] == "wrong_key"


def test_a_free_seat_is_claimed_once_and_all_see_it(host):
    shared = host.shared()
    with host.following() as (tab, _):
        ana = shared.claim(0)
        assert tab.next()["state"]["phones"] == [0]
    assert (ana.read()["seat"], ana.shared()) == (0, shared)
    assert problem(shared.ask("POST", "/seats/0")) == (409, "seat_taken")
    assert problem(shared.ask("POST", "/seats/2")) == (404, "not_found")
    assert problem(ana.ask("POST", "/seats/1")) == (403, "forbidden")


@pytest.mark.parametrize("by_host", [False, True])
def test_a_released_seat_s_key_is_useless(host, by_host):
    ana = host.shared().claim(0)
    with ana.following() as (tab, _):
        (host if by_host else ana).ask("DELETE", "/seats/0").raise_for_status()
        assert tab.next()["problem"]["code"] == "wrong_key"
    assert (host.read()["phones"], host.claim(0).read()["seat"]) == ([], 0)
    assert problem(ana.ask("GET")) == (403, "wrong_key")


def test_a_secret_shows_on_a_shared_phone_only_while_its_seat_has_none(host):
    host.enter("deal")
    secret = host.tap("look:0").json()["question"]["ask"]["text"]
    ana = host.claim(0)
    assert ana.tap("look:0").json()["question"]["ask"]["text"] == secret
    assert problem(host.tap("look:0")) == (403, "others_secret")
    assert problem(host.claim(1).tap("look:0")) == (403, "others_secret")


def test_no_route_gives_a_key_another_seat_s_secret(site, host):
    ana, ben = host.claim(0), host.claim(1)
    owner = replace(host, key=site.owner["authorization"].split()[1])
    deal = ana.enter("deal")
    plot = ana.enter("plot", "secret-plan")
    ana.enter("look:0", 1)
    known = {}
    for phone in (ana, ben, host, host.shared(), owner):
        with phone.following() as (_, first):
            known[phone] = secrets_in(
                first,
                [phone.read(path, before=9) for path in ("", "/entries", "/sheet", "/keys")],
                [phone.send("deal", id=deal).json(), phone.send("plot", id=plot).json()],
                [phone.undo(deal).json(), phone.undo(phone.enter("health", by=1)).json()],
                [phone.tap("look:0").json(), phone.upload(picture()).json()],
                site.http.get("/api/sittings", headers=site.owner).json(),
            )
    hers, his, *others = known.values()
    assert (len(hers), len(his), hers & his, others) == (2, 1, set(), [set()] * 3)
    assert "secret-plan" in hers


def test_each_change_reaches_a_phone_in_its_language(host):
    with host.shared().following(lang="fr") as (tab, first):
        entry = host.enter("end_round:1")
        assert (first["screen"]["status"], tab.next()["state"]["screen"]["status"]) == (
            "Manche 1",
            "Manche 2",
        )
        host.undo(entry)
        assert tab.next()["state"]["screen"]["status"] == "Manche 1"
        host.ask("PATCH", json={"name": " Chez  Ana "})
        assert tab.next()["state"]["name"] == "Chez Ana"
        host.owner.ask("DELETE")
        assert tab.next()["problem"]["code"] == "no_such_sitting"


def test_a_phone_hears_nothing_of_questions_or_of_other_sittings(site, host):
    with host.following() as (tab, _):
        host.tap("plot")
        begin_sitting(site).enter("deal")
        host.enter("health", by=-1)
        assert tab.next()["state"]["revision"] == 1


def test_an_evening_goes_on_after_the_server_is_killed(tmp_path):
    with ServerProcess(tmp_path) as server, closing((site := Site(server.url)).http):
        host = begin_sitting(site)
        ana = host.claim(0)
        ana.enter("deal")
        host.upload(picture())
        blow = ana.enter("strike", 1, 4)
        half_way = {"id": "half", "replies": {host.tap("strike").json()["question"]["id"]: 3}}
        before = ana.read()
        server.kill()
        server.start()
        with ana.following() as (tab, first):
            assert first == before
            assert ana.send("strike", id=blow).json()["state"] == before
            host.enter("strike", **half_way)
            assert shown(tab.next()["state"], "health") == 4
        assert shown(host.undo(blow).json(), "health") == 7
        assert ana.ask("GET", f"/photos/{ana.value('photos.board')}").status_code == 200
        assert (server.stop(), server.errors()) == (0, "")
