"""Scenario 6's secret roles (C-57). The players may deal the real cards instead."""

from collections.abc import Iterable, Sequence

from tablee.games.clash_of_rage.companion.notebook import NO_ONE, Ledger
from tablee.games.clash_of_rage.companion.wording import anyone
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.scenarios.corrupt_clan import CORRUPT, FREE, CorruptClan, dealt_roles
from tablee.kit.companion import Block, Button, Field, Item, Remark, Row, Talk, text

RULE = CorruptClan.rule
ICON = icon("role", CORRUPT)


def are_dealt(game: Ledger) -> bool:
    return bool(game.tallies[0].role)


def deal_roles(game: Ledger, talk: Talk) -> None:
    for seat, card in enumerate(dealt_roles(game, len(game.seats))):
        game.tallies[seat].role = [card]
    game.emit("keep.roles.dealt", RULE)


def look(game: Ledger, talk: Talk, seat: int) -> None:
    role = game.tallies[seat].role[0].face
    talk.secret(seat, text(f"keep.role.{role}", limit=game.last_turn or 0, points=game.points_to_win), RULE)
    game.done[f"looked {seat}"] = True
    game.emit("keep.roles.seen", RULE, seat=seat)


def shows_corrupt(game: Ledger, talk: Talk, seat: int) -> bool:
    """The seat turns its card up. No undo makes the table forget it, so a stray tap must not do it."""
    if are_dealt(game):
        talk.tell(text("keep.roles.sure", seat=seat), RULE)
        card = game.tallies[seat].role[0] = game.show(game.tallies[seat].role[0])
        role = card.face
    else:
        roles = {each: text(f"role.{each}") for each in (FREE, CORRUPT)}
        role = talk.pick(text("keep.roles.shows", seat=seat), roles, RULE)
    game.emit(f"keep.roles.is.{role}", RULE, seat=seat)
    if role == CORRUPT:
        game.corrupt = seat
    return role == CORRUPT


def unmask(game: Ledger, talk: Talk) -> int:
    if are_dealt(game):
        talk.tell(text("keep.roles.sure.corrupt", limit=game.last_turn or 0), RULE)
        game.corrupt = next(seat for seat in game.seats if game.tallies[seat].role[0].face == CORRUPT)
    elif game.corrupt == NO_ONE:
        game.corrupt = talk.seat(text("keep.roles.who"), rule=RULE)
    game.emit(f"keep.roles.is.{CORRUPT}", RULE, seat=game.corrupt)
    return game.corrupt


def _buttons(game: Ledger, seats: Iterable[int]) -> list[Button]:
    if not are_dealt(game):
        return [Button(text("keep.roles.deal"), deal_roles, icon=ICON)]
    return [Button(text("keep.roles.look", seat=seat), look, (seat,), icon=ICON) for seat in seats]


def _readers(game: Ledger, owner: int | None) -> Sequence[int]:
    return game.seats if owner is None else [owner]


def next_for_roles(game: Ledger, owner: int | None) -> list[Button]:
    waiting = [seat for seat in _readers(game, owner) if f"looked {seat}" not in game.done]
    return _buttons(game, waiting[:1]) if game.chapter == CorruptClan.key else []


def roles_block(game: Ledger, owner: int | None) -> Block:
    items: list[Item] = [Remark(text("keep.roles.help"), RULE), *_buttons(game, _readers(game, owner))]
    if owner is not None and are_dealt(game):
        others = _buttons(game, (seat for seat in game.seats if seat != owner))
        items.append(Row(text("keep.roles.lend"), items=others))
    if game.turn:
        items.append(Field(text("keep.roles.unmasked"), game, "corrupt", options=anyone(game), rule=RULE))
    return Block(text("keep.roles"), items, icon=ICON, folded=game.turn > 0)
