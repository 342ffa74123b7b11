"""The odds of a combat, in words."""

from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.display.names import about, place_name
from tablee.games.clash_of_rage.rules.control import enemies_of, troops_at
from tablee.games.clash_of_rage.rules.odds import (
    Army,
    Odds,
    entering,
    odds_in_combat,
    odds_of_attack,
    strikes_first,
)
from tablee.games.clash_of_rage.state import ELVES, Realm, SideId
from tablee.games.clash_of_rage.troops import NO_TROOPS, Troops, plus
from tablee.kit import scene
from tablee.kit.scene import Forecast, Note, Tone
from tablee.kit.words import Words, decimal

NEGLIGIBLE = 1e-4
"""Fine enough for whole percents, and a scene weighs many combats."""


def tone_of(chance: float) -> Tone:
    return "good" if chance >= 2 / 3 else "bad" if chance <= 1 / 3 else "plain"


def facing(
    game: Realm, side: SideId, at: Territory, more: Troops = NO_TROOPS, automatons: int = 0
) -> tuple[Army, Army]:
    """The side's army there, with so many more, and the one that it would attack."""
    enemy = enemies_of(game, side)[at]
    automatons += game.sides[side].automatons.get(at, 0)
    return (
        entering(game, side, enemy, plus(troops_at(game, side, at), more), automatons),
        entering(game, enemy, side, troops_at(game, enemy, at), game.sides[enemy].automatons.get(at, 0)),
    )


def attack_odds(game: Realm, attacker: Army, defender: Army) -> Odds:
    return odds_of_attack(game.pack.figures, attacker, defender, NEGLIGIBLE)


def combat_odds(game: Realm, side: SideId, own: Army, enemy: Army, striker: SideId | None) -> Odds:
    return odds_in_combat(game, side, own, enemy, striker, NEGLIGIBLE)


def outcomes(words: Words, side: SideId, enemy: SideId, odds: Odds) -> tuple[scene.Odds, ...]:
    """The least likely courses of a combat are left out, so nothing is called certain."""
    wins = min(max(odds.wins, 0.001), 0.999)
    return (
        scene.Odds(wins, about(words, "odds.wins", side), "good"),
        scene.Odds(1 - wins, about(words, "odds.wins", enemy), "bad"),
    )


def caveat(game: Realm, words: Words, *sides: SideId) -> tuple[Note, ...]:
    """Only if a side has tokens that could change the odds."""
    holders = (game.sides[side] for side in sides)
    has_tokens = any(each.grudges > each.spent_grudges or any(each.tokens.values()) for each in holders)
    return (Note(words("odds.caveat")),) if has_tokens else ()


def attack_forecast(
    game: Realm, words: Words, side: SideId, at: Territory, more: Troops = NO_TROOPS, automatons: int = 0
) -> Forecast:
    enemy, (attacker, defender) = enemies_of(game, side)[at], facing(game, side, at, more, automatons)
    odds = attack_odds(game, attacker, defender)
    lost, killed = sum(attacker.troops) - odds.own_units, sum(defender.troops) - odds.enemy_units
    first = side if strikes_first(attacker, defender) else enemy
    ours, theirs = attacker.total_hourglasses, defender.total_hourglasses
    losses = words(
        "odds.losses",
        lost=decimal(words, lost),
        own=sum(attacker.troops),
        killed=decimal(words, killed),
        enemy=sum(defender.troops),
    )
    key = "odds.first.tied" if ours == theirs else "odds.first"
    order = about(words, key, first, least=min(ours, theirs), most=max(ours, theirs))
    notes = [
        Note(losses, icon=icon("sign", "losses")),
        Note(order, icon=icon("sign", "hourglasses"), rule="C-26"),
    ]
    for each, army in ((side, attacker), (enemy, defender)):
        if army.tokens:
            rage = about(words, "odds.rage", each, n=army.tokens)
            notes.append(Note(rage, icon=icon("sign", "rage_tokens"), rule="C-24"))
    if enemy == ELVES and game.rules.elves_yield_crystals:
        crystals = decimal(words, killed * game.pack.figures.elf_crystals)
        notes.append(Note(words("odds.crystals", n=crystals), icon=icon("sign", "crystals"), rule="C-33"))
    notes += caveat(game, words, side, enemy)
    title = words("clash.title", at=place_name(game, words, at))
    return Forecast(title, outcomes(words, side, enemy, odds), tuple(notes))


def warning(words: Words, key: str, rule: str, **args: object) -> Note:
    return Note(words(f"warning.{key}", **args), icon=icon("sign", "warning"), rule=rule)
