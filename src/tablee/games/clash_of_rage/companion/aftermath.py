"""The guide to the end of a campaign's scenario (C-41 to C-43)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablee.games.clash_of_rage.companion.elves import disarm, elf_sheet, shed_weapons
from tablee.games.clash_of_rage.companion.notebook import Ledger
from tablee.games.clash_of_rage.companion.wording import effect, sign
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.rules.aftermath import CARDS_STAKED, ELF_CARDS_REMOVED
from tablee.games.clash_of_rage.scenarios import BOOK
from tablee.games.clash_of_rage.scenarios.mutagenic_cloud import ExtraArms, MutagenicCloud
from tablee.kit.companion import Block, Button, Item, Remark, Row, Talk, Text, text


class Stage(NamedTuple):
    id: str
    title: Text
    order: Remark
    buttons: list[Button]
    items: Sequence[Item] = ()


def note_sheet(game: Ledger, talk: Talk) -> None:
    game.done["sheet"] = True
    game.emit("keep.sheet.noted", "C-42")


def name_kept(game: Ledger, talk: Talk, seat: int) -> None:
    card = game.players[seat].kept = talk.words(text("keep.kept.ask", seat=seat), "C-41")
    game.done[f"kept {seat}"] = True
    game.emit("keep.kept.card", "C-41", seat=seat, card=card)


def draw_blind(game: Ledger, talk: Talk, seat: int) -> None:
    counts = {n: text("keep.kept.cards", n=n) for n in range(CARDS_STAKED, 0, -1)}
    staked = talk.pick(text("keep.kept.staked", seat=seat), counts, "C-41")
    place = game.chance.below(staked) + 1
    talk.note(text("keep.kept.turn_up", place=place, n=staked), "C-41")
    game.emit("keep.kept.drawn", "C-41", place=place, n=staked)
    name_kept(game, talk, seat)


def keep_nothing(game: Ledger, talk: Talk, seat: int) -> None:
    game.players[seat].kept, game.done[f"kept {seat}"] = "", True
    game.emit("keep.kept.nothing", "C-41", seat=seat)


def close_scenario(game: Ledger, talk: Talk, chapter: str) -> None:
    if _pending(game):
        talk.doubt(text("keep.close.early"), "C-43")
    game.emit("keep.close.discard", "C-41")
    record(game, chapter, game.winner)
    game.open("")


def record(game: Ledger, chapter: str, winner: int) -> None:
    reward = BOOK.chapters[chapter].reward
    assert reward is not None
    game.winners.pop(chapter, None)
    game.winners[chapter] = winner
    game.emit("keep.close.reward", reward.rule, seat=winner, reward=reward.key, chapter=chapter)
    for seat in game.seats:
        if seat != winner:
            game.players[seat].grudges += 1
            game.emit("keep.close.grudge", "C-43", seat=seat, n=game.players[seat].grudges)


def _stages(game: Ledger) -> Iterator[Stage]:
    """The Elves come first: the booklet has them disarmed at the moment of victory."""
    winner, done = game.winner, sign("ready")
    if game.chapter == MutagenicCloud.key:
        title, order = text("keep.shed"), Remark(text("keep.shed.do", seat=winner), ExtraArms.rule)
        yield Stage("shed", title, order, [Button(title, shed_weapons, icon=sign("weapon"))])
    title = text("keep.disarm", n=ELF_CARDS_REMOVED)
    order = Remark(text("keep.disarm.do", seat=winner, n=ELF_CARDS_REMOVED), "C-42")
    yield Stage("disarm", title, order, [Button(title, disarm, icon=icon("clan", "elves"))])
    order, noted = (
        Remark(text("keep.sheet.do"), "C-42"),
        Button(text("keep.sheet.done"), note_sheet, icon=done),
    )
    yield Stage("sheet", text("keep.sheet"), order, [noted], elf_sheet(game))
    for seat in game.seats:
        order = Remark(
            text("keep.kept.do", seat=seat, n=CARDS_STAKED, left=game.left_neighbour(seat)), "C-41"
        )
        buttons = [
            Button(text("keep.kept", seat=seat), chore, (seat,), short=text(f"keep.kept.{chore.__name__}"))
            for chore in (name_kept, draw_blind, keep_nothing)
        ]
        yield Stage(f"kept {seat}", text("keep.kept", seat=seat), order, buttons)


def _pending(game: Ledger) -> list[Stage]:
    return [stage for stage in _stages(game) if stage.id not in game.done]


def aftermath(game: Ledger) -> tuple[Stage, list[Block]]:
    """The step at hand, and the list of all. Any step may be done early."""
    reward = game.rules.reward
    assert reward is not None
    close = Button(text("keep.close"), close_scenario, (game.chapter,), icon=sign("trophies"))
    order = Remark(text("keep.close.do", seat=game.winner), "C-43")
    last = Stage("close", close.label, order, [close], [effect(game, reward)])
    current = next(iter(_pending(game)), last)
    rows = [
        Row(
            stage.title,
            state="done" if stage.id in game.done else "now" if stage.id == current.id else "",
            items=[] if stage.id in (*game.done, current.id) else [stage.order, *stage.items, *stage.buttons],
        )
        for stage in (*_stages(game), last)
    ]
    why = Remark(text("keep.aftermath.order"), "C-43", ours=True)
    details = [Block(current.title, current.items, icon=sign("goal"))] if current.items else []
    return current, [*details, Block(text("keep.aftermath"), [*rows, why])]
