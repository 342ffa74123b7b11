"""The Towers, and the Demon's leap from one to another (S-101, S-106)."""

from tablee.games.euthia.companion.draws import pick_by_compass
from tablee.games.euthia.companion.faces.notebook import FacesLedger
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.pack.base import COLOURS
from tablee.games.euthia.scenarios.faces.fury import DEMON
from tablee.kit.companion import Block, Button, Field, Item, Remark, Talk, Text, quoted, text

FIRST = COLOURS[0]
"""The Demon starts there, and the booklet's example gives its Apparition card."""


def revealed(game: FacesLedger) -> tuple[str, ...]:
    return COLOURS[: max(0, game.towers)]


def perch(game: FacesLedger) -> str:
    """The Demon's Tower. Empty until one is revealed."""
    return game.demon if game.demon in revealed(game) else FIRST if revealed(game) else ""


def refuges(game: FacesLedger) -> tuple[str, ...]:
    """The Towers without him."""
    return tuple(colour for colour in revealed(game) if colour != perch(game))


def reveal_tower(game: FacesLedger, talk: Talk, colour: str) -> None:
    game.towers = COLOURS.index(colour) + 1
    if colour != FIRST:
        game.emit("keep.faces.apparition", "S-101", colour=colour)
        return
    top, left, right = (quoted(_spawn(game, each)) for each in game.pack.apparitions[FIRST])
    game.emit("keep.demon.appears", "S-101", colour=colour)
    game.emit("keep.faces.muster", "S-101", top=top, left=left, right=right)


def _spawn(game: FacesLedger, spawn: str) -> Text:
    minion = next((key for key, enemy in game.pack.enemies.items() if enemy.deck == spawn), "")
    return text(f"enemy.{minion}" if minion else "keep.faces.cemetery")


def leap(game: FacesLedger, talk: Talk) -> None:
    others = {colour: text(f"tower.{colour}") for colour in refuges(game)}
    if not others:
        return
    draw = {"": text("keep.demon.draw")} if len(others) > 1 else {}
    game.demon = talk.pick(text("keep.demon.ask"), others | draw, "S-106") or pick_by_compass(
        game, talk, text("keep.demon.which"), others, "S-106"
    )
    game.emit("keep.demon.leaps", "S-106", colour=game.demon)


def block(game: FacesLedger) -> Block:
    where = text("keep.demon.stands", colour=perch(game)) if perch(game) else text("keep.demon.away")
    items: list[Item] = [Remark(where, "S-101", icon=icon("figure", DEMON))]
    if refuges(game):
        shelter = text("keep.demon.refuges", colours=refuges(game))
        items.append(Remark(shelter, "S-105", icon=icon("sign", "shield")))
    for colour in COLOURS[len(revealed(game)) :][:1]:
        label = text("keep.faces.reveal", colour=colour)
        items.append(Button(label, reveal_tower, (colour,), icon=icon("site", "tower")))
    return Block(text("keep.faces.towers"), items, icon=icon("site", "tower"))


def fields(game: FacesLedger) -> list[Field]:
    names = {colour: text(f"tower.{colour}") for colour in COLOURS}
    return [
        Field(text("keep.faces.towers.count"), game, "towers", most=len(COLOURS), rule="S-99"),
        Field(text("keep.demon.where"), game, "demon", options=names),
    ]
