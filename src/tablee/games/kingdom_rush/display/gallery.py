"""The rows of a pack, each as it will look in play."""

from msgspec.structs import replace

from tablee.engine.secrecy import Card
from tablee.games.kingdom_rush.board import board_of
from tablee.games.kingdom_rush.display import ground
from tablee.games.kingdom_rush.display.attacks import shape_of
from tablee.games.kingdom_rush.display.foe_faces import back_name, effects_text
from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.display.ids import cell_ids
from tablee.games.kingdom_rush.display.marks import marks_of
from tablee.games.kingdom_rush.display.pieces import trays
from tablee.games.kingdom_rush.display.story_faces import boss_action_face, escort_action_face, twist_face
from tablee.games.kingdom_rush.display.team_faces import ability_face, hero_face, spell_face, tower_face
from tablee.games.kingdom_rush.pack import SIDE, Pack, Setup, StackOrder
from tablee.games.kingdom_rush.scenarios import CHAPTERS
from tablee.games.kingdom_rush.state import Kingdom, Player, Stack, Tray
from tablee.games.kingdom_rush.tables import (
    HORDES,
    LIVES,
    MAPS,
    PLAYERS,
    REACHES,
    SETUPS,
    SHAPES,
    STORM,
    SUGGESTED_DIFFICULTY,
)
from tablee.kit import scene
from tablee.kit.content import Painter, Picture
from tablee.kit.content.names import spelt_out
from tablee.kit.scene import Board, Face, Feature, Note, Road
from tablee.kit.words import Words


def _kingdom(pack: Pack) -> Kingdom:
    game = Kingdom([Player() for _ in PLAYERS], CHAPTERS[0].key, SUGGESTED_DIFFICULTY)
    game.pack, game.scenario = pack, CHAPTERS[0]
    game.hearts = pack.difficulties[SUGGESTED_DIFFICULTY].hearts
    return game


def _tray(pack: Pack, words: Words, card: str, cells: str, boss: str = "") -> Picture:
    game = _kingdom(pack)
    game.trays.append(Tray(1, card, cells, 0, 1, boss))
    (tray,) = trays(game, words, {})
    return Picture(tray.face, tray=tray)


def _horde(pack: Pack, words: Words, id: str) -> Picture | Face:
    if cells := pack.hordes[id].cells:
        return _tray(pack, words, id, cells)
    return HORDES.dressed(Face(words("back.empty"), icon("back", "empty"), "empty"), pack, words.language, id)


def _boss(pack: Pack, words: Words, id: str) -> Picture:
    life = pack.bosses[id].lives[0]
    return _tray(pack, words, life, pack.lives[life].cells, id)


def _life(pack: Pack, words: Words, id: str) -> Picture:
    card = pack.lives[id]
    if boss := next((each for each, boss in pack.bosses.items() if id in boss.lives), ""):
        return _tray(pack, words, id, card.cells, boss)
    note = Note(effects_text(words, card.retaliation), words("face.retaliation"))
    face = LIVES.dressed(
        Face(spelt_out(id), icon("back", "boss"), "boss", notes=(note,)), pack, words.language, id
    )
    return Picture(face, tray=scene.Tray(id, "", face, SIDE, marks_of(pack, words, id, card.cells)))


def _shape(pack: Pack, words: Words, id: str) -> Face:
    shape = shape_of(pack, words, id, "physical", 0)
    return SHAPES.dressed(Face(id, shape.icon, "chapter", shapes=(shape,)), pack, words.language, id)


def _reach(pack: Pack, words: Words, id: str) -> Face:
    face = Face(spelt_out(id), icon("mark", "sharpshooter"), "chapter", reach=pack.reaches[id])
    return REACHES.dressed(face, pack, words.language, id)


def _board(pack: Pack, words: Words, setup: Setup) -> Board:
    game = _kingdom(replace(pack, setups={CHAPTERS[0].key: setup}))
    game.map, game.wastelands = setup.map, dict(setup.wastelands.items())
    game.stacks = [
        Stack(stack.tokens, [Card("", back, back) for back in reversed(stack.cards.split())])
        for stack in setup.stacks
    ]
    start = Face(words("gallery.start"), icon("back", "green"), "green")
    return Board(
        "map",
        "square",
        ground.cells(game),
        (
            *ground.features(game, words),
            *(Feature(f"start/{at}", (at,), start) for at in cell_ids(game.board.start)),
        ),
        roads=(
            *ground.roads(game),
            *(Road(cell_ids(track), "trail") for track in game.board.tracks.values()),
        ),
    )


def _map(pack: Pack, words: Words, id: str) -> Picture:
    stacks = tuple(StackOrder((token,), "") for token in board_of(pack, id, 0).tokens)
    setup = replace(pack.setups[CHAPTERS[0].key], map=id, stacks=stacks, wastelands={})
    face = MAPS.dressed(Face(spelt_out(id), icon("sign", "exit"), "chapter"), pack, words.language, id)
    return Picture(face, _board(pack, words, setup))


def _setup(pack: Pack, words: Words, id: str) -> Picture:
    setup, chapter = pack.setups[id], pack.base_of(id)
    notes = [
        Note(
            " · ".join(back_name(words, back) for back in stack.cards.split()),
            words("face.spawn", n=stack.tokens) if all(stack.tokens) else words("stat.storm"),
        )
        for stack in setup.stacks
    ]
    picture = icon("back", "twist") if chapter == STORM else icon("chapter", chapter)
    face = Face(words(f"chapter.{id}"), picture, "chapter", footnotes=tuple(notes))
    return Picture(SETUPS.dressed(face, pack, words.language, id), _board(pack, words, setup))


PICTURES: dict[str, Painter] = {
    "towers": tower_face,
    "shapes": _shape,
    "reaches": _reach,
    "heroes": hero_face,
    "abilities": ability_face,
    "spells": spell_face,
    "hordes": _horde,
    "bosses": _boss,
    "lives": _life,
    "boss_actions": boss_action_face,
    "escort_actions": escort_action_face,
    "twists": twist_face,
    "maps": _map,
    "setups": _setup,
}
