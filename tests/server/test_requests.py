"""Malformed requests, the page, and the description of the API."""

import json
import re
import runpy

import pytest

from tablee.kit.words import catalogue
from tablee.server.naming import LOCALE
from tests.server.harness import problem

NEW_TABLE = {"scenario": "duel/plain", "seats": ["human", "human"]}


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"scenario": "duel/plane"}, "Did you mean 'duel/plain'"),
        ({"options": {"knid": "long"}}, "Choose from: kind"),
        ({"options": {"kind": "endless"}}, "Choose from: short"),
        ({"seats": ["human"]}, "for 2 players, not 1"),
        ({"seats": []}, "for 2 players, not 0"),
        ({"seats": ["human", "gredy"]}, "Did you mean 'greedy'"),
        ({"seat_names": ["Ann"]}, "one for each seat"),
        ({"by_link": [2]}, "no person sits"),
    ],
)
def test_a_bad_setup_names_its_cause(site, fields, said):
    response = site.http.post("/api/tables", json=NEW_TABLE | fields)
    assert problem(response) == (400, "bad_setup")
    assert said in response.json()["detail"]


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (b"", "no body"),
        (b"null", "object"),
        (b"{", "truncated"),
        (b'{"scenario": "\xff"}', "malformed"),
        (json.dumps({"scenario": "duel/plain"}), "seats"),
        (json.dumps(NEW_TABLE | {"seats": 2}), "seats"),
        (json.dumps(NEW_TABLE | {"seed": 7}), "seed"),
        (json.dumps(NEW_TABLE | {"name": "x" * 81}), "80"),
    ],
)
def test_a_malformed_body_names_its_cause(site, body, said):
    response = site.http.post("/api/tables", content=body)
    assert problem(response) == (400, "bad_request")
    assert said in response.json()["detail"]


@pytest.mark.parametrize("params", [{"lang": "de"}, {"since": -1}, {"since": "x"}, {"revision": "x"}])
def test_a_bad_parameter_is_named(table, params):
    response = table.host.ask("GET", params=params)
    assert problem(response) == (400, "bad_request")
    assert next(iter(params)) in response.json()["detail"]


def test_a_body_over_the_limit_is_refused_with_or_without_a_length(site):
    body = b" " * 20_000
    for content in (body, iter([body])):
        assert problem(site.http.post("/api/tables", content=content)) == (413, "too_large")


def test_an_unknown_route_is_a_problem_too(site):
    assert problem(site.http.get("/api/nothing")) == (404, "not_found")
    assert problem(site.http.put("/api/tables")) == (405, "not_found")


def test_the_client_is_explained_when_missing_and_served_once_built(site):
    missing = site.http.get("/")
    assert problem(missing) == (503, "no_client")
    assert "make play" in missing.text

    (site.client / "assets").mkdir(parents=True)
    (site.client / "index.html").write_text("<title>Tablée</title>", "utf-8")
    (site.client / "assets" / "main-1a2b.js").write_text("start();" * 1000)
    page, script = site.http.get("/"), site.http.get("/assets/main-1a2b.js")
    assert (page.text, page.headers["cache-control"]) == ("<title>Tablée</title>", "no-store")
    assert page.headers["content-type"].startswith("text/html")
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert script.headers["content-type"].startswith("text/javascript")
    assert script.headers["content-encoding"] == "gzip"
    assert "immutable" in script.headers["cache-control"]

    for path in ("/assets/gone.js", "/assets/%00", "/assets/" + "a" * 300, "/assets/..%2f..%2ftablee.db.key"):
        response = site.http.get(path)
        assert (response.status_code, response.headers["cache-control"]) == (404, "no-store")


def test_the_description_is_whole_and_is_the_one_printed(site, capsys):
    response = site.http.get("/api/openapi.json")
    names = set(response.json()["components"]["schemas"])
    assert names >= {"Scene", "ServerMessage", "ClientMessage", "Problem"}
    assert names >= set(re.findall(r'#/components/schemas/([^"]+)', response.text))
    assert all(name.isalpha() for name in names)
    runpy.run_module("tablee.server.openapi", run_name="__main__")
    assert json.loads(capsys.readouterr().out) == response.json()


def test_the_servers_words_exist_in_both_languages():
    assert catalogue(LOCALE, "en").keys() == catalogue(LOCALE, "fr").keys()
