"""Figures that only the players' own booklet and cards can give."""

from tablee.games.kingdom_rush.companion.notebook import DUEL, ESCORT, STORM, TIME_MAGES, Chronicle
from tablee.kit.companion import Talk, Text, text
from tablee.kit.companion.keeper import Printed

ABILITIES_KNOWN_IN = "2"
"""The one chapter whose number of abilities is legible in our copy (K-51)."""
RULES = {"hearts": "K-45", "portals": "K-43", "wastelands": "K-80"}
"""K-51 gives the others."""
MOST = {"hearts": 20, "crystals": 10, "spells": 6, "abilities": 4, "portals": 6, "wastelands": 3}


def for_chapter(game: Chronicle, name: str, **args: int) -> Text:
    """The label of something that the set-up page prints for each player count."""
    return text(f"keep.printed.{name}", chapter=game.battle.chapter, players=game.players, **args)


def remember(game: Chronicle, label: Text, value: int | str, options: dict[str, Text] | None = None) -> None:
    """For what was asked in a way that `Talk.printed` has not: on a diagram, or many to a screen."""
    game.printed[label.id] = Printed(label, value, tuple((options or {}).items()))


def has_portal_cards(game: Chronicle) -> bool:
    return game.battle.chapter not in (ESCORT, DUEL, TIME_MAGES, STORM)


def _sources(game: Chronicle) -> dict[str, tuple[Text | int, int]]:
    """For each starting figure, its label or its known value, and the difficulty's bonus (K-45, K-51)."""
    battle, setup = game.battle, game.setup
    bonus = game.pack.difficulties[battle.difficulty]
    abilities: Text | int = for_chapter(game, "abilities") if setup.ability_tier else 0
    if battle.chapter == ABILITIES_KNOWN_IN:
        abilities = game.pack.teams[game.players].abilities
    return {
        "hearts": (text("keep.printed.hearts", difficulty=battle.difficulty), setup.extra_hearts),
        "crystals": (for_chapter(game, "crystals"), bonus.crystals + setup.extra_crystals),
        "spells": (for_chapter(game, "spells"), bonus.spells) if setup.spell_tier else (0, 0),
        "abilities": (abilities, 0),
        "portals": (text("keep.printed.portals", chapter=battle.chapter) if has_portal_cards(game) else 0, 0),
        "wastelands": (
            for_chapter(game, "wastelands") if battle.chapter == STORM else len(setup.wastelands),
            0,
        ),
    }


def known_figures(game: Chronicle) -> dict[str, int | None]:
    """None for each that has not been entered yet."""
    figures = {}
    for name, (source, bonus) in _sources(game).items():
        value = game.card_says(source) if isinstance(source, Text) else source
        figures[name] = None if value is None else value + bonus
    return figures


def ask_figures(game: Chronicle, talk: Talk) -> dict[str, int]:
    figures = {}
    for name, (source, bonus) in _sources(game).items():
        least, rule = int(name in ("hearts", "portals")), RULES.get(name, "K-51")
        value = talk.printed(source, least, MOST[name], rule) if isinstance(source, Text) else source
        figures[name] = value + bonus
    return figures
