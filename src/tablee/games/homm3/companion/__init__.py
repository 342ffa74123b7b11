"""The companion: Heroes III's upkeep beside the real box."""

from tablee.games.homm3.companion.glossary import glossary
from tablee.games.homm3.companion.keeper import HeroesKeeper

__all__ = ["HeroesKeeper", "glossary"]
