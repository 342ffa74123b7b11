"""A side's line: its counters, its tokens and what it can do, then how it finished."""

from collections.abc import Iterator
from typing import Literal

from tablee.games.clash_of_rage.companion.combat import attack, enemies
from tablee.games.clash_of_rage.companion.counters import counter_badges, counter_buttons, counter_fields
from tablee.games.clash_of_rage.companion.final_battle import elimination, is_final
from tablee.games.clash_of_rage.companion.notebook import Ledger
from tablee.games.clash_of_rage.companion.prompts import ritualists
from tablee.games.clash_of_rage.companion.turns import impose_ritual
from tablee.games.clash_of_rage.companion.wording import about, labelled, name, sign
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.phases import ACTION_PHASES
from tablee.games.clash_of_rage.state import ELVES, SideId
from tablee.kit.companion import Badge, Button, Field, Row, text


def attack_buttons(game: Ledger, side: SideId) -> list[Button]:
    if game.combat or side not in game.active or not enemies(game, side):
        return []
    label = labelled("keep.attack", side)
    return [Button(label, attack, (side,), icon=sign("attack"), short=text("keep.attack.short"))]


def _shortcuts(game: Ledger, side: SideId) -> list[Button]:
    """In an action, they save asking who is attacked. The Elves' is on the attacker's row."""
    if game.phase not in ACTION_PHASES or not attack_buttons(game, game.mover):
        return []
    target = ELVES if side == game.mover else side
    if target not in enemies(game, game.mover):
        return []
    short = text("keep.attacked.short.elves" if side == game.mover else "keep.attacked.short")
    return [
        Button(about("keep.attacked", target), attack, (game.mover, target), icon=sign("attack"), short=short)
    ]


def side_row(game: Ledger, side: SideId) -> Row:
    own, shortcuts = attack_buttons(game, side), _shortcuts(game, side)
    buttons, others = (shortcuts, own) if shortcuts else (own, [])
    if is_final(game):
        buttons.append(elimination(side))
    state: Literal["now", ""] = "now" if game.phase in ACTION_PHASES and side == game.mover else ""
    if side == ELVES:
        leader, picture = game.elf_seat, icon("clan", "elves")
        return Row(
            name(side),
            subtitle=name(leader),
            icon=picture,
            seat=leader,
            state=state,
            buttons=buttons,
            items=others,
        )
    if side in ritualists(game):
        buttons.insert(0, Button(text("reward.ritual"), impose_ritual, (side,), icon=sign("ritual")))
    clan = game.players[side].clan
    return Row(
        name(side),
        icon=icon("clan", clan, game.pack) if clan else "",
        seat=side,
        state=state,
        badges=[*counter_badges(game, side), *_token_badges(game, side)],
        buttons=[*counter_buttons(game, side), *buttons],
        items=[*counter_fields(game, side), *_token_fields(game, side), *others],
    )


def final_rows(game: Ledger) -> list[Row]:
    """The winner's first. A scenario whose turns were not tracked has no counts to show."""

    def badges(seat: int) -> list[Badge]:
        if not game.is_campaign:
            return list(counter_badges(game, seat)) if game.turn else []
        wins = [*game.played.values(), game.winner].count(seat)
        return [Badge(text("keep.wins", n=wins), icon=sign("trophies"))]

    seats = sorted(game.seats, key=lambda seat: seat != game.winner)
    return [Row(name(seat), seat=seat, badges=shown) for seat in seats if (shown := badges(seat))]


def _token_badges(game: Ledger, seat: int) -> Iterator[Badge]:
    if grudges := game.players[seat].grudges:
        yield Badge(text("keep.grudges.ready"), f"{game.grudges_ready(seat)}/{grudges}", sign("grudges"))
    for reward in game.rewards_of(seat):
        left = str(game.tokens_left(seat, type(reward))) if reward.tokens else ""
        yield Badge(text(f"reward.{reward.key}"), left, icon("reward", reward.key))


def _token_fields(game: Ledger, seat: int) -> Iterator[Field]:
    tally = game.tallies[seat]
    if grudges := game.players[seat].grudges:
        label = text("keep.grudges.used")
        yield Field(label, tally, "spent_grudges", most=grudges, rule="C-44", icon=sign("grudges"))
    for reward in game.rewards_of(seat):
        if reward.tokens:
            label, picture = text("keep.tokens.used", reward=reward.key), icon("reward", reward.key)
            yield Field(
                label, tally.spent_tokens, reward.key, most=reward.tokens, rule=reward.rule, icon=picture
            )
    yield Field(text("keep.initiative"), tally, "initiative", rule="C-11", icon=sign("initiative"))
