"""Scenario 6's secret roles (C-57). The players may deal the real cards instead."""

from tablee.games.clash_of_rage.companion.notebook import NO_ONE, Ledger
from tablee.games.clash_of_rage.companion.wording import anyone
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.scenarios.corrupt_clan import CORRUPT, FREE, CorruptClan, dealt_roles
from tablee.kit.companion import Block, Button, Field, Item, Remark, Talk, text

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
    """The seat turns its card up."""
    if are_dealt(game):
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
    if game.corrupt == NO_ONE:
        if are_dealt(game):
            game.corrupt = next(seat for seat in game.seats if game.tallies[seat].role[0].face == CORRUPT)
        else:
            game.corrupt = talk.seat(text("keep.roles.who"), rule=RULE)
        game.emit(f"keep.roles.is.{CORRUPT}", RULE, seat=game.corrupt)
    return game.corrupt


def _buttons(game: Ledger, reader: int | None) -> dict[int | None, Button]:
    """By the seat whose role each shows. A player's own phone shows no other."""
    if not are_dealt(game):
        return {None: Button(text("keep.roles.deal"), deal_roles, icon=ICON)}
    return {
        seat: Button(text("keep.roles.look", seat=seat), look, (seat,), icon=ICON)
        for seat in (game.seats if reader is None else [reader])
    }


def next_for_roles(game: Ledger, reader: int | None) -> list[Button]:
    waiting = [button for seat, button in _buttons(game, reader).items() if f"looked {seat}" not in game.done]
    return waiting[:1] if game.chapter == CorruptClan.key else []


def roles_block(game: Ledger, reader: int | None) -> Block:
    items: list[Item] = [Remark(text("keep.roles.help"), RULE), *_buttons(game, reader).values()]
    if game.turn:
        items.append(Field(text("keep.roles.unmasked"), game, "corrupt", options=anyone(game), rule=RULE))
    return Block(text("keep.roles"), items, icon=ICON, folded=game.turn > 0)
