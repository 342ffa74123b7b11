"""Clash of Rage: the standard game, and the fifteen scenarios of its first campaign."""
