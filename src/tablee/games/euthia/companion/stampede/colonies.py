"""Tokens on the Colony cards, and the ranks of a saved one (S-42 to S-47)."""

from tablee.games.euthia.companion.stampede.notebook import StampedeLedger
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.rules.general.ranks import rank_of, ranked_shares
from tablee.games.euthia.scenarios.stampede import RANK_REPUTATION
from tablee.games.euthia.scenarios.stampede.colonies import DUMMY, dummys_colony
from tablee.kit.companion import Badge, Block, Button, Field, Item, Remark, Row, Talk, Text, text

DUMMY_TOKENS = (0, 1, 2)


def reveal_colony(game: StampedeLedger, talk: Talk, number: int) -> None:
    game.colonies[number].revealed = True
    game.emit("keep.colony.revealed", "S-45", colony=number, cap=game.cap)


def add_token(game: StampedeLedger, talk: Talk, number: int) -> None:
    if game.is_saved(number):
        talk.doubt(text("keep.colony.full", colony=number, cap=game.cap), "S-45")
    seat = talk.seat(text("keep.colony.whose", colony=number), rule="S-42")
    tokens = game.colonies[number].tokens
    tokens[seat] += 1
    game.emit("keep.colony.token", "S-42", seat=seat, colony=number, n=sum(tokens), cap=game.cap)
    if tokens[seat] == 1:
        game.emit("keep.colony.portal", "S-44", seat=seat)
    _announce_if_saved(game, number)


def add_dummy_tokens(game: StampedeLedger, talk: Talk) -> None:
    """Those of the Trample card just revealed."""
    if not game.is_solo or not dummys_colony(game.revealed()):
        return
    for _ in range(talk.pick(text("keep.colony.dummy.ask"), {n: str(n) for n in DUMMY_TOKENS}, "S-46")):
        if number := dummys_colony(game.revealed()):
            tokens = game.colonies[number].tokens
            tokens[DUMMY] += 1
            game.emit("keep.colony.dummy.token", "S-46", colony=number, n=sum(tokens), cap=game.cap)
            _announce_if_saved(game, number)


def _announce_if_saved(game: StampedeLedger, number: int) -> None:
    if game.is_saved(number):
        game.emit("keep.colony.saved", "S-45", colony=number)
        for line in _ranks(game, number):
            game.say(line, "S-47", ours=_dummy_has_rank(game, number))


def _dummy_has_rank(game: StampedeLedger, number: int) -> bool:
    return game.dummy_takes_rank and game.colonies[number].tokens[DUMMY] > 0


def _ranks(game: StampedeLedger, number: int) -> list[Text]:
    tokens = game.revealed()[number].tokens
    shares = ranked_shares(tokens, RANK_REPUTATION)
    ranked = sorted((rank_of(tokens, seat), seat) for seat in game.seats if tokens[seat] > 0)
    return [text("keep.colony.rank", seat=seat, rank=rank, n=shares[seat]) for rank, seat in ranked]


def colonies_block(game: StampedeLedger) -> Block:
    rows = [_row(game, number) for number in game.colonies]
    return Block(text("keep.colonies"), rows, icon=icon("site", "colony"))


def _row(game: StampedeLedger, number: int) -> Row:
    colony, title, picture = game.colonies[number], text("keep.colony", colony=number), icon("site", "colony")
    if number not in game.revealed():
        reveal = Button(
            text("keep.colony.reveal", colony=number), reveal_colony, (number,), short=text("keep.reveal")
        )
        return Row(title, icon=picture, buttons=[reveal])
    total, is_saved = sum(colony.tokens), game.is_saved(number)
    users = tuple(seat for seat in game.seats if colony.tokens[seat] > 0)
    holders = [text("companion.seat", seat=seat) for seat in game.seats] + [
        text("keep.colony.dummy")
    ] * game.is_solo
    items: list[Item] = [
        Field(label, colony.tokens, n, most=game.cap - total + colony.tokens[n], rule="S-45")
        for n, label in enumerate(holders)
    ]
    if is_saved:
        items += [Remark(line, "S-47", ours=_dummy_has_rank(game, number)) for line in _ranks(game, number)]
    if not total:
        items.append(Field(text("keep.revealed"), colony, "revealed"))
    count = text("keep.colony.is_saved" if is_saved else "keep.colony.tokens")
    return Row(
        title,
        subtitle=text("keep.colony.users", seats=users) if users else text("keep.colony.no_users"),
        icon=picture,
        state="done" if is_saved else "",
        badges=[
            Badge(count, f"{total}/{game.cap}", icon("hex", "hero-token"), "good" if is_saved else "plain")
        ],
        buttons=[
            Button(
                text("keep.colony.add", colony=number),
                add_token,
                (number,),
                short=text("keep.colony.add.short"),
            )
        ],
        items=items,
    )
