"""How the rows of the pack are named, linked and edited."""

from pathlib import Path
from typing import get_args

from tablee.games.kingdom_rush.pack import (
    FURTHEST,
    MAP_SIDE,
    SIDE,
    SOLDIER,
    AbilityEffect,
    BossEffect,
    EscortEffect,
    SpellEffect,
    TwistEffect,
    builtin_pack,
)
from tablee.kit.content import Column, Editor, Sign, Table
from tablee.kit.icons import Icons

STORM = "portal-storm"
CHAPTERS = (*map(str, range(1, 11)), STORM)
PLAYERS = (1, 2, 3, 4)
SUGGESTED_DIFFICULTY = "3-star"

VOCABULARIES = {
    name: tuple(filter(None, get_args(words)))
    for name, words in {
        "ability": AbilityEffect,
        "spell": SpellEffect,
        "boss": BossEffect,
        "escort": EscortEffect,
        "twist": TwistEffect,
    }.items()
}

_BLANK = Sign(".", "pack.sign.blank")
_ENEMIES = {
    "o": "plain",
    "s": "speed",
    "d": "deadly",
    "L": "large",
    "h": "healer",
    "p": "physical",
    "m": "magic",
    "t": "sharpshooter",
}
_RED_CELLS = {"G": "ghost", "F": "flight", "T": "trailblazer"}
_icon = Icons(Path(__file__).parent)


def _mark(sign: str, name: str, kind: str = "") -> Sign:
    return Sign(sign, f"mark.{name}", _icon("mark", name), kind or name)


HORDE_SIGNS = (
    _BLANK,
    *(_mark(sign, name) for sign, name in _ENEMIES.items()),
    *(_mark(sign, name, "red") for sign, name in _RED_CELLS.items()),
    *(Sign(level, "pack.sign.level", kind="red") for level in "1234"),
)
LIFE_SIGNS = (_BLANK, _mark("#", "boss"), _mark("S", "soldiers_only"))
SHAPE_SIGNS = (_BLANK, Sign("#", "pack.sign.cell", kind="physical"))
MAP_SIGNS = (
    Sign(".", "pack.sign.grass", kind="grass"),
    *(Sign(arrow, "pack.sign.path", kind="path") for arrow in "^>v<"),
    Sign("X", "pack.sign.exit", _icon("sign", "exit"), "exit"),
    *(Sign(token, "pack.sign.token", kind="spawn") for token in "123456789"),
    *(Sign(letter, "pack.sign.site", kind="site") for letter in "abcdefgh"),
    Sign("w", "pack.sign.white_site", kind="white_site"),
)
_BACKS = (
    *(
        Sign(f"{wave}{colour[0].upper()}", f"foe.{colour}", _icon("back", colour), colour)
        for wave in range(8)
        for colour in ("green", "yellow", "red")
    ),
    *(Sign(f"P{level}", "foe.portal", _icon("back", "portal"), "portal") for level in "1234"),
    *(Sign(back, f"back.{back}", _icon("back", back), back) for back in ("empty", "twist", "boss")),
)

_STACK = Column(editor=Editor("stack", _BACKS))
_SPACES = Column(editor=Editor("spaces", over="rows"))
_BY_PLAYERS = Column(parts=tuple(f"players_{n}" for n in PLAYERS))
_POWERS = Column(vocabulary="boss")
_ATTACK = {
    "attack.reach": Column(refers="reaches"),
    "attack.shots.reach": Column(refers="reaches"),
    "attack.shots.tile": Column(refers="shapes", also=(SOLDIER,)),
}

TOWERS = Table("towers", ("tower.{}",), icons="tower", columns=_ATTACK)
SHAPES = Table("shapes", columns={"": Column(editor=Editor("grid", SHAPE_SIGNS, SIDE))})
REACHES = Table("reaches", columns={"": Column(editor=Editor("reach", size=FURTHEST))})
HEROES = Table(
    "heroes",
    ("hero.{}",),
    icons="hero",
    columns={**_ATTACK, "abilities": Column(refers="abilities")},
    needed=("lilith",),
)
ABILITIES = Table(
    "abilities", ("ability.{}",), icons="ability", columns={**_ATTACK, "effect": Column(vocabulary="ability")}
)
SPELLS = Table(
    "spells",
    ("spell.{}",),
    icons="spell",
    columns={**_ATTACK, "effect": Column(vocabulary="spell")},
    needed=("pearl",),
)
HORDES = Table(
    "hordes",
    columns={
        "cells": Column(editor=Editor("grid", HORDE_SIGNS, SIDE, fixed=True)),
        "reinforcements": Column(editor=Editor("cells", size=SIDE, over="cells")),
    },
)
BOSSES = Table(
    "bosses",
    ("boss.{}", "the.{}", "keep.foe.{}"),
    icons="boss",
    columns={"figure": Column(refers="bosses"), "lives": Column(refers="lives"), "routine": _POWERS},
    needed=("blackburn", "old_mage", "young_mage"),
)
LIVES = Table(
    "lives",
    columns={"cells": Column(editor=Editor("grid", LIFE_SIGNS, SIDE, fixed=True)), "retaliation": _POWERS},
)
BOSS_ACTIONS = Table(
    "boss_actions", ("boss_action.{}",), columns={"boss": Column(refers="bosses"), "effects": _POWERS}
)
ESCORT_ACTIONS = Table("escort_actions", columns={"effect": Column(vocabulary="escort")})
TWISTS = Table(
    "twists",
    ("twist.{}",),
    icons="twist",
    printed=lambda id: id in builtin_pack().twists,
    columns={"effect": Column(vocabulary="twist")},
)
MAPS = Table(
    "maps",
    columns={
        "rows": Column(editor=Editor("map", MAP_SIGNS, MAP_SIDE)),
        "start": _SPACES,
        "tracks": Column(refers="bosses", editor=_SPACES.editor),
    },
)
SETUPS = Table(
    "setups",
    columns={
        "map": Column(refers="maps"),
        **dict.fromkeys(("start", "stacks.cards", "aside"), _STACK),
        **{f"reinforcements.{each}": _BY_PLAYERS for each in ("green", "yellow", "red", "portal")},
    },
    needed=CHAPTERS,
    closed=True,
    page=lambda pack, scenario: scenario if scenario in CHAPTERS else None,
)
DIFFICULTIES = Table(
    "difficulties", ("difficulty.{}", "option.difficulty.{}"), needed=(SUGGESTED_DIFFICULTY,)
)
TEAMS = Table("teams", needed=tuple(map(str, PLAYERS)), closed=True)
TOKENS = Table("tokens", printed=True, columns={"portal_tile": Column(refers="shapes")})
FIGURES = Table("figures")

TABLES = (
    TOWERS,
    SHAPES,
    REACHES,
    HEROES,
    ABILITIES,
    SPELLS,
    HORDES,
    BOSSES,
    LIVES,
    BOSS_ACTIONS,
    ESCORT_ACTIONS,
    TWISTS,
    MAPS,
    SETUPS,
    DIFFICULTIES,
    TEAMS,
    TOKENS,
    FIGURES,
)
