"""Scenarios as PettingZoo environments."""
