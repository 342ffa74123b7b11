"""The one line that says what is wanted, and of whom."""

from tablee.engine.decisions import Decision
from tablee.engine.match import View
from tablee.games.kingdom_rush.choices import Build, Lay, Move, PassTower
from tablee.games.kingdom_rush.display.focus import attacker_name
from tablee.games.kingdom_rush.pack import SOLDIER
from tablee.games.kingdom_rush.rules.escort import Rally
from tablee.games.kingdom_rush.rules.heroes import Retreat
from tablee.games.kingdom_rush.rules.muster import ChooseAbilities, spells_to_choose
from tablee.games.kingdom_rush.rules.towers import owes_pass
from tablee.games.kingdom_rush.rules.twists import RULES, AcidRain
from tablee.games.kingdom_rush.scenarios.campaign import RULE as CAMPAIGN
from tablee.games.kingdom_rush.state import Blink, Grace, Kingdom, Orders, Volley
from tablee.kit.words import Words

QUESTION_RULES = {
    "hero": "K-49",
    "bench": "K-47",
    "ability": "K-51",
    "spell": "K-51",
    "retreat": "K-28",
    "seize": "K-99",
    "rally": "K-118",
    "portal_tile": "K-88",
    "cancel_twist": "K-101",
    "acid_rain": "K-102",
    "distortion": "K-104",
    "white_site": "K-69",
    "buy": "K-41",
    "chapter": CAMPAIGN,
}


def prompt(game: Kingdom, words: Words, view: View) -> tuple[str, str]:
    """The text and its rule."""
    if view.decision is None:
        is_ready = view.seat is not None and game.players[view.seat].ready
        return words("scene.ready" if is_ready else "scene.waiting", seats=view.waiting_for), ""
    question = view.decision.question
    if question == "play":
        return _play(game, words, view.decision)
    key, rule = f"ask.{question}", QUESTION_RULES[question]
    args: dict[str, object] = {"twist": game.twist, "n": game.crystals}
    if isinstance(view.step, Retreat | Rally | AcidRain | ChooseAbilities):
        args["hero"] = game.heroes[view.step.hero].card
    if isinstance(view.step, Retreat):
        rule = view.step.rule
    elif question == "spell":
        args["n"] = spells_to_choose(game)
    elif question == "white_site":
        args["tower"] = game.towers[0].card
    elif question == "buy" and len(game.players) == 1:
        key += ".solo"
    elif question == "chapter":
        key += ".won" if game.ending == "victory" else ".lost"
    return words(key, **args), rule


def _play(game: Kingdom, words: Words, decision: Decision) -> tuple[str, str]:
    match game.players[decision.seat].task:
        case Volley(by=by, card=card):
            tiles = {choice.tile for choice in decision.choices if isinstance(choice, Lay)}
            key = "nothing" if not tiles else "soldier" if tiles == {SOLDIER} else "tile"
            name = attacker_name(game.pack, words, by, card)
            return words(f"ask.shot.{key}", name=name), "K-20" if key == "soldier" else "K-16"
        case Orders(hero):
            key = "ask.orders" if len(decision.choices) > 1 else "ask.orders.nothing"
            return words(key, hero=game.heroes[hero].card), "K-22"
        case Blink(hero):
            return words("ask.blink", hero=game.heroes[hero].card), "K-111"
        case Grace():
            return words("ask.grace.nothing" if decision.choices[0].role == "pass" else "ask.grace"), "K-111"
    if owes_pass(game, decision.seat):
        twist = game.pack.twists[game.twist]
        return words(f"ask.owed.{twist.effect}", twist=game.twist, kind=twist.towers), RULES[twist.effect]
    has_towers = any(isinstance(choice, Build | PassTower) for choice in decision.choices)
    has_hero = any(isinstance(choice, Move) for choice in decision.choices)
    key = ("both" if has_hero else "towers") if has_towers else "hero" if has_hero else "nothing"
    return words(f"ask.play.{key}"), "K-8"
