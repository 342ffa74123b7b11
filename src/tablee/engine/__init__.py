"""Runs any game: steps, decisions, chance, secrecy, events and saves. Knows no game."""
