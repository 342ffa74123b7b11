"""Fights and rolls: the one in progress, each moment that the log reports, and the odds of those to come."""

from tablee.games.euthia.display.duels.present import duel, peril
from tablee.games.euthia.display.duels.prospects import (
    enemy_forecast,
    guard_forecast,
    lone_forecast,
    party_forecast,
)
from tablee.games.euthia.display.duels.ventures import banish_forecast, confront_forecast, strike_forecast

__all__ = [
    "banish_forecast",
    "confront_forecast",
    "duel",
    "enemy_forecast",
    "guard_forecast",
    "lone_forecast",
    "party_forecast",
    "peril",
    "strike_forecast",
]
