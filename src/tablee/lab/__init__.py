"""Bots play many games, to tell whether a scenario is fair and its rules hold."""
