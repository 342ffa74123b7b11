"""Unit abilities that act at a rule point. Those that only change a sum are read where it is made."""

from tablee.games.homm3.rules.abilities import activation, extra_attacks, on_hit

__all__ = ["activation", "extra_attacks", "on_hit"]
