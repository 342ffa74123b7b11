"""The answers to the small questions that follow from an action."""

from msgspec.structs import replace

from tablee.games.euthia.display.asked import Asked, on
from tablee.games.euthia.display.duels import (
    banish_forecast,
    guard_forecast,
    peril,
    strike_forecast,
)
from tablee.games.euthia.display.faces import section_text
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.travel.journeys import leap
from tablee.games.euthia.display.wording import cost_text, dues_text
from tablee.games.euthia.hexes import tile_of
from tablee.games.euthia.rules.costs import Pay
from tablee.games.euthia.scenarios.arcane_dimension.dimension import POWER_WOUNDS
from tablee.games.euthia.scenarios.faces.fury import fury_against
from tablee.games.euthia.scenarios.head_hunter.hydra import card_of
from tablee.games.euthia.scenarios.soul_reaper.assaults import target_at
from tablee.games.euthia.scenarios.soul_reaper.strongholds import ADRAGHOR
from tablee.games.euthia.scenarios.underworld.allies import BEHEMOTH, BEHEMOTH_DAMAGE, GOLEM_DAMAGE, ally_cost
from tablee.games.euthia.scenarios.underworld.market import MarketVisit
from tablee.games.euthia.scenarios.underworld.risen import ElementalBoon
from tablee.games.euthia.vocabulary import ways
from tablee.kit.picks import Pick
from tablee.kit.scene import Action
from tablee.kit.words import capital

_BY_QUESTION = ("accept", "done", "decline", "shield")
_REWARDS = ("wares", "training", "crystal_loot")
"""Giving these up must not be the button that the space bar presses."""
VERBS = (
    *_BY_QUESTION,
    "throw",
    "hold",
    "suffer",
    "take",
    "way",
    "section",
    "call_ally",
    "monster",
    "banish",
    "assault",
    "to",
)


def gestures(asked: Asked, choice: Pick) -> list[Action]:
    return _on_the_board(asked, choice) if choice.verb == "to" else [_button(asked, choice)]


def wounds_at_stake(asked: Asked) -> int:
    """Of a question that offers to ward them off."""
    if asked.question == "fury":
        return fury_against(asked.game, asked.seat)
    return card_of(asked.game).otherwise if asked.question == "counterattack" else POWER_WOUNDS


def _button(asked: Asked, choice: Pick) -> Action:
    game, words, seat, step, here = asked.game, asked.words, asked.seat, asked.step, asked.hero.hex
    pack, number = game.pack, choice.number or 0
    match choice.verb:
        case "suffer":
            wounds = wounds_at_stake(asked)
            key = "suffer.fatal" if wounds >= asked.hero.health else "suffer"
            return replace(asked.button(choice, key=key, n=wounds), tone="bad")
        case "take":
            return Action((choice.id,), words(f"actiontoken.{choice.name}"), icon=icon("action", choice.name))
        case "way" if isinstance(step, Pay):
            return asked.button(choice, cost=dues_text(pack, words, ways(step.cost)[number]))
        case "section" if isinstance(step, ElementalBoon):
            return Action((choice.id,), capital(section_text(pack, words, step.elemental, number)))
        case "call_ally":
            damage = BEHEMOTH_DAMAGE if choice.name == BEHEMOTH else GOLEM_DAMAGE[number]
            cost = cost_text(pack, words, ally_cost(choice.name, number))
            ahead = asked.ahead(choice.name, "S-132", "damage", n=damage, roll=number)
            action = asked.button(choice, ahead, figure=choice.name, cost=cost)
            return replace(action, icon=icon("figure", choice.name))
        case "done" if isinstance(step, MarketVisit) and not (step.bought or step.passed or step.alone):
            return replace(asked.button(choice, key="done.market"), role="pass")
        case "accept" | "done" if asked.question in ("defend", "heal") and peril(game, seat):
            # Neither the space bar nor the brightest button may lead to death.
            return replace(asked.button(choice, key=f"{choice.verb}.{asked.question}.peril"), role="act")
        case "monster":
            # The route has shown these odds in full, so they need no second click.
            action = asked.button(choice, key=f"monster.{asked.question}")
            return asked.wager(action, guard_forecast(game, words, seat, here))
        case "banish":
            return asked.button(choice, banish_forecast(game, words, seat, game.land[here].monster))
        case "assault":
            target, striker = target_at(game, here), seat if choice.number is None else choice.number
            forecast = strike_forecast(
                game, words, striker, target if target == ADRAGHOR else f"{target}_tower"
            )
            key = "assault" if striker == seat else "assault.mate"
            return replace(asked.button(choice, forecast, key=key, seat=striker), tone="bad")
    action = asked.button(
        choice, key=f"{choice.verb}.{asked.question}" if choice.verb in _BY_QUESTION else ""
    )
    if asked.question in _REWARDS:
        return replace(action, icon=icon("do", "decline"), role="act")
    return replace(action, role="pass") if choice.verb in ("accept", "done") else action


def _on_the_board(asked: Asked, choice: Pick) -> list[Action]:
    label, place = asked.words(f"do.to.{asked.topic}"), choice.name
    if asked.question == "teleport":
        return [leap(asked.game, asked.words, asked.seat, choice.id, place, label)]
    cells = tile_of(place) if asked.question == "spy" else (place,)
    return on(Action((choice.id,), label, icon=icon("do", "to"), tone="good", cover=cells), cells)
