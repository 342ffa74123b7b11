"""The saves, sittings and packs of every released format open, whole, and go on."""

import json
from random import Random

import msgspec
import pytest

import tablee
from tablee import packs
from tablee.lab.playout import MOST_DECISIONS
from tablee.server.companion.files import read_file
from tests.companion.phones import Phone, saved
from tests.companion.random_taps import tap_at_random
from tests.conformance import scenes
from tests.conformance.cases import play_on
from tests.release.record import FOLDER, FORMATS
from tests.release.samples import samples


def each_of(kind):
    paths = [path for folder in FORMATS for path in sorted((folder / kind).iterdir())]
    return pytest.mark.parametrize("path", paths, ids=lambda path: f"{path.parents[1].name}/{path.name}")


def lost(stored, opened, place=""):
    """The places of the stored values that are not among the opened ones, which may have more fields."""
    if isinstance(stored, dict) and isinstance(opened, dict):
        parts = [(key, value, opened.get(key, ...)) for key, value in stored.items()]
    elif isinstance(stored, list) and isinstance(opened, list) and len(stored) <= len(opened):
        parts = list(zip(range(len(stored)), stored, opened, strict=False))
    else:
        return [] if stored == opened else [place]
    return [each for key, one, other in parts for each in lost(one, other, f"{place}.{key}")]


def content(file):
    return {key: value for key, value in json.loads(file).items() if key not in ("format", "checksum")}


def test_a_lost_value_is_found():
    stored = {"hand": ["axe", "bow"], "gold": 3, "foe": {"level": None}}
    assert lost(stored, stored | {"luck": 0}) == []
    assert lost(stored, {"hand": ["axe"], "gold": 0, "foe": {}}) == [".hand", ".gold", ".foe.level"]


def test_each_scenario_companion_and_game_has_a_sample_in_the_present_format():
    assert [name for name, _ in samples() if not (FOLDER / name).exists()] == [], "Run `make record`."


@each_of("saves")
def test_a_save_opens_whole_and_plays_to_its_end(path):
    match = tablee.load(path.read_bytes())
    assert lost(content(path.read_bytes()), content(match.save())) == []
    scenes.check_scene(match, match.decisions[0].seat, "en")
    assert play_on(match, seed=1, moves=MOST_DECISIONS).outcome is not None
    scenes.check_log(match, None, "en")


@each_of("sittings")
def test_a_sitting_opens_whole_goes_on_and_is_undone_to_its_start(path):
    sitting, _, _ = read_file(path.read_bytes())
    assert lost(content(path.read_bytes()), content(saved(sitting))) == []
    phone = Phone(sitting)
    tap_at_random(phone, Random(1))
    for _ in phone.sitting.entries:
        phone.undo()
    assert phone.game == msgspec.json.decode(sitting.entries[0].before, type=sitting.keeper.notebook)


@each_of("packs")
def test_a_spreadsheet_gives_the_cards_of_its_day_and_they_play(path):
    """Those cards are in the saves that were made with it, whatever is built in now."""
    edition = packs.read(path, "en")
    assert edition.notes == ()
    save = json.loads(min(path.parents[1].glob(f"saves/{edition.game}-*")).read_bytes())
    assert lost(save["pack"] | {"name": edition.name}, json.loads(msgspec.json.encode(edition.pack))) == []
    scenario = next(each for each in tablee.scenarios() if each.id == save["scenario"])
    match = tablee.Match.begin(scenario, scenario.players[0], 1, None, edition.pack)
    assert play_on(match, seed=1, moves=MOST_DECISIONS).outcome is not None
