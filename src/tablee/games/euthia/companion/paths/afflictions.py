"""Cursed Ability and Damaged Armour tokens, and what they add up to (S-177, S-178)."""

from tablee.games.euthia.companion.paths.notebook import Dent, PathsLedger
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.rules.outfit import cursed_roll, dented_sacks
from tablee.kit.companion import Amount, Block, Button, Field, Item, Remark, Row, Talk, Text, text

CURSE, DENT = icon("token", "curse"), icon("token", "dent")


def curse(game: PathsLedger, talk: Talk) -> None:
    game.curses += 1
    game.emit("keep.paths.curse.placed", "S-177")
    _announce(game, _curses(game), "S-177")


def dent(game: PathsLedger, talk: Talk) -> None:
    talk.note(text("keep.paths.dent.placed"), "S-178")
    amounts = {
        "sacks": Amount(text("keep.paths.dent.sacks"), 0, -9, icon=icon("sign", "sacks")),
        "health": Amount(text("keep.paths.dent.health"), icon=icon("sign", "health")),
    }
    gave = talk.numbers(text("keep.paths.dent.ask"), amounts, "S-178")
    game.dents.append(Dent(gave["sacks"], gave["health"]))
    game.emit("keep.paths.dent.inert", "S-178")
    _announce(game, _dents(game), "S-178")


def discard_dent(game: PathsLedger, talk: Talk, place: int, _among: int) -> None:
    del game.dents[place]
    game.emit("keep.paths.dent.discarded", "S-178")
    _announce(game, _dents(game), "S-178")


def alerts(game: PathsLedger) -> list[Remark]:
    totals = ((_curses(game), "S-177", CURSE), (_dents(game), "S-178", DENT))
    return [Remark(total, rule, icon=picture, tone="bad") for total, rule, picture in totals if total]


def block(game: PathsLedger, *, folded: bool) -> Block:
    items: list[Item] = [
        Button(text("keep.paths.curse"), curse, icon=CURSE),
        Button(text("keep.paths.dent"), dent, icon=DENT),
        Field(text("keep.paths.curse.count"), game, "curses", rule="S-177", icon=CURSE),
        *(_dent_row(game, place) for place in range(len(game.dents))),
    ]
    return Block(text("keep.paths.afflictions"), items, icon=CURSE, folded=folded)


def _dent_row(game: PathsLedger, place: int) -> Row:
    piece = game.dents[place]
    return Row(
        text("keep.paths.dent.piece", n=place + 1),
        subtitle=text("keep.paths.dent.worn" if piece.worn else "keep.paths.dent.stowed"),
        icon=DENT,
        buttons=[Button(text("keep.paths.dent.discard"), discard_dent, (place, len(game.dents)))],
        items=[
            Field(text("keep.paths.dent.worn"), piece, "worn"),
            Field(text("keep.paths.dent.sacks"), piece, "sacks", least=None),
            Field(text("keep.paths.dent.health"), piece, "health", rule="S-178"),
        ],
    )


def _curses(game: PathsLedger) -> Text | None:
    return text("keep.paths.curse.total", n=cursed_roll(0, game.curses)) if game.curses else None


def _dents(game: PathsLedger) -> Text | None:
    if not (worn := [piece for piece in game.dents if piece.worn]):
        return None
    sacks = dented_sacks(-sum(piece.sacks for piece in worn), len(worn))
    health = -sum(piece.health for piece in worn)
    return text("keep.paths.dent.totals" if health else "keep.paths.dent.total", sacks=sacks, health=health)


def _announce(game: PathsLedger, total: Text | None, rule: str) -> None:
    if total:
        game.say(total, rule)
