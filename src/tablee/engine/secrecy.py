"""Who knows which card. Views and redeals follow from these records alone."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from msgspec import Struct
from msgspec.structs import replace

from tablee.engine.chance import Chance

# An audience is a bit per seat. Spectators are in those that name whom they leave out: the negative ones.
NOBODY = 0
EVERYONE = -1
_BEYOND_ALL_SEATS = 64


def only(seat: int) -> int:
    return 1 << seat


def includes(audience: int, seat: int | None) -> bool:
    return audience < 0 if seat is None else bool(audience >> seat & 1)


def bit_of(seat: int | None) -> int:
    """To test many audiences. A spectator is as a seat beyond all others."""
    return only(_BEYOND_ALL_SEATS if seat is None else seat)


class Card(Struct, frozen=True, array_like=True, gc=False, cache_hash=True):
    """A card in a pile. In a view, one that the seat cannot see has no face.

    A seat may know that a card is in a deck without knowing where, or not even that: a card drafted in
    secret could be any that is missing from the deck it came from. Hence two levels of knowledge.
    """

    face: str
    origin: str
    """The deck that it began in."""
    pool: str
    """The cards that it was last shuffled with: it could be any of them."""
    known: int = NOBODY
    """Who knows the face of the card in this place."""
    traced: int = NOBODY
    """Who knows that this face is somewhere in the pool."""

    def shown_to(self, audience: int) -> "Card":
        return Card(self.face, self.origin, self.pool, self.known | audience, self.traced)

    def mixed_into(self, pool: str) -> "Card":
        return Card(self.face, self.origin, pool, NOBODY, self.traced | self.known)


Pile = list[Card]
"""The only place for a card in a game's state. The top card is the last."""


def conceal(piles: Iterable[Pile], seat: int | None) -> None:
    """Blank, in place, all that the seat does not know."""
    reader = bit_of(seat)
    for pile in piles:
        pile[:] = [Card(card.face if card.known & reader else "", "", card.pool, card.known) for card in pile]


def lose_track(piles: Callable[[], Iterable[Pile]], mixed: Pile, pool: str) -> None:
    """Before `mixed` joins `pool`: whoever did not see how another pool was split stops tracing its cards.

    They knew what it held as a whole. Were that kept for each part, a redeal would tell them the split.
    """
    missed_leaving: dict[str, int] = defaultdict(int)
    for card in mixed:
        if card.pool != pool and card.known != EVERYONE:
            missed_leaving[card.pool] |= ~card.known
    if not missed_leaving:
        return
    others = [pile for pile in piles() if pile is not mixed]
    lost: dict[str, int] = defaultdict(int)
    for pile in others:
        for card in pile:
            lost[card.pool] |= ~card.known & missed_leaving[card.pool]
    for pile in (mixed, *others):
        for index, card in enumerate(pile):
            if card.traced & lost[card.pool]:
                pile[index] = replace(card, traced=card.traced & ~lost[card.pool])


def deal_again(piles: Iterable[Pile], seat: int | None, chance: Chance) -> None:
    """Draw afresh, in place, every card that the seat cannot see.

    Cards are sorted by what the seat knows before they are shuffled, so the result owes nothing to the truth.
    """
    _deal_unknown(piles, bit_of(seat), chance)


def deal_unseen(piles: Iterable[Pile], chance: Chance) -> None:
    """The same for the cards that nobody can see. Hands stay, and so does all that anyone knows."""
    _deal_unknown(piles, EVERYONE, chance)


def _deal_unknown(piles: Iterable[Pile], readers: int, chance: Chance) -> None:
    places: dict[str, list[tuple[Pile, int]]] = defaultdict(list)
    untraced: dict[str, list[str]] = defaultdict(list)
    pools: dict[str, list[tuple[str, str, int]]] = defaultdict(list)
    for pile in piles:
        for index, card in enumerate(pile):
            if card.known & readers:
                continue
            places[card.pool].append((pile, index))
            if card.traced & readers:
                pools[card.pool].append((card.face, card.origin, card.traced))
            else:
                pools[card.pool].append(("", card.origin, card.traced))
                untraced[card.origin].append(card.face)

    for origin in sorted(untraced):
        untraced[origin].sort()
        chance.shuffle(untraced[origin])
    for pool in sorted(pools):
        cards = sorted(pools[pool])
        if cards[0] == cards[-1]:
            chance.counter += len(cards) - 1  # As if shuffled, which would change nothing.
        else:
            chance.shuffle(cards)
        for (pile, index), (face, origin, traced) in zip(places[pool], cards, strict=True):
            pile[index] = Card(face or untraced[origin].pop(), origin, pool, pile[index].known, traced)
