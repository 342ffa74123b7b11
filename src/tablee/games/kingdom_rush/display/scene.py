"""A whole scene."""

from tablee.engine.decisions import Outcome
from tablee.engine.match import View
from tablee.games.kingdom_rush.display import ground
from tablee.games.kingdom_rush.display.actions import actions
from tablee.games.kingdom_rush.display.commons import commons, goal_face
from tablee.games.kingdom_rush.display.fates import outlook
from tablee.games.kingdom_rush.display.fittings import refusals
from tablee.games.kingdom_rush.display.focus import focus
from tablee.games.kingdom_rush.display.offers import offer
from tablee.games.kingdom_rush.display.panels import panel
from tablee.games.kingdom_rush.display.pieces import pieces, trays
from tablee.games.kingdom_rush.display.prompts import prompt
from tablee.games.kingdom_rush.display.zones import zones
from tablee.games.kingdom_rush.rules.mode import RULESET
from tablee.games.kingdom_rush.scenarios.campaign import RULE as CAMPAIGN
from tablee.games.kingdom_rush.state import Kingdom
from tablee.kit.scene import Board, Result, Scene
from tablee.kit.words import Words


def scene(view: View, words: Words) -> Scene:
    game, decision = Kingdom.of(view), view.decision
    # No card is held before the first hero is chosen, nor kept from one chapter to the next.
    is_bare = not (game.round or game.heroes) or (game.campaign and game.ending)
    shown = [] if is_bare else list(zones(game, words, view.seat))
    if decision and (offered := offer(game, words, decision)):
        shown.append(offered)
    ahead = outlook(game, words) if game.phase == 2 else None
    firing = None if game.ending else focus(game, words, view)
    board = Board(
        id="map",
        shape="square",
        cells=ground.cells(game),
        features=tuple(ground.features(game, words)),
        pieces=tuple(pieces(game, words, firing.source if firing else "")),
        trays=tuple(trays(game, words, refusals(game, words, decision))),
        roads=tuple(ground.roads(game)),
    )
    result = _result(game, words, view.outcome) if view.outcome else None
    last_rule = CAMPAIGN if game.campaign else "K-43"
    text, rule = (result.headline, last_rule) if result else prompt(game, words, view)
    return Scene(
        game=RULESET.id,
        status=words("scene.over") if result else progress(view, words),
        prompt=text,
        prompt_rule=rule,
        boards=(board,),
        panels=tuple(panel(game, words, seat) for seat in game.seats),
        zones=tuple(shown),
        tracks=(),
        actions=tuple(actions(game, words, decision, ahead)) if decision else (),
        focus=firing,
        result=result,
        stats=tuple(commons(game, words)),
        goal=goal_face(game, words),
        outlook=ahead,
    )


def progress(view: View, words: Words) -> str:
    game = Kingdom.of(view)
    stage = words("scene.round", n=game.round) if game.round else words("scene.setup")
    return words("scene.campaign", chapter=game.chapter, stage=stage) if game.campaign else stage


def _result(game: Kingdom, words: Words, outcome: Outcome) -> Result:
    key = f"result.{outcome.ending}"
    text = words(f"{key}.text", round=game.round, n=outcome.scores[0], difficulty=game.difficulty)
    return Result(words(key), text, words("result.chapters" if game.campaign else "result.hearts"))
