"""Behemoth's moves: a prompt before each turn, and a guide for when the table is unsure (S-36 to S-41)."""

from typing import get_args

from tablee.games.euthia.companion.draws import draw_compass
from tablee.games.euthia.companion.stampede.colonies import add_dummy_tokens
from tablee.games.euthia.companion.stampede.notebook import StampedeLedger
from tablee.games.euthia.companion.trampling import half_life_button
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.pack.scenarios import Aim
from tablee.games.euthia.scenarios.stampede.behemoth import BEHEMOTH, preferred_level, seeks_half_life
from tablee.kit.companion import Answer, Block, Button, Item, Remark, Talk, text

AIMS: tuple[Aim, ...] = get_args(Aim)
COMPASS, OWN_COMPASS = "compass", "own_compass"


def appetite(game: StampedeLedger) -> int:
    return preferred_level(max(1, game.round))


def place_behemoth(game: StampedeLedger, talk: Talk) -> None:
    game.behemoth_appeared = True
    game.emit("keep.behemoth.placed", "S-36")
    prompt_move(game, talk)


def prompt_move(game: StampedeLedger, talk: Talk) -> None:
    if game.behemoth_appeared:
        game.emit(f"keep.behemoth.moves.{appetite(game)}", "S-37")
        add_dummy_tokens(game, talk)


def guide_behemoth(game: StampedeLedger, talk: Talk) -> None:
    preferred = appetite(game)
    answers = {
        f"{count}{level}": Answer(text(f"keep.behemoth.{count}", level=level), icon("hex", f"monster{level}"))
        for level in range(preferred, 0, -1)
        for count in ("one", "several")
    }
    found = talk.pick(
        text("keep.behemoth.targets"), answers | {"none": Answer(text("keep.behemoth.none"))}, "S-38"
    )
    if found == "none":
        game.emit("keep.behemoth.stays", "S-38", level=preferred)
        return
    level = int(found[-1])
    if level < preferred:
        game.emit("keep.behemoth.falls_back", "S-38", preferred=preferred, level=level)
    if found.startswith("one"):
        game.emit("keep.behemoth.lone", "S-39", level=level)
        game.emit("keep.behemoth.tramples", "S-23")
    else:
        _aim(game, talk, level)


def _aim(game: StampedeLedger, talk: Talk, level: int) -> None:
    """One question for both conditions of the Trample card, since she moves before every turn."""
    neither = text("keep.behemoth.aimed.none")
    answers: dict[str, Answer] = {aim: Answer(text(f"keep.aim.{aim}")) for aim in AIMS}
    answers[OWN_COMPASS] = Answer(neither)
    answers[COMPASS] = Answer(neither, icon("sign", "compass"), detail=text("keep.site.by_phone"))
    found = talk.pick(text("keep.behemoth.aimed.ask", level=level), answers, "S-39")
    if found in AIMS:
        game.emit("keep.behemoth.aimed", "S-39", aim=found, level=level)
        game.emit("keep.direction", "S-39")
        game.emit("keep.behemoth.carcass" if seeks_half_life(found) else "keep.behemoth.half_life", "S-23")
        return
    game.emit("keep.behemoth.unaimed", "S-40", level=level)
    game.emit("keep.behemoth.unaimed.ruling", "S-40", ours=1)
    if found == COMPASS:
        draw_compass(game, talk)
    else:
        game.emit("keep.compass.own", "S-9")
    game.emit("keep.behemoth.tramples", "S-23")


def behemoth_block(game: StampedeLedger) -> Block:
    picture, level = icon("figure", BEHEMOTH), appetite(game)
    items: list[Item]
    if game.behemoth_appeared:
        items = [
            Remark(text(f"keep.behemoth.prefers.{level}"), "S-37", icon=icon("hex", f"monster{level}")),
            Button(text("keep.behemoth.guide"), guide_behemoth, icon=picture),
            half_life_button(),
        ]
    else:
        items = [
            Remark(text("keep.behemoth.awaited"), "S-36", icon=icon("site", "mountain")),
            Button(text("keep.behemoth.place"), place_behemoth, icon=picture),
        ]
    return Block(text("figure.behemoth"), items, icon=picture)
