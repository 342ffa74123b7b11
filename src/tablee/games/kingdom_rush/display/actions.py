"""A decision's choices as gestures. Those on towers and heroes are here; the rest are in `answers.py`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from tablee.engine.decisions import Decision
from tablee.games.kingdom_rush.board import Board
from tablee.games.kingdom_rush.choices import Build, Lay, Move, PassTower
from tablee.games.kingdom_rush.display.answers import answers
from tablee.games.kingdom_rush.display.attacks import tower_shapes
from tablee.games.kingdom_rush.display.fittings import hero_fitting, lay_actions
from tablee.games.kingdom_rush.display.foe_faces import foe_name
from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.display.ids import cell_ids, hand_cards, hero_handle, panel_id, tray_id
from tablee.games.kingdom_rush.display.pieces import tower_reach
from tablee.games.kingdom_rush.pack import Pack
from tablee.games.kingdom_rush.rules.trays import trays_at
from tablee.games.kingdom_rush.rules.walking import way_to
from tablee.games.kingdom_rush.state import OFF_MAP, HeroId, Kingdom
from tablee.kit.memory import remembered
from tablee.kit.picks import Pick
from tablee.kit.scene import Action, Outlook
from tablee.kit.squares import Square, square_name
from tablee.kit.words import Words


def actions(game: Kingdom, words: Words, decision: Decision, outlook: Outlook | None) -> Iterator[Action]:
    seat, board = decision.seat, game.board
    choices: dict[type, list[Any]] = defaultdict(list)
    for choice in decision.choices:
        choices[type(choice)].append(choice)
    for tower, card in hand_cards(game, seat):
        builds = [each for each in choices[Build] if each.tower == tower]
        passes = [each for each in choices[PassTower] if each.tower == tower]
        uses = "pass" if not builds else "build" if not passes else "both"
        hint = words(f"hint.tower.{uses}{'.solo' if passes and len(game.players) == 1 else ''}")
        yield from (_build(game.pack, words, board, each, card, hint) for each in builds)
        yield from (_pass(game, words, seat, each, card, hint) for each in passes)
    yield from _moves(game, words, decision, choices[Move])
    yield from lay_actions(game, words, seat, choices[Lay])
    yield from answers(game, words, decision, choices[Pick], outlook)


@remembered
def _build(pack: Pack, words: Words, board: Board, choice: Build, card: str, hint: str) -> Action:
    site = square_name(choice.site)
    return Action(
        (choice.id,),
        words("action.build", tower=choice.tower, site=site, facing=choice.facing),
        (card, site),
        icon=icon("tower", choice.tower, pack),
        hint=hint,
        cover=tower_reach(pack, board, choice.tower, choice.site, choice.facing),
        facing=choice.facing,
        shapes=tower_shapes(pack, words, choice.tower, choice.facing),
    )


def _pass(game: Kingdom, words: Words, seat: int, choice: PassTower, card: str, hint: str) -> Action:
    key = "action.keep" if choice.receiver == seat else "action.pass"
    if choice.becomes == choice.tower:
        key += ".unchanged"
    return Action(
        (choice.id,),
        words(key, tower=choice.tower, receiver=choice.receiver, becomes=choice.becomes),
        (card, panel_id(choice.receiver)),
        icon=icon("tower", choice.becomes, game.pack),
        tone="good",
        hint=hint,
        shapes=tower_shapes(game.pack, words, choice.becomes),
    )


def _moves(game: Kingdom, words: Words, decision: Decision, moves: Iterable[Move]) -> Iterator[Action]:
    stops: dict[tuple[HeroId, Square], list[Move]] = {}
    for move in moves:
        stops.setdefault((move.hero, move.space), []).append(move)
    # In a retreat or a blink the hero is known, and does not walk.
    walks = decision.question == "play" and game.players[decision.seat].task is None
    for (id, space), ways in stops.items():
        hero = game.heroes[id]
        picture = icon("hero", hero.card, game.pack)
        if space == OFF_MAP:
            yield Action((ways[0].id,), words("action.withdraw", hero=hero.card), icon=picture)
            continue
        first, hint = ((hero_handle(hero),), words("hint.hero")) if walks else ((), "")
        cell, path = square_name(space), cell_ids(way_to(game, hero, space) if walks else (hero.space, space))
        if ways[0].block:
            (tray,) = (tray for tray in trays_at(game, space) if not tray.below)
            label = words(
                "action.engage", hero=hero.card, foe=foe_name(game.pack, words, tray.card), space=cell
            )
            fitting, picks = hero_fitting(game, words, hero, tray, ways), (*first, tray_id(tray.id))
            yield Action((), label, picks, icon=picture, tone="bad", hint=hint, path=path, fitting=fitting)
        else:
            label = words("action.stay" if space == hero.space else "action.move", hero=hero.card, space=cell)
            yield Action((ways[0].id,), label, (*first, cell), icon=picture, hint=hint, path=path)
