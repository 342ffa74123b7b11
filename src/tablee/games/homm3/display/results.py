"""How a game ended."""

from tablee.engine.decisions import Outcome
from tablee.engine.scenario import short_id
from tablee.games.homm3.display.carry_back import ledger
from tablee.games.homm3.rules.aftermath import is_beaten_hero
from tablee.games.homm3.state import ATTACKER, DEFENDER, SEATS, Heroes
from tablee.kit.scene import Result
from tablee.kit.words import Words

_RULES = {
    "H-50": ("round_limit", "both_destroyed", "walkover", "no_armies"),
    "H-93": ("defender_held",),
    "H-94": ("surrender",),
    "H-95": ("quick_victory", "parley"),
    "H-97": ("retreat",),
}


def ending_rule(outcome: Outcome) -> str:
    return next((rule for rule, endings in _RULES.items() if outcome.ending in endings), "H-49")


def result(game: Heroes, words: Words, outcome: Outcome) -> Result:
    # Neutrals have no seat to win with.
    winner = outcome.winners[0] if outcome.winners else DEFENDER
    hero = game.players[winner].hero
    leader = words(f"hero.{hero}" if hero else "result.army")
    args = {"seat": winner, "loser": 1 - winner, "leader": leader, "n": game.round}
    mode, role = short_id(game.scenario.id), "attacker" if winner == ATTACKER else "defender"
    key = f"result.{outcome.ending}"
    if (particular := f"{key}.{mode}.{role}") in words:
        key = particular
    headline, text = words(key, **args), words(f"{key}.text", **args)
    if not game.carry_back:
        return Result(headline, text, words("result.score"))
    ledgers = tuple(
        ledger(game, words, seat, owes_tribute=is_beaten_hero(game, outcome, seat))
        for seat in SEATS
        if not game.players[seat].is_neutral
    )
    return Result(headline, text, words("carry.title"), ledgers=ledgers)
