"""A whole scene."""

from tablee.engine.decisions import Outcome
from tablee.engine.match import View
from tablee.games.homm3.display.actions import actions
from tablee.games.homm3.display.battlefield import board, order_track
from tablee.games.homm3.display.focus import focus
from tablee.games.homm3.display.prompts import prompt
from tablee.games.homm3.display.seats import offer, panel, zones
from tablee.games.homm3.state import SEATS, Heroes
from tablee.kit.scene import Result, Scene
from tablee.kit.words import Words


def scene(view: View, words: Words) -> Scene:
    game, decision = view.state, view.decision
    assert isinstance(game, Heroes)
    shown = [zone for seat in SEATS for zone in zones(game, words, seat, seat == view.seat)]
    if decision and (offered := offer(game, words, decision)):
        shown.append(offered)
    result = _result(game, words, view.outcome) if view.outcome else None
    text, rule = (result.headline, "H-49") if result else prompt(game, words, view)
    return Scene(
        game="homm3",
        status=words("scene.round", n=game.round) if game.round else words("scene.setup"),
        prompt=text,
        prompt_rule=rule,
        boards=(board(game, words),),
        panels=tuple(panel(game, words, seat) for seat in SEATS),
        zones=tuple(shown),
        tracks=(order_track(game, words),),
        actions=tuple(actions(game, words, decision)) if decision else (),
        focus=focus(game, words, view.seat),
        result=result,
    )


def _result(game: Heroes, words: Words, outcome: Outcome) -> Result:
    seat = outcome.winners[0] if outcome.winners else 0
    args = {"seat": seat, "hero": game.players[seat].hero, "n": game.round}
    key = f"result.{outcome.ending}"
    return Result(words(key, **args), words(f"{key}.text", **args), words("result.score"))
