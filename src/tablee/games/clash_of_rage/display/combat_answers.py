"""The answers within a combat, each with the chance to win that it leaves."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablee.engine.decisions import Choice
from tablee.games.clash_of_rage.choices import ROLL, TO_THE_END, Group, number_of
from tablee.games.clash_of_rage.display.forecasts import combat_odds, outcomes
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.display.ids import army_id
from tablee.games.clash_of_rage.display.names import place_name, troops_name, unit_name
from tablee.games.clash_of_rage.display.signs import squads_of
from tablee.games.clash_of_rage.rules.odds import Army, in_combat
from tablee.games.clash_of_rage.rules.wounds import weakest
from tablee.games.clash_of_rage.scenarios.great_epidemic import VIAL_HOURGLASSES
from tablee.games.clash_of_rage.state import Realm, SideId
from tablee.games.clash_of_rage.troops import NO_TROOPS, Troops, one
from tablee.kit.picks import Pick
from tablee.kit.scene import Action, Forecast, Note, Wager
from tablee.kit.words import Words, percent

COMBAT_QUESTIONS = ("grudges", "vials", "assault", "losses", "burn")


def combat_answers(game: Realm, words: Words, side: SideId, choices: Sequence[Choice]) -> list[Action]:
    answers = [_answer(game, words, side, choice) for choice in choices]
    if isinstance(choices[0], Group):
        # Of many ways to take a blow, a phone shows only the first.
        answers.sort(key=lambda each: -each.wager.chance if each.wager else 1)
    return answers


def _answer(game: Realm, words: Words, side: SideId, choice: Choice) -> Action:
    combat = game.fight
    foe = combat.camps(side)[1].side
    own, enemy = in_combat(game, side), in_combat(game, foe)

    def button(
        label: str, own: Army, enemy: Army, striker: SideId | None, brief: str = "", lost: Troops = NO_TROOPS
    ) -> Action:
        chance = combat_odds(game, side, own, enemy, striker).wins
        odds = words("odds.to_win", odds=percent(words, chance))
        wager = Wager(brief or label, round(chance, 3), odds, squads_of(game, words, side, lost))
        return Action((choice.id,), f"{label} · {odds}", role=choice.role, wager=wager)

    def loss(troops: Troops, striker: SideId) -> Action:
        label = words("action.lose", troops=troops_name(game, words, side, troops))
        return button(label, own.without(troops), enemy, striker, words("action.lose.brief"), troops)

    if isinstance(choice, Group):
        return loss(choice.troops, side)
    assert isinstance(choice, Pick)
    match choice.verb:
        case ROLL.verb:
            dice = own.profile.force(own.troops).dice
            return Action((choice.id,), words("action.roll", n=dice), icon=icon("sign", "dice"))
        case TO_THE_END.verb:
            return Action((choice.id,), words("action.to_the_end"), icon=icon("sign", "to_the_end"))
        case "burn":
            return loss(one(number_of(choice)), foe)
        case "grudges":
            count = number_of(choice)
            bitter = own._replace(tokens=own.tokens + count)
            label = words("action.grudges", n=count) if count else words("action.grudges.none")
            return button(label, bitter, enemy, None)
        case "vials":
            slowed = enemy._replace(hourglasses=enemy.hourglasses + VIAL_HOURGLASSES)
            return button(words("action.vials"), own, slowed, None)
        case "decline":
            return button(words("action.decline.vials"), own, enemy, None)
        case "fire_orbs":
            burnt = enemy.without(one(weakest(enemy.profile.healths, enemy.troops)))
            return button(words("action.fire_orbs"), own, burnt, side)
    to = place_name(game, words, choice.name)
    step = Action(
        (choice.id,),
        words("action.retreat", at=to),
        (choice.name,),
        icon=icon("sign", "retreat"),
        path=(combat.territory, choice.name),
    )
    if choice.verb == "retreat":
        return replace(
            step, forecasts=(Forecast(words("retreat"), notes=(Note(words("retreat.text"), rule="C-34"),)),)
        )
    kind = number_of(choice)
    odds = combat_odds(game, side, own, enemy.without(one(kind)), side)
    return replace(
        step,
        label=words("action.control_spell", unit=unit_name(game, words, foe, kind), at=to),
        picks=(army_id(foe, combat.territory), choice.name),
        icon=icon("reward", "control_spell"),
        tone="bad",
        hint=words("hint.control_spell"),
        forecasts=(Forecast(words("odds.then"), outcomes(words, side, foe, odds)[:1]),),
    )
