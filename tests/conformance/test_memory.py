"""Tables share the parts of their scenes, and no scene is the worse for it."""

import pytest

import tablee
from tablee.games import box_of
from tablee.kit import memory
from tablee.kit.words import LANGUAGES
from tests.conformance.cases import play_on

SCENARIOS = ("homm3/skirmish", "kingdom-rush/4", "clash-of-rage/standard", "euthia/1")


def sights(scenario):
    """Of two tables whose players have other names: each reader, as the games go on."""
    for seed, names in enumerate((["Ada", "Bo"], ["Cy", "Di"])):
        match = tablee.new_match(scenario, players=2, seed=seed)
        for step in range(2):
            play_on(match, step, 25)
            for n, reader in enumerate((0, 1, None)):
                words = box_of(match.scenario).words(LANGUAGES[(n + step) % 2], names, match.game.pack)
                yield match.view(reader), words


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_scene_is_the_same_whatever_was_drawn_before(scenario):
    draw, seen = box_of(tablee.new_match(scenario, players=2).scenario).scene, list(sights(scenario))
    warm = [draw(view, words) for view, words in seen]
    for (view, words), scene in zip(seen, warm, strict=True):
        memory.forget()
        assert draw(view, words) == scene


@memory.remembered
def said(pack, words, key, seat):
    return [words(key, seat=seat)]


def test_a_remembered_part_cannot_name_a_seat():
    match = tablee.new_match("clash-of-rage/standard", players=2)
    words = box_of(match.scenario).words("en", ["Ada", "Bo"])
    assert words("side.seat", seat=0) == "Ada"
    with pytest.raises(IndexError):
        said(match.game.pack, words, "side.seat", 0)


def test_the_part_longest_unused_gives_way():
    match = tablee.new_match("clash-of-rage/standard", players=2)
    pack, words = match.game.pack, box_of(match.scenario).words("en")
    used, unused = said(pack, words, "side.elves", -1), said(pack, words, "side.elves", -2)
    for n in range(memory.MOST_REMEMBERED):
        said(pack, words, "side.elves", n)
        assert said(pack, words, "side.elves", -1) is used
    assert said(pack, words, "side.elves", -2) is not unused
