"""A hero's own deck, hand and discard pile (H-9)."""

from tablee.engine.secrecy import EVERYONE, Card, Pile, only
from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.state import Heroes
from tablee.kit.piles import faces, kinds, move, move_all, take

DONE = pick("done")
DIG = pick("dig")


def shuffle_deck(game: Heroes, seat: int) -> None:
    game.shuffle(game.players[seat].deck, f"hero {seat}")


def shuffle_discards_in(game: Heroes, seat: int) -> None:
    player = game.players[seat]
    move_all(player.discard, player.deck)
    shuffle_deck(game, seat)
    game.emit("reshuffled", "H-9", seat=seat)


def can_draw(game: Heroes, seat: int) -> bool:
    return bool(game.players[seat].deck or game.players[seat].discard)


def take_top(game: Heroes, seat: int, count: int, audience: int) -> Pile:
    """Up to so many cards off the deck, which is rebuilt from the discards when it runs out."""
    deck = game.players[seat].deck
    taken: Pile = []
    while len(taken) < count and can_draw(game, seat):
        if not deck:
            shuffle_discards_in(game, seat)
        taken.append(game.show(deck.pop(), audience))
    return taken


def draw(game: Heroes, seat: int, count: int, rule: str = "H-9") -> None:
    if drawn := take_top(game, seat, count, only(seat)):
        game.players[seat].hand += drawn
        game.tell_others(seat, "drew", rule, seat=seat, n=len(drawn))
        game.whisper(seat, "you_drew", rule, seat=seat, cards=faces(drawn))


def discard(game: Heroes, seat: int, cards: list[Card], key: str = "discarded") -> None:
    if cards:
        game.players[seat].discard += [game.show(card) for card in cards]
        game.emit(key, "H-9", seat=seat, cards=faces(cards))


def discard_at_random(game: Heroes, seat: int, count: int) -> None:
    hand = game.players[seat].hand
    lost = [hand.pop(game.chance.below(len(hand))) for _ in range(min(count, len(hand)))]
    discard(game, seat, lost, "discarded_at_random")


def clear_played(game: Heroes) -> None:
    """Played cards wait for their attack or cast to end, so that none is drawn and played twice in it."""
    if game.clash is None and game.casting is None:
        for player in game.players:
            move_all(player.played, player.discard)


class Discard(Step):
    """The seat discards so many hand cards, or any number. Gives their faces."""

    seat: int
    cause: str
    """The key of the name of what asks for it."""
    count: int | None = None
    most: int | None = None
    """A bound on any number."""
    discarded: tuple[str, ...] = ()

    def start(self, game: Heroes) -> Flow:
        hand = game.players[self.seat].hand
        if not hand or len(self.discarded) in (self.count, self.most):
            return self.discarded
        key = "discard_any" if self.count is None else "discard"
        return self.ask(key, self.seat, self.cards, then=self.picked, public=len(hand) == 1)

    def cards(self, game: Heroes, seat: int) -> list[Pick]:
        choices = [pick("discard", face) for face in kinds(game.players[seat].hand)]
        return [*choices, DONE] if self.count is None else choices

    def picked(self, game: Heroes, choice: Pick) -> Flow:
        if choice is DONE:
            return self.discarded
        discard(game, self.seat, [take(game.players[self.seat].hand, choice.name)])
        self.discarded += (choice.name,)
        return self.start(game)


class Redraw(Step):
    """The seat discards hand cards and draws as many."""

    seat: int
    cause: str
    most: int | None = None

    def start(self, game: Heroes) -> Flow:
        return self.do(Discard(self.seat, self.cause, most=self.most), then=self.draw)

    def draw(self, game: Heroes, discarded: tuple[str, ...]) -> None:
        draw(game, self.seat, len(discarded))


class KeepOne(Step):
    """The seat looks at the top cards of its deck, keeps one and discards the others (H-6, H-7)."""

    seat: int
    count: int

    def start(self, game: Heroes) -> Flow:
        offer = game.players[self.seat].offer
        offer += take_top(game, self.seat, self.count, only(self.seat))
        if not offer:
            return None
        return self.ask("keep_card", self.seat, self.cards, then=self.picked, public=len(offer) == 1)

    def cards(self, game: Heroes, seat: int) -> list[Pick]:
        return [pick("take", face) for face in kinds(game.players[seat].offer)]

    def picked(self, game: Heroes, choice: Pick) -> None:
        player = game.players[self.seat]
        move(player.offer, choice.name, player.hand)
        game.tell_others(self.seat, "kept_one", "H-6", seat=self.seat)
        game.whisper(self.seat, "you_kept", "H-6", seat=self.seat, cards=(choice.name,))
        _discard_offer(game, self.seat)


class Dig(Step):
    """Top cards of the seat's deck are turned up and discarded, but for one that it takes to hand."""

    seat: int
    count: int
    kind: str = ""
    """The only kind of card that may be taken."""
    at_once: int = 0
    """So many are turned up unasked; the seat may then turn up the others one by one."""

    def start(self, game: Heroes) -> Flow:
        return self.turn_up(game, self.at_once)

    def turn_up(self, game: Heroes, count: int) -> Flow:
        game.players[self.seat].offer += take_top(game, self.seat, count, EVERYONE)
        self.count -= count
        return self.ask("dig", self.seat, self.options, then=self.picked, public=True)

    def options(self, game: Heroes, seat: int) -> list[Pick]:
        found = kinds(game.players[seat].offer)
        choices = [pick("take", face) for face in found if self.kind in ("", game.pack.cards[face].kind)]
        choices = choices or [DONE]
        return [*choices, DIG] if self.count and can_draw(game, seat) else choices

    def picked(self, game: Heroes, choice: Pick) -> Flow:
        if choice is DIG:
            return self.turn_up(game, 1)
        if choice is not DONE:
            player = game.players[self.seat]
            move(player.offer, choice.name, player.hand)
            game.emit("took", "H-9", seat=self.seat, card=choice.name)
        _discard_offer(game, self.seat)
        return None


def _discard_offer(game: Heroes, seat: int) -> None:
    player = game.players[seat]
    rest, player.offer = player.offer, []
    discard(game, seat, rest)
