"""Every card of the pack has a face in both languages, and the face follows the pack."""

import pytest
from msgspec.structs import replace

from tablee.games.kingdom_rush.box import BOX
from tablee.games.kingdom_rush.display import story_faces, team_faces
from tablee.games.kingdom_rush.display.marks import marks_of
from tablee.games.kingdom_rush.layout import layout
from tablee.games.kingdom_rush.pack import Attack, Salvo
from tablee.games.kingdom_rush.state import CampaignLog
from tablee.kit.words import LANGUAGES
from tests.conformance.scenes import check_scene
from tests.kingdom_rush.arena import PACK, Arena, cells

EN = BOX.words("en")
FACES = {
    "towers": team_faces.tower_face,
    "heroes": team_faces.hero_face,
    "abilities": team_faces.ability_face,
    "spells": team_faces.spell_face,
    "twists": story_faces.twist_face,
    "boss_actions": story_faces.boss_action_face,
    "escort_actions": story_faces.escort_action_face,
}
each_language = pytest.mark.parametrize("language", LANGUAGES)


@each_language
@pytest.mark.parametrize("table", FACES)
def test_every_card_has_a_name_and_a_picture_of_its_own_and_cites_its_rules(table, language):
    faces = [FACES[table](PACK, BOX.words(language), id) for id in getattr(PACK, table)]
    assert len({face.title for face in faces}) == len(faces)
    assert table == "boss_actions" or len({face.icon for face in faces}) == len(faces)
    for face in faces:
        assert face.notes
        assert all(each.rule for each in (*face.stats, *face.notes, *face.footnotes))
        # Only the twists are wholly the booklet's.
        assert any(note.ours for note in face.footnotes) == (table != "twists")


@each_language
@pytest.mark.parametrize("boss", PACK.bosses)
def test_every_life_card_has_a_face(boss, language):
    for life in range(len(PACK.bosses[boss].lives)):
        check_scene(Arena(f"C1 boss={boss} life={life + 1}").match, 0, language)


@each_language
def test_every_enemy_of_every_card_is_drawn_once(language):
    for id, card in (PACK.hordes | PACK.lives).items():
        marks = marks_of(PACK, BOX.words(language), id, card.cells)
        assert sum(mark.cells for mark in marks if mark.kind != "red") == layout(card.cells).enemies


@pytest.mark.rule("K-113")
def test_traits_are_told_apart_without_colour():
    marks = marks_of(PACK, EN, "0G1", "LLosd/LLhpm/tGF3./...../.....")
    assert len({mark.icon for mark in marks}) == len(marks) == 11
    assert [mark.cells for mark in marks if mark.kind == "large"] == [cells("A1-B1-A2-B2")]
    assert [mark.text for mark in marks if mark.kind == "red"] == ["", "", "3"]


def test_a_face_follows_a_changed_card():
    attack = Attack(reach="line", shots=(Salvo("O1", 2), Salvo("soldier")), free=True, targets="one")
    changed = replace(PACK.towers["archer"], attack=attack, damage="magic", price=7)
    team_faces.tower_face(PACK, EN, "archer")
    face = team_faces.tower_face(replace(PACK, towers=PACK.towers | {"archer": changed}), EN, "archer")
    assert [(shape.kind, shape.free) for shape in face.shapes] == [*[("magic", True)] * 2, ("soldier", False)]
    assert face.reach == ((0, -1), (0, -2))
    assert face.notes[-1].text == "All on the same tray."
    assert "It costs 7 crystals at the end of a round." in [note.text for note in face.footnotes]


@pytest.mark.rule("K-56")
def test_a_chapter_lists_what_it_unlocks():
    faces = {n: story_faces.chapter_face(PACK, EN, n, CampaignLog(), is_open=True) for n in range(1, 11)}
    assert {n: [note.text for note in face.notes] for n, face in faces.items() if face.notes} == {
        2: ["Tier 1 abilities"],
        3: ["Level 4A towers"],
        4: ["Tier 1 spells", "Lilith as a hero"],
        5: ["Level 4B towers"],
        6: ["Tier 2 spells"],
        7: ["Tier 2 abilities"],
    }
