"""How the rows of the pack are named, linked and edited."""

from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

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
from tablee.kit.content import Column, Editor, Sign, Table, own_page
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
    help = {"o": "", "#": "", "L": "pack.sign.large.help"}.get(sign, f"trait.{name}")
    return Sign(sign, f"mark.{name}", _icon("mark", name), kind or name, help, block=2 if sign == "L" else 1)


def _brush(name: str, icon: str, kind: str) -> Sign:
    return Sign("", f"pack.sign.{name}", icon, kind, f"pack.sign.{name}.help")


def _lettered(signs: str, name: str, icon: str, kind: str, *, single: bool = True) -> Iterator[Sign]:
    return (replace(_brush(name, icon, kind), sign=sign, text=sign, single=single) for sign in signs)


HORDE_SIGNS = (
    _BLANK,
    *(_mark(sign, name) for sign, name in _ENEMIES.items()),
    *(_mark(sign, name, "red") for sign, name in _RED_CELLS.items()),
    *_lettered("1234", "level", "", "red", single=False),
)
LIFE_SIGNS = (_BLANK, _mark("#", "boss"), _mark("S", "soldiers_only"))
SHAPE_SIGNS = (_BLANK, Sign("#", "pack.sign.cell", kind="physical"))
MAP_SIGNS = (
    Sign(".", "pack.sign.grass", kind="grass"),
    *(Sign(arrow, "pack.sign.path", kind="path", heading=turns) for turns, arrow in enumerate("^>v<")),
    Sign("X", "pack.sign.exit", _icon("sign", "exit"), "exit", single=True),
    *_lettered("123456789", "token", _icon("sign", "spawn"), "spawn"),
    *_lettered("abcdefgh", "site", "", "site"),
    Sign("w", "pack.sign.white_site", kind="white_site"),
)

_STACK = Column(editor=Editor("stack"))
_NEWCOMER = _brush("reinforcement", _icon("mark", "plain"), "plain")
_START = _brush("start", _icon("back", "green"), "green")
_TRACK = _brush("track", _icon("back", "boss"), "boss")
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
        "back": Column(editor=Editor("stack", size=1)),
        "cells": Column(editor=Editor("grid", HORDE_SIGNS, SIDE, fixed=True)),
        "reinforcements": Column(editor=Editor("cells", over="cells", brush=_NEWCOMER)),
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
        "start": Column(editor=Editor("spaces", over="rows", brush=_START)),
        "tracks": Column(refers="bosses", editor=Editor("spaces", over="rows", brush=_TRACK)),
    },
)
SETUPS = Table(
    "setups",
    columns={
        "map": Column(refers="maps"),
        **dict.fromkeys(("start", "stacks.cards", "aside", "groups"), _STACK),
        **{f"reinforcements.{each}": _BY_PLAYERS for each in ("green", "yellow", "red", "portal")},
    },
    needed=CHAPTERS,
    closed=True,
    page=own_page(CHAPTERS),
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
