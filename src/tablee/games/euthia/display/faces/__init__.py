"""What each card, token and figure shows. Those that need only the pack are remembered."""

from tablee.games.euthia.display.faces.cards import (
    elemental_face,
    prize_face,
    quest_face,
    request_face,
    section_text,
)
from tablee.games.euthia.display.faces.enemies import elite_face, enemy_face
from tablee.games.euthia.display.faces.figures import figure_face, figure_health
from tablee.games.euthia.display.faces.goods import item_face
from tablee.games.euthia.display.faces.heroes import (
    action_face,
    familiar_face,
    hero_face,
    servant_face,
    token_face,
)
from tablee.games.euthia.display.faces.usage import use_text

__all__ = [
    "action_face",
    "elemental_face",
    "elite_face",
    "enemy_face",
    "familiar_face",
    "figure_face",
    "figure_health",
    "hero_face",
    "item_face",
    "prize_face",
    "quest_face",
    "request_face",
    "section_text",
    "servant_face",
    "token_face",
    "use_text",
]
