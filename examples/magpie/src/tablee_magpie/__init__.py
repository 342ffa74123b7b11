"""Magpie: everyone flies the same bird, and each wants other trinkets. See docs/adding-a-game.md."""
