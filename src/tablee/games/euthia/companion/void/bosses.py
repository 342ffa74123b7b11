"""Chapter V: one try against each Supreme Boss, and the ending (S-201 to S-204)."""

from tablee.games.euthia.companion.void.notebook import VoidLedger
from tablee.games.euthia.companion.void.towers import boss_of, check_towers, drawn, side_badge
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.pack.base import COLOURS
from tablee.games.euthia.scenarios.void import ending_of
from tablee.kit.companion import Button, Field, Item, Row, Talk, Text, quoted, text

WAITING, DEFEATED, BANISHED = FATES = ("", "defeated", "banished")


def count(game: VoidLedger, fate: str) -> int:
    return sum(game.fates[colour] == fate for colour in drawn(game))


def is_settled(game: VoidLedger) -> bool:
    return count(game, DEFEATED) + count(game, BANISHED) >= game.players


def ending(game: VoidLedger) -> Text:
    defeated = min(count(game, DEFEATED), game.players)
    return text(f"keep.void.ending.{ending_of(game.players, defeated)}", n=defeated, bosses=game.players)


def fight_boss(game: VoidLedger, talk: Talk, colour: str, fate: str) -> None:
    game.fates[colour] = fate
    game.emit(f"keep.void.boss.{fate}", "S-203" if fate == DEFEATED else "S-204")
    if fate == DEFEATED and (figure := boss_of(game, colour)):
        game.emit(f"keep.void.boss.after.{figure}", "S-203")


def items(game: VoidLedger) -> list[Item]:
    return [_boss_row(game, colour) for colour in drawn(game)]


def fields(game: VoidLedger) -> list[Item]:
    fates = {fate: text(f"void.fate.{fate or 'spared'}") for fate in FATES}
    rows = [
        Row(
            text(f"tower.{colour}"),
            icon=icon("site", "tower"),
            items=[
                Field(
                    text("keep.void.tower.is_drawn"), game.towers, colour, missing=False, then=check_towers
                ),
                Field(text("keep.void.tower.free"), game.weakened, colour, missing=False),
                Field(text("keep.void.boss"), game.fates, colour, options=fates),
            ],
        )
        for colour in COLOURS
    ]
    return [*rows, Field(text("keep.void.priest.help"), game, "priest_helped")]


def _boss_row(game: VoidLedger, colour: str) -> Row:
    figure, fate = boss_of(game, colour), game.fates[colour]
    name = text(f"figure.{figure}" if figure else f"tower.{colour}")
    buttons = [
        Button(
            text("keep.void.boss.entry", boss=quoted(name), fate=each),
            fight_boss,
            (colour, each),
            short=text(f"keep.void.boss.as.{each}"),
            tone="good" if each == DEFEATED else "bad",
        )
        for each in (DEFEATED, BANISHED)
    ]
    return Row(
        name,
        subtitle=text(f"void.fate.{fate}") if fate else figure and text(f"keep.void.boss.where.{figure}"),
        icon=icon("figure", figure) if figure else icon("site", "tower"),
        state="done" if fate else "",
        badges=[side_badge(game, colour)],
        buttons=[] if fate else buttons,
    )
