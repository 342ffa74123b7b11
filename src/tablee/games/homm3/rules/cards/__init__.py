"""Playing cards: when each may be played, at what, and what it does."""

from tablee.games.homm3.rules.cards import casting, gains, hand, magic, spells

__all__ = ["casting", "gains", "hand", "magic", "spells"]
