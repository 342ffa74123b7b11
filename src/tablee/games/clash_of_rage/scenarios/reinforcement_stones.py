"""5. The Reinforcement Stones: they score instead of the Cities, and each gives one more unit."""

from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.special import Reward


class StoneMastery(Reward):
    key, rule = "stone_mastery", "C-56"
    extra_stone_units = 1


class ReinforcementStones(Chapter):
    key, rule = "5", "C-55"
    reward = StoneMastery()
    scoring = "stone"
    extra_stone_units = 1
