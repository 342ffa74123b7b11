"""A whole scene."""

from tablee.engine.decisions import Decision
from tablee.engine.match import View
from tablee.games.clash_of_rage.display import ground
from tablee.games.clash_of_rage.display.actions import actions
from tablee.games.clash_of_rage.display.armies import armies
from tablee.games.clash_of_rage.display.clashes import clash
from tablee.games.clash_of_rage.display.offers import offer
from tablee.games.clash_of_rage.display.panels import commons, panel
from tablee.games.clash_of_rage.display.prompts import prompt
from tablee.games.clash_of_rage.display.story import result, story
from tablee.games.clash_of_rage.display.zones import zones
from tablee.games.clash_of_rage.rules.mode import RULESET
from tablee.games.clash_of_rage.state import Realm
from tablee.kit.scene import Scene
from tablee.kit.words import Words


def scene(view: View, words: Words) -> Scene:
    game, decision = Realm.of(view), view.decision
    shown = list(zones(game, words, view.seat))
    if decision and (offered := offer(game, words, decision)):
        shown.append(offered)
    board = ground.board(game, words, armies(game, words))
    ending = result(game, words, view.outcome) if view.outcome else None
    text, rule = (ending.headline, game.rules.rule) if ending else prompt(view, words)
    return Scene(
        game=RULESET.id,
        status=_status(game, words),
        prompt=text,
        prompt_rule=rule,
        boards=(board,),
        panels=tuple(panel(view, words, seat) for seat in game.seats),
        zones=tuple(shown),
        tracks=(),
        actions=tuple(actions(game, words, decision, view.step)) if decision else (),
        result=ending,
        stats=tuple(commons(game, words)),
        clash=clash(view, words),
        story=story(view, words),
        in_the_open=decision is not None and not _needs_a_secret(game, decision),
    )


def progress(view: View, words: Words) -> str:
    game = Realm.of(view)
    if game.campaign is None:
        return _status(game, words)
    played, left = len(game.campaign.revealed), len(game.campaign.deck)
    return words("status.campaign", n=played, total=played + left, stage=_status(game, words))


def _status(game: Realm, words: Words) -> str:
    if game.verdict:
        return words("status.between" if game.campaign and game.campaign.deck else "status.over")
    if not game.turn:
        return words("status.setup")
    return words("status.turn", turn=game.turn, limit=game.setup.turn_limit, phase=game.phase)


def _needs_a_secret(game: Realm, decision: Decision) -> bool:
    reads_a_role = decision.question == "briefing" and bool(game.sides[decision.seat].role)
    return decision.question == "tactic" or reads_a_role
