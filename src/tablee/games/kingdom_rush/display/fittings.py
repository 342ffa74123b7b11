"""Shapes to lay on trays: where each may go, and why it may not go elsewhere."""

from collections.abc import Iterable, Iterator, Sequence

from tablee.engine.decisions import Decision
from tablee.games.kingdom_rush.choices import Lay, Move
from tablee.games.kingdom_rush.display.attacks import shape_of
from tablee.games.kingdom_rush.display.foe_faces import foe_name
from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.display.ids import tray_id
from tablee.games.kingdom_rush.layout import BLOCK_SHAPE, Cover
from tablee.games.kingdom_rush.pack import SOLDIER
from tablee.games.kingdom_rush.rules import volleys
from tablee.games.kingdom_rush.rules.trays import covered, heroes_on, soldiers_left, tray_by_id
from tablee.games.kingdom_rush.rules.volleys import level_needed
from tablee.games.kingdom_rush.rules.walking import lifted_block
from tablee.games.kingdom_rush.state import Hero, Kingdom, Tray, TrayId, Volley
from tablee.kit.polyominoes import Cells
from tablee.kit.scene import Action, Bar, Fitting, Note, Shape
from tablee.kit.squares import square_name
from tablee.kit.words import Words

_BAR_RULES = {
    "covered": "K-16",
    "red": "K-31",
    "deadly": "K-62",
    "physical": "K-64",
    "magic": "K-64",
    "soldiers_only": "K-100",
}
_REFUSAL_RULES = {
    "below": "K-84",
    "portal_level": "K-31",
    "spiral": "K-92",
    "flyer": "K-107",
    "boss": "K-74",
    "portal": "K-29",
    "linked": "K-16",
    "struck": "K-16",
    "reach": "K-11",
    "no_soldier": "K-20",
    "no_room": "K-16",
    "no_portal_tile": "K-88",
    "hero_on_it": "K-88",
}


def lay_actions(game: Kingdom, words: Words, seat: int, lays: Iterable[Lay]) -> Iterator[Action]:
    """One for each tray and tile: the shots of the seat's volley or, with none, a portal tile."""
    places: dict[tuple[TrayId, str], dict[str, Cells]] = {}
    for lay in lays:
        places.setdefault((lay.tray, lay.tile), {})[lay.id] = lay.cells
    task = game.players[seat].task
    for (id, tile), spots in places.items():
        tray = tray_by_id(game, id)
        if isinstance(task, Volley):
            fitting = _shot_fitting(game, words, task, tray, tile, spots)
        else:
            shape, bars = shape_of(game.pack, words, tile, "portal", None), _bars(game, words, tray, "true")
            fitting = Fitting(shape, spots, bars, Note(words("bar.would_destroy"), rule="K-88"))
        foe = foe_name(game.pack, words, tray.card)
        label = words("action.lay", shape=fitting.shape.label, foe=foe, space=square_name(tray.space))
        yield Action((), label, (tray_id(id),), icon=fitting.shape.icon, tone="bad", fitting=fitting)


def hero_fitting(game: Kingdom, words: Words, hero: Hero, tray: Tray, moves: Sequence[Move]) -> Fitting:
    shape = Shape(BLOCK_SHAPE, "hero", icon("hero", hero.card, game.pack), words(f"hero.{hero.card}"))
    lifted = lifted_block(hero, tray)
    return Fitting(shape, {move.id: move.block for move in moves}, _bars(game, words, tray, "figure", lifted))


def refusals(game: Kingdom, words: Words, decision: Decision | None) -> dict[TrayId, Note]:
    """For each tray on which the reader cannot lay what they hold."""
    if decision is None:
        return {}
    task = game.players[decision.seat].task
    if not isinstance(task, Volley) and decision.question != "portal_tile":
        return {}
    open_trays = {choice.tray for choice in decision.choices if isinstance(choice, Lay)}
    notes = {}
    for tray in game.trays:
        if tray.id not in open_trays:
            why = _why_no_shot(game, task, tray) if isinstance(task, Volley) else _why_no_portal(game, tray)
            notes[tray.id] = Note(
                words(f"refusal.{why}", n=level_needed(game.pack, tray)), rule=_REFUSAL_RULES[why]
            )
    return notes


def _why_no_shot(game: Kingdom, volley: Volley, tray: Tray) -> str:
    tiles = {shot.tile for shot in volley.shots if shot.reach >> tray.space & 1}
    if not tiles:
        return "reach"
    lacks_soldiers = tiles == {SOLDIER} and not soldiers_left(game)
    return volleys.immunity(game, volley, tray) or ("no_soldier" if lacks_soldiers else "no_room")


def _why_no_portal(game: Kingdom, tray: Tray) -> str:
    return "below" if tray.below else "hero_on_it" if heroes_on(game, tray) else "no_portal_tile"


def _shot_fitting(
    game: Kingdom, words: Words, volley: Volley, tray: Tray, tile: str, places: dict[str, Cells]
) -> Fitting:
    count = sum(1 for shot in volley.shots if shot.tile == tile and shot.reach >> tray.space & 1)
    return Fitting(
        shape_of(game.pack, words, tile, volley.damage, volleys.facing_on(volley, tray)),
        places,
        _bars(game, words, tray, volleys.cover_of(volley, tile)),
        count=1 if volley.targets == "each" else count,
    )


def _bars(game: Kingdom, words: Words, tray: Tray, cover: Cover, lifted: Cells = 0) -> tuple[Bar, ...]:
    reasons = [("covered", covered(game, tray) & ~lifted), *tray.layout.bars[cover].items()]
    return tuple(
        Bar(cells, Note(words(f"bar.{why}"), rule=_BAR_RULES[why])) for why, cells in reasons if cells
    )
