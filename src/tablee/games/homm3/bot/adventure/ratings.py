"""How good each choice of an Adventure's rounds looks."""

from collections.abc import Sequence
from statistics import fmean

from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.engine.steps import Step
from tablee.games.homm3.bot.adventure.appraisal import MORALE, SEARCHES, Appraisal
from tablee.games.homm3.bot.adventure.turn import rate_action
from tablee.games.homm3.bot.evaluation import morale_worth
from tablee.games.homm3.choices import Pick, picks_of
from tablee.games.homm3.rules.adventure.fight import fight_of, level_of, levels_of, party_of
from tablee.games.homm3.rules.adventure.loot import die_faces
from tablee.games.homm3.rules.adventure.odds import strength, win_chance
from tablee.games.homm3.rules.adventure.realm import adventure_of, realm_of
from tablee.games.homm3.rules.adventure.recruiting import BuyUnit
from tablee.games.homm3.rules.adventure.search import Search
from tablee.games.homm3.rules.resources import RESOURCES
from tablee.games.homm3.rules.rewards import CollectReward
from tablee.games.homm3.rules.units import side
from tablee.games.homm3.state import Heroes

POOR_CARD = 1.0
"""An Adventure card worth less is worth changing."""


def rate_adventure(match: Match, decision: Decision) -> Sequence[float]:
    appraisal, choices = Appraisal(Heroes.of(match), decision.seat), picks_of(decision)
    if decision.question == "turn":
        return [rate_action(appraisal, choice) for choice in choices]
    step = match.view(decision.seat).step
    return [
        0.0
        if choice.role == "pass" or choice.verb in ("done", "decline", "pay", "leave")
        else _rate(appraisal, decision.question, choice, step)
        for choice in choices
    ]


def _rate(appraisal: Appraisal, question: str, choice: Pick, step: Step | None) -> float:
    """Against declining, where that is allowed."""
    game, pack, name = appraisal.game, appraisal.game.pack, choice.name
    match question, step:
        case "astrologer" | "raise_income", _:
            bonus = pack.economy.astrologer_bonus
            return (
                appraisal.raised(name)
                if name
                else fmean(appraisal.raised(r, getattr(bonus, r)) for r in RESOURCES)
            )
        case "draft_adventure" | "replay", _:
            return appraisal.adventure(name) if choice.verb == "take" else POOR_CARD
        case "redraw" | "swap_adventure", _:
            return POOR_CARD - appraisal.adventure(name)
        case "reward", CollectReward(reward=reward):
            return appraisal.offer(reward.one_of[choice.index or 0])
        case "trade", _:
            trade = pack.economy.trades[choice.index or 0]
            return appraisal.exchange(trade.pay, trade.get) - 0.02
        case "loot", _:
            return _loot(appraisal, choice)
        case "search", Search(kind=kind):
            return appraisal.hero_card(name) if name else SEARCHES[kind]
        case "search_keep" | "statistic", _:
            return appraisal.hero_card(name) if choice.verb == "take" else SEARCHES["artifact"]
        case "search_bury", _:
            return appraisal.hero_card(name)  # The best go under, out of the opponent's reach.
        case "remove_card" | "sell_artifact", _:
            return -appraisal.hero_card(name)
        case "repeat_search", Search(kind=kind):
            return SEARCHES[kind] - 0.2 - appraisal.hero_card(realm_of(game, appraisal.seat).found[0].face)
        case "keep_morale" | "return_morale", _:
            return morale_worth(pack, name) * (1 if question == "keep_morale" else -1)
        case "discount", BuyUnit(price=price):
            return min(price.gold, pack.cards[name].options[choice.index or 0].discount) - 2.5
        case "free_reinforce" | "half_reinforce" | "necromancy", _:
            worth = appraisal.reinforcing(
                game.units[choice.unit], is_free=question == "free_reinforce", halved=True
            )
            return worth - 0.01 * (choice.index or 0)
        case "portal", _:
            return 1.0 + list(adventure_of(game).neutrals).index(name)
        case "hire", _:
            return appraisal.unit(name, "neutral", pack.units[name].recruit)
        case "stun" | "paralyse", _:
            return -side(game, game.units[choice.unit]).attack
        case "fight_level" | "fight_units" | "fight_roll" | "dice", _:
            return _fight(appraisal, question, choice) if adventure_of(game).fight else -MORALE
    return 1.0 if question == "make_room" else -1.0


def _loot(appraisal: Appraisal, choice: Pick) -> float:
    loot = adventure_of(appraisal.game).loot
    assert loot
    worths = [appraisal.gain(face) for face in die_faces(appraisal.game.pack, loot.kind)]
    shown = worths[loot.faces[choice.index or 0]]
    return shown if choice.verb == "take_die" else fmean(worths) - shown - MORALE


def _fight(appraisal: Appraisal, question: str, choice: Pick) -> float:
    game, fight = appraisal.game, fight_of(appraisal.game)
    if question == "fight_level":
        return appraisal.level(levels_of(game)[choice.index or 0])
    level, party = level_of(game), [game.units[id] for id in fight.units]
    if question == "fight_units":
        sent = party_of(game, choice)
        # A fight that is safe, or lost, anyway is the time to wake a stunned unit.
        return win_chance(game, fight.seat, sent, level.least) + 0.01 * sum(unit.paralysed for unit in sent)
    if game.roll:
        face = game.roll.faces[choice.index or 0]
        needed = level.least - strength(game, party) - fight.bonus - sum(game.roll.faces) + face
        die = (1,) if choice.name == "morale.set_plus" else game.pack.dice.attack
        better = fmean(each >= needed for each in die) - (face >= needed)
    else:
        bonus = 1 if choice.name == "bonus" else side(game, game.units[choice.unit]).attack
        now, then = (win_chance(game, fight.seat, party, level.least, fight.bonus + n) for n in (0, bonus))
        better = then - now
    return better * appraisal.reward(level) - MORALE
