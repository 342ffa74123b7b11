"""A game that is installed apart, with no pack, companion or lesson, has all the rest of Tablée."""

import json
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

import tablee
from tablee.cli import main
from tablee.games import boxes, find_box
from tablee.kit.words import LANGUAGES
from tablee.lab.playout import Crash, play_out
from tests.conformance import test_texts as texts
from tests.conformance.referee import Referee
from tests.conformance.scenes import listed_icons
from tests.server.harness import ThreadedSite
from tests.support.games import EXAMPLE, ROOT, installed


def test_it_is_on_the_shelf_only_while_it_is_installed():
    own = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    with installed(EXAMPLE):
        assert boxes().keys() == {"magpie", *own["entry-points"]["tablee.games"]}
    assert "magpie" not in boxes()


def test_it_names_this_release():
    example, own = (
        tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        for folder in (EXAMPLE, ROOT)
    )
    assert example["dependencies"] == [f"tablee=={own['version']}"]


@pytest.mark.usefixtures("magpie")
class TestInstalled:
    @pytest.mark.parametrize(
        ("bot", "players", "length"), [("random", 4, "long"), ("greedy", 2, "short"), ("search", 3, "short")]
    )
    def test_it_keeps_every_law(self, bot, players, length):
        [scenario] = find_box("magpie").scenarios
        bots = [tablee.bot(bot, seat) for seat in range(players)]
        result = play_out(scenario, {"length": length}, 1, bots, Referee()).result
        assert not isinstance(result, Crash), result.trace

    def test_its_texts_are_whole(self):
        box = find_box("magpie")
        texts.test_catalogues_have_the_same_keys_and_placeholders(box.folder / "locale")
        texts.test_the_lobby_has_words_for_every_scenario_and_option(box)
        texts.test_the_reference_has_the_same_outline_in_both_languages(box)
        texts.test_the_french_reference_has_its_own_typography(box)
        for language in LANGUAGES:
            texts.test_every_rule_that_the_reference_cites_exists(box, language)

    def test_the_client_has_its_pictures(self):
        bundled = (box for box in boxes().values() if box.folder.is_relative_to(Path(tablee.__file__).parent))
        assert listed_icons(find_box("magpie")).difference(*map(listed_icons, bundled)) == set()

    def test_a_server_offers_it_and_plays_a_move(self, tmp_path):
        with closing(ThreadedSite(tmp_path)) as site:
            shelf = {game["id"]: game for game in site.http.get("/api/games?lang=fr").json()["games"]}
            assert (shelf["magpie"]["name"], shelf["magpie"]["takes_packs"]) == ("La Pie", False)
            wanted = {"scenario": "magpie/standard", "seats": ["human", "human"]}
            ada, bo = site.adopt(site.http.post("/api/tables", json=wanted)).seats
            ada.play("C2")
            assert "Player 1 flies from C3 to C2." in bo.lines()
            assert "C1" in [choice["id"] for choice in bo.decision()["choices"]]

    def test_it_is_simulated(self, capsys, monkeypatch, tmp_path):
        monkeypatch.chdir(tmp_path)
        assert main(["simulate", "magpie/standard", "--games=2", "--workers=0", "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["endings"][0]["games"]["count"] == 2

    @pytest.mark.parametrize(
        ("command", "cause"),
        [("setup magpie/standard", "has no companion"), ("pack export magpie out.xlsx", "takes no packs")],
    )
    def test_a_command_says_what_it_lacks(self, command, cause, capsys, monkeypatch, tmp_path):
        monkeypatch.chdir(tmp_path)
        assert main(command.split()) == 2
        assert cause in capsys.readouterr().err

    def test_an_agent_observes_all_of_it(self):
        env = tablee.env("magpie/standard", players=4)
        env.reset(seed=1)
        seen = dict(zip(env.observation_names, env.last()[0]["observation"], strict=True))
        assert (seen["state.trinkets.count"], seen["dropped"]) == (24, 0)
