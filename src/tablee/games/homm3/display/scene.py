"""A whole scene."""

from tablee.engine.match import View
from tablee.games.homm3.display.actions import actions
from tablee.games.homm3.display.adventure.scene import adventure_scene
from tablee.games.homm3.display.battlefield import board, order_track
from tablee.games.homm3.display.focus import focus
from tablee.games.homm3.display.goal import goal_face
from tablee.games.homm3.display.panels import panel
from tablee.games.homm3.display.prompts import prompt
from tablee.games.homm3.display.results import ending_rule, result
from tablee.games.homm3.display.sides import with_neutrals
from tablee.games.homm3.display.zones import offer, zones
from tablee.games.homm3.rules.mode import RULESET
from tablee.games.homm3.state import SEATS, Heroes
from tablee.kit.scene import Scene
from tablee.kit.words import Words


def scene(view: View, words: Words) -> Scene:
    game, decision = Heroes.of(view), view.decision
    if game.is_adventuring:
        return adventure_scene(game, words, view)
    words = with_neutrals(game, words)
    shown = [zone for seat in SEATS for zone in zones(game, words, seat, seat == view.seat)]
    if decision and (offered := offer(game, words, decision)):
        shown.append(offered)
    ending = result(game, words, view.outcome) if view.outcome else None
    text, rule = (
        (ending.headline, ending_rule(view.outcome)) if ending and view.outcome else prompt(game, words, view)
    )
    stage = "scene.over" if ending else "scene.round" if game.round else "scene.setup"
    return Scene(
        game=RULESET.id,
        status=words(stage, n=game.round),
        prompt=text,
        prompt_rule=rule,
        boards=(board(game, words),),
        panels=tuple(panel(game, words, seat, view.options) for seat in SEATS),
        zones=tuple(shown),
        tracks=(order_track(game, words),),
        actions=tuple(actions(game, words, decision)) if decision else (),
        focus=focus(game, words, view.seat),
        result=ending,
        goal=goal_face(game, words),
    )
