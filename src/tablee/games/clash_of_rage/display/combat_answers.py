"""The answers within a combat, each with the chance to win that it leaves."""

from msgspec.structs import replace

from tablee.engine.decisions import Choice
from tablee.games.clash_of_rage.choices import ROLL, TO_THE_END, Group, number_of
from tablee.games.clash_of_rage.display.forecasts import combat_odds, outcomes
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.display.ids import army_id
from tablee.games.clash_of_rage.display.names import place_name, troops_name, unit_name
from tablee.games.clash_of_rage.display.signs import unit_icon
from tablee.games.clash_of_rage.rules.odds import Army, in_combat
from tablee.games.clash_of_rage.rules.wounds import weakest
from tablee.games.clash_of_rage.scenarios.great_epidemic import VIAL_HOURGLASSES
from tablee.games.clash_of_rage.state import Realm, SideId
from tablee.games.clash_of_rage.troops import Troops, kinds_in, one
from tablee.kit.picks import Pick
from tablee.kit.scene import Action, Forecast, Note
from tablee.kit.words import Words, percent

QUESTIONS = ("grudges", "vials", "assault", "losses", "burn")
MOST_GRUDGES_IN_WORDS = 3
"""A phone has no room for more such buttons."""


def combat_answer(game: Realm, words: Words, side: SideId, choice: Choice) -> Action:
    combat = game.fight
    foe = combat.camps(side)[1].side
    own, enemy = in_combat(game, side), in_combat(game, foe)

    def button(
        key: str, picture: str, own: Army, enemy: Army, striker: SideId | None, **args: object
    ) -> Action:
        odds = percent(words, combat_odds(game, side, own, enemy, striker).wins)
        return Action(
            (choice.id,),
            words("action.with_odds", action=words(f"action.{key}", **args), odds=odds),
            role=choice.role,
            icon=picture,
        )

    def loss(troops: Troops, striker: SideId) -> Action:
        picture, names = unit_icon(game, side, kinds_in(troops)[-1]), troops_name(game, words, side, troops)
        return button("lose", picture, own.without(troops), enemy, striker, troops=names)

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
            if game.sides[side].grudges > MOST_GRUDGES_IN_WORDS:
                chance = percent(words, combat_odds(game, side, bitter, enemy, None).wins)
                return Action((choice.id,), words("action.grudges.short", n=count, odds=chance))
            return button(
                "grudges" if count else "grudges.none", icon("sign", "grudges"), bitter, enemy, None, n=count
            )
        case "vials":
            slowed = enemy._replace(hourglasses=enemy.hourglasses + VIAL_HOURGLASSES)
            return button("vials", icon("reward", "vials"), own, slowed, None)
        case "decline":
            return button("decline.vials", icon("sign", "decline"), own, enemy, None)
        case "fire_orbs":
            burnt = enemy.without(one(weakest(enemy.profile.healths, enemy.troops)))
            return button("fire_orbs", icon("reward", "fire_orbs"), own, burnt, side)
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
