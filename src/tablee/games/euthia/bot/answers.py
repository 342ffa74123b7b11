"""How good each answer looks, for the questions that take no plan."""

from collections.abc import Callable
from typing import cast

from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.engine.steps import Step
from tablee.games.euthia.bot import fighting, journeys, teamwork
from tablee.games.euthia.bot.deals import Shopper
from tablee.games.euthia.bot.goals import goals_of
from tablee.games.euthia.bot.goals.base import Goals
from tablee.games.euthia.bot.goals.underworld import UnderworldGoals
from tablee.games.euthia.bot.quests import rounds_for
from tablee.games.euthia.bot.wagers import Wagers
from tablee.games.euthia.bot.worth import WOUND, reward_worth
from tablee.games.euthia.plots import Herd
from tablee.games.euthia.rules.costs import Pay
from tablee.games.euthia.rules.guards import ELITE, guard_deck
from tablee.games.euthia.rules.land import chapter_at
from tablee.games.euthia.scenarios.faces.fury import fury_against
from tablee.games.euthia.scenarios.underworld.allies import BEHEMOTH, CallAllies, ally_bonuses
from tablee.games.euthia.scenarios.underworld.risen import ElementalBoon
from tablee.games.euthia.state import World
from tablee.games.euthia.vocabulary import amount, ways
from tablee.kit.picks import Pick

Rater = Callable[[Goals, Pick], float]

_EASY_QUESTS = (
    "revealed",
    "kills",
    "confronted",
    "treasures",
    "liberated",
    "mined",
    "kills2",
    "blow",
    "unlocked",
)
_PREFERRED = {
    "turn": ("end", "return"),
    "trade": ("done",),
    "join": ("agree",),
    "training": ("train:learn", "train:unveil"),
    "action": ("take:combat",),
    "familiar": ("take:stag:dark",),
    "assault": ("assault",),
    "arcane_power": ("shield",),
    "crystal_loot": ("gather",),
    "appease": ("appease:goldcard", "appease:silver"),
}


def rate(match: Match, decision: Decision) -> list[float]:
    return ratings(goals_of(World.of(match), decision.seat), match, decision)


def ratings(goals: Goals, match: Match, decision: Decision) -> list[float]:
    """All choices tie where the bot has no preference."""
    choices = cast("tuple[Pick, ...]", decision.choices)
    if rater := _RATERS.get(decision.question):
        return [rater(goals, choice) for choice in choices]
    if step_rater := _STEP_RATERS.get(decision.question):
        step = match.snapshot().stack[-1].step
        return [step_rater(goals, step, choice) for choice in choices]
    preferred = _PREFERRED.get(decision.question, ())
    return [-preferred.index(each.id) if each.id in preferred else -len(preferred) for each in choices]


def _parting(goals: Goals, choice: Pick) -> float:
    """The cheapest thing to be rid of."""
    if choice.verb == "card":
        return -goals.appraiser.card(goals.game.pack.prizes[choice.name].deck)
    if choice.verb in ("wear", "use"):
        return -goals.appraiser.item(choice.name, 0) / 3
    if choice.verb == "suffer":
        return -3 * WOUND - 9 * (goals.hero.health <= 2)
    is_loose = choice.name in goals.hero.sack or choice.name in goals.hero.pouch
    return -goals.appraiser.item(choice.name, 0) - 3 * (not is_loose)


def _taking(goals: Goals, choice: Pick) -> float:
    is_stone = goals.game.pack.items[choice.name].kind in ("gem", "essence")
    return goals.appraiser.item(choice.name) + (Shopper(goals).setting(choice.name)[0] if is_stone else 0)


def _keeping(goals: Goals, choice: Pick) -> float:
    return 2 if choice.name == goals.hoard()[0] else {"combat": 1, "mining": 0}.get(choice.name, -1)


def _quest(goals: Goals, choice: Pick) -> float:
    if goals.temper.quest:
        return -rounds_for(goals, choice.name)
    measure = goals.game.pack.quests[choice.name].measure
    return -_EASY_QUESTS.index(measure) if measure in _EASY_QUESTS else -len(_EASY_QUESTS)


def _foe(goals: Goals, choice: Pick) -> float:
    wagers, hero = Wagers(goals), goals.hero
    worth, bout = (wagers.elite if choice is ELITE else wagers.guard)(hero.hex, hero.health)
    return worth + 10 * bout.chance


def _minion(goals: Goals, choice: Pick) -> float:
    deck = guard_deck(goals.game.land[goals.hero.hex])
    return goals.prowess.against_deck(deck, goals.hero.health).chance if choice.verb == "monster" else 0.9


def _colony(goals: Goals, choice: Pick) -> float:
    return -sum(goals.game.story(Herd).colonies[chapter_at(goals.game, choice.name)].tokens)


def _tower_quest(goals: Goals, choice: Pick) -> float:
    return amount(goals.game.pack.requests[choice.name].reward, "token") if choice.name else 0


def _fury(goals: Goals, choice: Pick) -> float:
    return (choice.verb == "shield") == (goals.hero.health - fury_against(goals.game, goals.seat) < 4)


def _way(goals: Goals, step: Step, choice: Pick) -> float:
    return -goals.appraiser.dues(ways(cast("Pay", step).cost)[choice.number or 0])


def _section(goals: Goals, step: Step, choice: Pick) -> float:
    sections = goals.game.pack.elementals[cast("ElementalBoon", step).elemental]
    return reward_worth(sections[choice.number or 0].effects)


def _ally(goals: Goals, step: Step, choice: Pick) -> float:
    call, gems = cast("CallAllies", step), choice.number or 0
    if not choice.name:
        return 0
    name = next(name for name, place in goals.game.figures.items() if place == call.risen)
    bonus, _ = ally_bonuses(BEHEMOTH in call.called, call.gems)
    more, _ = ally_bonuses(choice.name == BEHEMOTH, gems)
    tokens = cast("UnderworldGoals", goals).tokens_from
    return 16 * (tokens(name, bonus + more) - tokens(name, bonus)) - 2 * max(1, gems)


_RATERS: dict[str, Rater] = {
    "roll": fighting.rate_roll,
    "defend": fighting.rate_defence,
    "heal": fighting.rate_healing,
    "win": fighting.rate_healing,
    "first_strike": fighting.rate_first_strike,
    "chaos": fighting.rate_chaos,
    **dict.fromkeys(("pay", "hand_limit", "overflow", "counterattack"), _parting),
    **dict.fromkeys(("stone", "keep"), _taking),
    "quest": _quest,
    "foe": _foe,
    "minion": _minion,
    "colony": _colony,
    "tower": _tower_quest,
    "fury": _fury,
    "keep_action": _keeping,
    "aim": fighting.rate_aim,
    "next_turn": teamwork.rate_next_turn,
    "close": teamwork.rate_closing,
    "sheet": teamwork.rate_chapter,
    "journey_tile": journeys.rate_tile,
    "wares": journeys.rate_ware,
    "lesson": journeys.rate_lesson,
    **dict.fromkeys(("curse", "dent"), journeys.rate_affliction),
}
_STEP_RATERS: dict[str, Callable[[Goals, Step, Pick], float]] = {
    "way": _way,
    "section": _section,
    "allies": _ally,
    "hand_out": teamwork.rate_heir,
    "consent": teamwork.rate_consent,
}
