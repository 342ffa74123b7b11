"""Secrets, scenarios and the campaign, as each seat reads them."""

import pytest
from msgspec.structs import replace

from tablee.games.clash_of_rage.box import BOX
from tablee.games.clash_of_rage.display.book_faces import reward_face, scenario_face
from tablee.games.clash_of_rage.scenarios import BOOK
from tablee.kit.words import LANGUAGES
from tests.clash_of_rage.arena import Arena, Table
from tests.clash_of_rage.fixed import PACK, begin
from tests.clash_of_rage.reader import WORDS, lines, notes, scene_of, zone


def without_hands(scene):
    return replace(scene, zones=tuple(each for each in scene.zones if each.layout != "hand"))


def test_a_chosen_tactic_shows_only_in_its_owners_hand():
    arenas = [Arena("C1 1 raider", phase=1) for _ in range(2)]
    assert not scene_of(arenas[0]).in_the_open
    for index, arena in enumerate(arenas):
        arena.play(arena.choices()[index].id)
    mine, theirs = ([scene_of(arena, seat) for arena in arenas] for seat in (0, 1))
    assert theirs[0] == theirs[1]
    assert mine[0] != mine[1]
    assert without_hands(mine[0]) == without_hands(mine[1])
    assert [panel.state for panel in theirs[0].panels] == ["has chosen", "choosing"]


def test_in_play_a_role_shows_only_in_its_owners_hand():
    corrupt, free = (scene_of(Arena("B1 1 raider", scenario=6, corrupt=seat)) for seat in (0, 1))
    assert corrupt.in_the_open
    assert without_hands(corrupt) == without_hands(free)
    assert [zone(scene, "hand0").cards[-1].face.title for scene in (corrupt, free)] == [
        "Corrupt Clan",
        "Free Clan",
    ]


def test_roles_are_first_read_behind_the_curtain():
    table = Table(begin("6", players=3))
    table.until("briefing")
    scenes = [scene_of(table, seat) for seat in range(3)]
    assert all(scene.story.told and not scene.in_the_open for scene in scenes)
    titles = sorted(scene.story.episodes[0].face.notes[0].title for scene in scenes)
    assert titles == [*["In secret, you are a Free Clan"] * 2, "In secret, you are the Corrupt Clan"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_scenario_and_reward_has_a_face_that_says_what_is_ours(language):
    words = BOX.words(language)
    faces = [scenario_face(PACK, words, key, 4, in_campaign=True) for key in BOOK.chapters]
    faces += [reward_face(PACK, words, key) for key in BOOK.rewards]
    assert all(face.notes and face.footnotes[-1].ours for face in faces)


def test_the_goal_follows_the_options():
    scene = scene_of(Arena("A2 1 raider", options={"points": "5"}, forged=[2]))
    assert scene.stats[0].label.startswith("Have 5 victory points")
    assert scene.panels[0].stats[0].value == "3/5"


def test_the_final_battle_has_a_capital_and_no_bastion():
    terrains = {cell.terrain for cell in scene_of(Table(begin("15"))).boards[0].cells}
    assert terrains == {"plain", "city", "forge", "stone", "capital"}


def test_a_campaign_tells_its_past_in_the_words_of_the_time():
    arena = Arena("B2 1 raider, D1 1 raider", scenario=2, then="1 7", forged=[2], phase=4, gear="raider maul")
    arena.march("B2", "A2")
    arena.until("briefing")
    story = scene_of(arena).story
    assert [(each.state, each.seat, each.face and each.face.title) for each in story.episodes] == [
        ("done", 0, "2. The Dimensional Portals"),
        ("now", None, "1. The Captive Hero"),
        ("next", None, None),
        ("next", None, "15. The Final Battle"),
    ]
    winner, loser, _ = story.holdings
    assert [card.title for card in winner.cards] == ["Portal", "Maul"]
    assert loser.face.stats[0].value == "1"
    assert BOX.progress(arena.match.view(None), WORDS) == "Scenario 2 of 4 · Set-up"
    (march,) = lines(arena, "marched")
    assert arena.game.board.ground["A2"] == "plain"
    assert (march.text, march.cue) == ("Ada marches 1 Raider from B2 to the City at A2.", None)


def test_the_winner_settles_a_tie_between_the_elves_weapons_from_an_offer():
    arena = Arena("A2 1 raider", scenario=4, then="", forged=[3], phase=4, gear="templar maul javelins")
    scene = scene_of(arena)
    assert scene.prompt == "The cloud lifts. Choose the weapon that the Templars lose."
    assert {card.face.title for card in zone(scene, "offer").cards} == {"Javelins", "Maul"}


def test_a_theft_and_the_result_are_put_into_words():
    arena = Arena("C2 3 raider, C3 1 pikeman", scenario=13, turn=3, phase=4, gold=[0, 3])
    arena.attack("C2", "C3")
    arena.end_turn()
    assert lines(arena, "gold_stolen")[0].text == "Ada steals 3 gold from Bo."
    result = scene_of(arena, 1).result
    assert (result.headline, result.score_label) == ("Ada wins!", "Gold")
    assert "Ada has the most gold" in result.text


def test_the_elves_take_their_players_colour_once_run():
    def elves():
        (army,) = (piece for piece in scene_of(arena).boards[0].pieces if piece.rank == "elves")
        return army

    arena = Arena("B1 3 raider, B2 1 pikeman", scenario=15)
    assert elves().seat is None
    assert "Move\N{NO-BREAK SPACE}2" in notes(elves().face)[0]
    arena.attack("B1", "B2")
    assert elves().seat == 1
    assert len(zone(scene_of(arena), "offer").cards) == 3
