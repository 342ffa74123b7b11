"""Bosses' life cards and powers (K-73 to K-79, K-99, K-100)."""

from collections.abc import Iterable
from typing import get_args

from tablee.games.kingdom_rush.companion.foes import remove_foe
from tablee.games.kingdom_rush.companion.heroes import wound_some
from tablee.games.kingdom_rush.companion.notebook import BLACKBURN, STORM, Chronicle
from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.pack import Boss, BossEffect, TowerClass
from tablee.games.kingdom_rush.rules.supply import downgrade_order
from tablee.kit.companion import Badge, Button, Field, Remark, Row, Talk, text

POWER_RULES = {"downgrade": "K-100", "seize": "K-99"}
LIVES = icon("sign", "lives")


def storm_bosses(game: Chronicle) -> dict[str, Boss]:
    """By figure."""
    return {boss.figure: boss for boss in game.pack.bosses.values() if boss.back}


def tell_powers(game: Chronicle, figure: str, effects: Iterable[BossEffect]) -> None:
    """Only for Portal Storm's bosses, whose powers the booklet prints."""
    for effect in effects:
        if effect in POWER_RULES:
            game.emit(f"keep.power.{effect}", POWER_RULES[effect], boss=figure)


def take_life(game: Chronicle, talk: Talk, figure: str, had: int) -> None:
    battle = game.battle
    battle.lives[figure] = had - 1
    if battle.chapter == STORM:
        tell_powers(game, figure, game.pack.lives[storm_bosses(game)[figure].lives[0]].retaliation)
    else:
        game.emit("keep.life_taken", "K-75", boss=figure, left=had - 1)
    if not battle.lives[figure]:
        game.emit("keep.boss_beaten", "K-76", boss=figure)
        for foe in [foe for foe in battle.foes.values() if foe.kind == figure]:
            remove_foe(game, foe)


def wound_adjacent(game: Chronicle, talk: Talk) -> None:
    wound_some(game, talk, text("keep.ask.boss_wounds"), "K-78")


def downgrade(game: Chronicle, talk: Talk) -> None:
    levels = sorted({card.level for card in game.pack.towers.values()})
    towers = {f"{kind}{level}": (kind, level) for kind in get_args(TowerClass) for level in levels}
    names = {id: text("face.tower", kind=kind, level=level) for id, (kind, level) in towers.items()}
    beside = [towers[id] for id in talk.several(text("keep.ask.downgrade"), names, least=1, rule="K-78")]
    rule = "K-100" if game.battle.chapter == STORM else "K-78"
    for kind, level in downgrade_order(beside, lambda tower: tower[1]):
        # A card that has just gone back is sure to be in the supply.
        is_replaced = level > 1 and (
            (kind, level - 1) in beside or talk.yes(text("keep.ask.stock", kind=kind, level=level - 1), rule)
        )
        key = "keep.downgraded" if is_replaced else "keep.demolished"
        game.emit(key, rule, kind=kind, level=level, lower=level - 1)


def boss_row(game: Chronicle, figure: str) -> Row:
    battle = game.battle
    left, is_storm = battle.lives[figure], battle.chapter == STORM
    most = len((storm_bosses(game) if is_storm else game.pack.bosses)[figure].lives)
    buttons = []
    if left > 0:
        label, short = text("keep.take_life", boss=figure), text("keep.take_life.short")
        buttons.append(Button(label, take_life, (figure, left), tone="good", short=short))
    if figure == BLACKBURN:
        buttons.append(Button(text("keep.downgrade"), downgrade))
    if figure == BLACKBURN and not is_storm:
        buttons.append(Button(text("keep.wound_adjacent"), wound_adjacent))
    return Row(
        text(f"boss.{figure}"),
        icon=icon("boss", figure, game.pack),
        state="" if left > 0 else "done",
        badges=[Badge(text("stat.lives"), str(left), LIVES)],
        buttons=buttons,
        items=[
            Field(text("stat.lives"), battle.lives, figure, most=most, rule="K-75", icon=LIVES),
            Remark(text("keep.boss.attacks"), "K-74"),
            Remark(text("keep.boss.moves"), "K-73"),
            *[Remark(text("keep.boss.soldiers_only"), "K-100")] * (is_storm and figure == BLACKBURN),
        ],
    )
