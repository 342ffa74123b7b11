"""The rewards and the afflictions of a journey."""

from tablee.games.euthia.bot.deals import Shopper
from tablee.games.euthia.bot.goals.base import Goals
from tablee.games.euthia.bot.worth import reward_worth
from tablee.games.euthia.rules.acts import DONE
from tablee.games.euthia.rules.belongings import lacking, wearing
from tablee.games.euthia.rules.training import learning, tuition
from tablee.kit.picks import Pick


def rate_tile(goals: Goals, choice: Pick) -> float:
    return reward_worth(goals.game.pack.prizes[choice.name].effects)


def rate_ware(goals: Goals, choice: Pick) -> float:
    if not choice.name:
        return 0
    pack, hero = goals.game.pack, goals.hero
    is_wearable = pack.items[choice.name].kind in hero.slots
    gain = Shopper(goals).gain(wearing(pack, hero.board, choice.name)) if is_wearable else 0
    return max(gain, goals.appraiser.item(choice.name))


def rate_lesson(goals: Goals, choice: Pick) -> float:
    if choice.verb != "learn":
        return 0 if choice is DONE else -1
    pack, board = goals.game.pack, goals.hero.board
    return Shopper(goals).gain(learning(pack, board, choice.name)) - tuition(pack, board, choice.name)


def rate_affliction(goals: Goals, choice: Pick) -> float:
    return Shopper(goals).gain(lacking(goals.hero.board, choice.name))
