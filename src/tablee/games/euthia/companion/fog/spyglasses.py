"""Earning Spyglasses, and spending them on tiles (S-52, S-54)."""

from tablee.games.euthia.companion.fog.notebook import FogLedger
from tablee.games.euthia.companion.heroes import hero_row
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.rules.general.towers import TOWER_REACH
from tablee.games.euthia.scenarios.fog import SPYGLASS, TILE_REWARD
from tablee.games.euthia.vocabulary import amount
from tablee.kit.companion import Badge, Block, Button, Field, Row, Talk, text

OPEN_POSITIONS = (1, 2, 3)
"""A hex touches no more tiles than this."""


def earn(game: FogLedger, talk: Talk, seat: int) -> None:
    n = talk.number(text("keep.spyglass.earned.ask"), rule="S-54")
    game.spyglasses[seat] += n
    game.emit("keep.spyglass.earned", "S-54", seat=seat, n=n, left=game.spyglasses[seat])
    game.emit("keep.fog.teleport", "S-55", n=TOWER_REACH)


def spy(game: FogLedger, talk: Talk, seat: int) -> None:
    held = game.spyglasses[seat]
    if held < 1:
        talk.doubt(text("keep.spyglass.none", seat=seat), "S-52")
    n = 1
    if held > 1:
        n = min(held, talk.pick(text("keep.spyglass.positions"), {n: str(n) for n in OPEN_POSITIONS}, "S-52"))
    game.spyglasses[seat] = max(0, held - n)
    rep, gold = (n * amount(TILE_REWARD, verb) for verb in ("rep", "gold"))
    game.emit("keep.spyglass.spent", "S-52", seat=seat, n=n, left=game.spyglasses[seat])
    game.emit("keep.spyglass.paid", "S-52", rep=rep, gold=gold)


def spyglasses_block(game: FogLedger) -> Block:
    return Block(
        text("keep.spyglasses"), [_row(game, seat) for seat in game.seats], icon=icon("token", SPYGLASS)
    )


def _row(game: FogLedger, seat: int) -> Row:
    label, picture = text("keep.spyglasses"), icon("token", SPYGLASS)
    return hero_row(
        game,
        seat,
        badges=[Badge(label, str(game.spyglasses[seat]), picture)],
        buttons=[
            Button(
                text("keep.spyglass.spend", seat=seat), spy, (seat,), short=text("keep.spyglass.spend.short")
            ),
            Button(
                text("keep.spyglass.earn", seat=seat), earn, (seat,), short=text("keep.spyglass.earn.short")
            ),
        ],
        items=[Field(label, game.spyglasses, seat, rule="S-52", icon=picture)],
    )
