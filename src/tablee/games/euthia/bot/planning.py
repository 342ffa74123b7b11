"""The questions that take a plan: the turn, a teleport and a Trade action."""

from collections.abc import Iterator
from typing import cast

from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.games.euthia.bot.deals import Shopper
from tablee.games.euthia.bot.goals import goals_of
from tablee.games.euthia.bot.goals.base import Goals
from tablee.games.euthia.bot.itinerary import Itineraries, Leap
from tablee.games.euthia.bot.quests import is_remote
from tablee.games.euthia.bot.shopping import next_deal
from tablee.games.euthia.bot.teamwork import gifts, invitation
from tablee.games.euthia.rules.belongings import wearing
from tablee.games.euthia.rules.health import missing_health
from tablee.games.euthia.rules.movement import teleport_targets
from tablee.games.euthia.rules.outfit import Use
from tablee.games.euthia.rules.rituals import FLY
from tablee.games.euthia.rules.trade import Trade
from tablee.games.euthia.rules.uses import usable
from tablee.games.euthia.state import World
from tablee.games.euthia.vocabulary import amount, effects
from tablee.kit.picks import Pick

_HOPELESS_QUESTS = ("kills3", "set_pieces", "gem_kinds", "treasures2")


PLANNED = ("turn", "trade", "teleport", "invite")


def plan(match: Match, decision: Decision, with_people: bool) -> list[str]:
    if decision.question not in PLANNED:
        return []
    goals = goals_of(World.of(match), decision.seat)
    return routine(goals, match, decision, with_people) or itineraries(goals, decision).best()


def routine(goals: Goals, match: Match, decision: Decision, with_people: bool) -> list[str]:
    """What is to be done before any trip is thought of."""
    choices = _by_id(decision)
    if decision.question == "invite":
        return [invitation(goals, match.snapshot().stack[-1].step, choices)]
    if decision.question == "teleport":
        return itineraries(goals, decision).best()[:1]
    if refit := next(_refits(goals, choices), ""):
        return [refit]
    if isinstance(trade := match.snapshot().stack[-1].step, Trade):
        return next_deal(goals, trade.offer, choices, trade.renewals)
    if chore := next((each for each in _chores(goals) if each in choices), ""):
        return [chore]
    # People have the last of the team's transfers.
    if (
        goals.game.fellowship
        and goals.game.team.transfers > with_people
        and (gift := next(gifts(goals, choices), []))
    ):
        return gift
    return goals.opening(choices)


def itineraries(goals: Goals, decision: Decision) -> Itineraries:
    choices = _by_id(decision)
    if decision.question == "teleport":
        return Itineraries(goals, [Leap(each.name, (each.id,)) for each in choices.values()], must_leap=True)
    return Itineraries(goals, _leaps(goals, choices))


def _by_id(decision: Decision) -> dict[str, Pick]:
    return {choice.id: cast("Pick", choice) for choice in decision.choices}


def _refits(goals: Goals, choices: dict[str, Pick]) -> Iterator[str]:
    for choice in choices.values():
        if (
            choice.verb == "wear"
            and Shopper(goals).gain(wearing(goals.game.pack, goals.hero.board, choice.name)) > 0
        ):
            yield choice.id
        elif choice.verb == "set":
            stone = choice.name.split(":")[0]
            gain, setting = Shopper(goals).setting(stone)
            if setting == choice.id and gain > (3 if goals.game.pack.items[stone].kind == "essence" else 0):
                yield choice.id


def _chores(goals: Goals) -> Iterator[str]:
    """The free actions that are worth taking wherever they are offered."""
    game, hero, need = goals.game, goals.hero, goals.appraiser.need
    yield from ("fulfil", "discover")
    yield from (
        f"use:{use.key}" for use in usable(game, goals.seat, ("turn", "heal")) if _is_timely(goals, use)
    )
    if not hero.familiar:
        yield "summon"
    yield from (f"raise:{key}" for key in hero.sack if not need(key, 0))
    for kind in ("goldcard", "silver"):
        if need(kind):
            yield f"fire:{kind}"
    if need("goldcard") and not (need("silver", -2) and len(hero.hand) < 8):
        yield "swap"
    if goals.temper.quest:
        yield from ["redraw"] * is_remote(goals)
    elif hero.quest and game.pack.quests[hero.quest[0].face].measure in _HOPELESS_QUESTS and hero.gold > 3:
        yield "redraw"


def _is_timely(goals: Goals, use: Use) -> bool:
    verb, missing = effects(use.effects)[0].verb, missing_health(goals.game, goals.seat)
    if use.cost == "exhaust":
        return verb != "teleport" and amount(use.effects, "heal") <= missing + 1
    if goals.appraiser.need(use.key, 0):
        return False
    return verb in ("action", "ready") or (verb == "heal" and missing >= 3 and goals.hero.health <= 2)


def _leaps(goals: Goals, choices: dict[str, Pick]) -> Iterator[Leap]:
    flight = goals.game.pack.figures.flight
    for place in teleport_targets(goals.game, goals.seat, flight) if FLY.id in choices else ():
        yield Leap(place, (FLY.id, f"to:{place}"))
    for use in usable(goals.game, goals.seat, ("turn",)):
        if reach := amount(use.effects, "teleport"):
            price = goals.appraiser.item(use.key, 0) if use.cost == "discard" else 0.0
            for place in teleport_targets(goals.game, goals.seat, reach):
                yield Leap(place, (f"use:{use.key}", f"to:{place}"), price)
