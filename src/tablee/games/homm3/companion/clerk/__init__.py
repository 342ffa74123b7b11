"""Runs the table's own steps for a real table, so that no rule is written twice.

A step that needs a die, a hidden card or a figure's place has a stand-in, which asks or tells the players.
"""

from tablee.games.homm3.companion.clerk import cards, dice, figures, windows
from tablee.games.homm3.companion.clerk.clerk import Clerk, chore, stand_in

__all__ = ["Clerk", "cards", "chore", "dice", "figures", "stand_in", "windows"]
