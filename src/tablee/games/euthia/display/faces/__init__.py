"""What each card, token and figure shows. Those that need only the pack are remembered."""

from tablee.games.euthia.display.faces.cards import (
    elemental_face,
    prize_face,
    quest_face,
    request_face,
    section_text,
)
from tablee.games.euthia.display.faces.enemies import elite_face, enemy_face, foe_face, mini_boss_face
from tablee.games.euthia.display.faces.fellowship import fellowship_face
from tablee.games.euthia.display.faces.figures import figure_face, figure_health
from tablee.games.euthia.display.faces.goods import item_face
from tablee.games.euthia.display.faces.heroes import (
    action_face,
    familiar_face,
    hero_face,
    servant_face,
    token_face,
)
from tablee.games.euthia.display.faces.paths import clue_face, journey_face, reward_text, runestone_face
from tablee.games.euthia.display.faces.tasks import task_text
from tablee.games.euthia.display.faces.usage import use_text
from tablee.games.euthia.display.faces.void import legend_face, magic_tower_face, supreme_face

__all__ = [
    "action_face",
    "clue_face",
    "elemental_face",
    "elite_face",
    "enemy_face",
    "familiar_face",
    "fellowship_face",
    "figure_face",
    "figure_health",
    "foe_face",
    "hero_face",
    "item_face",
    "journey_face",
    "legend_face",
    "magic_tower_face",
    "mini_boss_face",
    "prize_face",
    "quest_face",
    "request_face",
    "reward_text",
    "runestone_face",
    "section_text",
    "servant_face",
    "supreme_face",
    "task_text",
    "token_face",
    "use_text",
]
