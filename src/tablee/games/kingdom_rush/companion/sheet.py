"""The set-up sheet (K-45, K-49 to K-53, K-56). What only the booklet's pictures show is left to them."""

from collections.abc import Iterator
from functools import partial

from tablee.engine.events import Value
from tablee.games.kingdom_rush.companion.arrivals import is_met
from tablee.games.kingdom_rush.companion.cards import card_facts, card_sections, step
from tablee.games.kingdom_rush.companion.endings import goal_rule
from tablee.games.kingdom_rush.companion.hordes import is_owners
from tablee.games.kingdom_rush.companion.made import map_diagram
from tablee.games.kingdom_rush.companion.notebook import (
    BLACKBURN,
    DUEL,
    ESCORT,
    LILITH,
    STORM,
    TIME_MAGES,
    YOUNG_MAGE,
    Chronicle,
)
from tablee.games.kingdom_rush.companion.printed import has_portal_cards, known_figures
from tablee.games.kingdom_rush.display.marks import TRAITS
from tablee.games.kingdom_rush.rules.kingdom import HEARTS_FOR_LARGE
from tablee.kit.companion import Remark, Section, Sheet, text
from tablee.kit.words import Words

FIRST_CHAPTER = "1"
"""The only one whose path tiles and stack can be read in our copy (K-53, K-58)."""
UNTITLED = ("8", "9", TIME_MAGES)
"""Those whose title cannot be read in our copy (K-57)."""
NEW_TRAITS = {"1": "Lsd", "2": "hmp", "4": "t", "6": "G", "8": "T", "9": "F"}
"""By chapter, the signs of those that its page explains (K-56)."""


def sheet(game: Chronicle) -> Sheet:
    sections = [
        Section(text("keep.sheet.supply"), list(_supply(game))),
        *card_sections(game),
        Section(
            text("keep.sheet.map"),
            list(_map(game)),
            [map_diagram(game)] if game.pack.is_made(game.battle.chapter) else [],
        ),
        Section(text("keep.sheet.team"), list(_team(game))),
        Section(text("keep.sheet.kingdom"), list(_kingdom(game))),
    ]
    if traits := list(_new_traits(game)):
        sections.append(Section(text("keep.sheet.traits"), traits))
    return Sheet(sections, _facts(game))


def _supply(game: Chronicle) -> Iterator[Remark]:
    branches = game.setup.branches
    if game.battle.chapter in UNTITLED and not is_owners(game):
        yield step("our_title", "K-57", n=game.rules.number)
    allowed = tuple(id for id, tower in game.pack.towers.items() if tower.branch in branches)
    yield step(f"towers.{''.join(sorted(set(branches))) if allowed else 'none'}", "K-56", towers=allowed)
    yield step("tiles", "K-49")


def _map(game: Chronicle) -> Iterator[Remark]:
    chapter = game.battle.chapter
    is_first = chapter == FIRST_CHAPTER and not is_owners(game)
    if is_first:
        yield step("path_tiles", "K-58")
    yield step("map.made" if game.pack.is_made(game.battle.chapter) else "map", "K-49", players=game.players)
    yield step("tokens.shared" if is_first else "tokens", "K-53")
    if known_figures(game)["wastelands"] != 0:
        yield _figure(game, "wastelands", "K-80")
    yield step("starting", "K-49")
    yield step("sites", "K-49")
    if is_met(game, "white_site"):
        yield step("white_site", "K-69")
    if chapter == ESCORT:
        yield step("lilith_deck", "K-67", n=len(game.pack.escort_actions) - 1)
        yield step("lilith", "K-67")
    elif chapter == DUEL:
        yield step("blackburn_lives", "K-77", n=len(game.pack.bosses[BLACKBURN].lives))
        yield step("blackburn", "K-77")
    elif chapter == TIME_MAGES:
        yield step("mages", "K-86", n=len(game.pack.bosses[YOUNG_MAGE].lives))
        yield step("portal_tiles", "K-87", n=game.pack.tokens.portal_tiles)
        yield step("condition", "K-91")
    elif chapter == STORM:
        yield step("first_trailblazer", "K-97")


def _team(game: Chronicle) -> Iterator[Remark]:
    team, tier = game.pack.teams[game.players], game.setup.ability_tier
    yield step("heroes", "K-49")
    yield step("with_lilith" if _allows_lilith(game) else "without_lilith", "K-49")
    if team.bench:
        yield step("bench", "K-47", n=team.bench)
    yield step("hand", "K-50", n=team.towers)
    yield _figure(game, "abilities", "K-51", tier=tier) if tier else step("no_abilities", "K-56")


def _kingdom(game: Chronicle) -> Iterator[Remark]:
    battle, tier = game.battle, game.setup.spell_tier
    bonus = game.pack.difficulties[battle.difficulty]
    yield _figure(game, "hearts", "K-45", difficulty=battle.difficulty)
    yield _figure(game, "crystals", "K-51", bonus.crystals)
    yield _figure(game, "spells", "K-51", bonus.spells, tier=tier) if tier else step("no_spells", "K-45")
    if game.setup.extra_hearts or game.setup.extra_crystals:
        yield step("extras", "", hearts=game.setup.extra_hearts, crystals=game.setup.extra_crystals)
    if battle.chapter == TIME_MAGES:
        yield step("pearl", "K-58")
    if battle.difficulty == "iron":
        yield step("iron", "K-106")
    yield step(f"goal.{'portals' if has_portal_cards(game) else battle.chapter}", goal_rule(game))


def _new_traits(game: Chronicle) -> Iterator[Remark]:
    chapter = game.battle.chapter
    for sign in "" if game.pack.is_made(chapter) else NEW_TRAITS.get(chapter, ""):
        name, rule = TRAITS[sign]
        yield Remark(partial(_trait, name), rule)


def _trait(name: str, words: Words) -> str:
    return words("stat.titled", title=words(f"mark.{name}"), text=words(f"trait.{name}", n=HEARTS_FOR_LARGE))


def _figure(game: Chronicle, name: str, rule: str, bonus: int = 0, **args: Value) -> Remark:
    """The number once it has been entered, and until then where to read it."""
    if (known := known_figures(game)[name]) is not None:
        return step(name, rule, n=known, **args)
    return step(f"{name}.{'bonus' if bonus else 'read'}", rule, bonus=bonus, **args)


def _allows_lilith(game: Chronicle) -> bool:
    return game.rules.number >= game.pack.heroes[LILITH].first_scenario


def _facts(game: Chronicle) -> dict[str, object]:
    """A figure that the players have not entered yet is null."""
    setup, bonus = game.setup, game.pack.difficulties[game.battle.difficulty]
    return {
        "chapter": game.battle.chapter,
        "difficulty": game.battle.difficulty,
        "tower_levels": ["1", "2", "3", *(f"4{branch}" for branch in setup.branches)],
        "towers_per_player": game.pack.teams[game.players].towers,
        "ability_tier": setup.ability_tier,
        "spell_tier": setup.spell_tier,
        "lilith_playable": _allows_lilith(game),
        "bonus": {"crystals": bonus.crystals, "spells": bonus.spells if setup.spell_tier else 0},
        **known_figures(game),
        **card_facts(game),
    }
