"""Two tiny games that use every service of the engine."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from tablee.engine.decisions import Choice, Outcome
from tablee.engine.game import Game
from tablee.engine.match import Match
from tablee.engine.scenario import Option, Ruleset, Scenario
from tablee.engine.secrecy import Card, Pile, only
from tablee.engine.steps import Step


class Seat(Struct):
    hand: Pile = []
    bid: Pile = []
    points: int = 0


class Table(Game):
    seats: list[Seat] = []
    deck: Pile = []
    discards: Pile = []
    wounds: dict[int, int] = {}
    trace: list[str] = []


class Pack(Struct, frozen=True):
    faces: tuple[str, ...] = tuple(f"card-{letter}" for letter in "abcdefghijkl")


RULESET = Ruleset("toy", __name__, Table, Pack, Pack, most_choices=3)


class Toy(Scenario):
    """A scenario made of any root step."""

    players = (2, 3)
    ruleset = RULESET

    def __init__(self, root: Step) -> None:
        self.id = f"toy/{type(root).__name__.lower()}"
        self._root = root

    def offer_options(self, players: int) -> dict[str, Option]:
        return {"mood": Option(("calm", "wild"), "calm")}

    def begin(self, players: int, options: Mapping[str, str]) -> tuple[Game, Step]:
        return Table(seats=[Seat() for _ in range(players)]), self._root.__copy__()


class Modes(Toy):
    """Played as rivals or as a team, and only a team sings."""

    def __init__(self, root: Step, mode: Option | None = None) -> None:
        super().__init__(root)
        self._mode = mode or Option(("rivals", "team"), "rivals")

    def offer_options(self, players: int) -> dict[str, Option]:
        return {"mode": self._mode, "songs": Option(("off", "on"), "off", only_with=("mode", "team"))}

    def is_cooperative(self, options: Mapping[str, str]) -> bool:
        return options["mode"] == "team"


def start(root: Step, players: int = 2, seed: int = 1) -> Match:
    return Match.begin(Toy(root), players, seed, None)


def load(text: str | bytes) -> Match:
    return Match.load(text, {scenario.id: scenario for scenario in (Toy(Auction()), Toy(Raid()))})


def faces(pile: Sequence[Card]) -> list[str]:
    return [card.face for card in pile]


class Auction(Step):
    """Each seat is dealt three cards. Each round, all bid one in secret; the last in the alphabet scores."""

    def start(self, game):
        game.deck = [Card(face, "deck", "deck") for face in game.pack.faces]
        game.shuffle(game.deck, "deck")
        for number, seat in enumerate(game.seats):
            seat.hand = [game.show(game.deck.pop(), only(number)) for _ in range(3)]
            game.whisper(number, "dealt", "T-1", cards=tuple(faces(seat.hand)))
        return self.do(Bid(), Bid(), Bid(), then=self.score)

    def score(self, game):
        scores = tuple(seat.points for seat in game.seats)
        return Outcome(tuple(n for n, score in enumerate(scores) if score == max(scores)), scores, "sold")


class Bid(Step):
    def start(self, game):
        waiting = [number for number, seat in enumerate(game.seats) if not seat.bid]
        if waiting:
            return self.ask_each("bid", waiting, self.cards, then=self.place)
        for seat in game.seats:
            game.discards.append(game.show(seat.bid.pop()))
        bids = faces(game.discards[-len(game.seats) :])
        game.emit("revealed", "T-2", cards=tuple(bids))
        game.seats[bids.index(max(bids))].points += 1 + game.chance.below(6)
        return None

    def cards(self, game, seat):
        return [Choice(face) for face in faces(game.seats[seat].hand)]

    def place(self, game, choice):
        seat = game.seats[game.actor]
        seat.bid.append(seat.hand.pop(faces(seat.hand).index(choice.id)))
        game.tell_others(game.actor, "bid", "T-2", who=game.actor)
        game.whisper(game.actor, "own_bid", "T-2", card=choice.id)
        return self.start(game)


class Raid(Step):
    """For three nights, the team picks who delves for loot. A second wound ends the night."""

    def start(self, game):
        return self.do(Night(), Night(), Night(), then=self.score)

    def score(self, game):
        loot = tuple(seat.points for seat in game.seats)
        return Outcome(tuple(range(len(loot))) if sum(loot) >= 3 else (), loot, "dawn")


class Night(Step):
    def start(self, game):
        return self.ask_team("who", range(len(game.seats)), self.volunteer, then=self.send)

    def volunteer(self, game, seat):
        return [Choice("me")]

    def send(self, game, choice):
        return self.do(Delve(game.actor))

    def leave(self, game):
        game.wounds.clear()


class Delve(Step):
    seat: int
    loot: int = 0

    def start(self, game):
        return self.ask("delve", self.seat, self.ways, then=self.go, public=True)

    def ways(self, game, seat):
        return [Choice("stop", "pass")] + ([Choice("dig"), Choice("wait")] if self.loot < 3 else [])

    def go(self, game, choice):
        if choice.id == "stop":
            game.seats[self.seat].points += self.loot
            return None
        self.loot += 1
        return self.do(Trap(self.seat), then=self.start) if choice.id == "dig" else self.start(game)


class Trap(Step):
    seat: int

    def start(self, game):
        game.wounds[self.seat] = game.wounds.get(self.seat, 0) + game.chance.below(3)
        game.emit("trap", "T-3", who=self.seat, wounds=game.wounds[self.seat])
        return self.abort(Night, Rescue(self.seat)) if game.wounds[self.seat] >= 2 else None


class Rescue(Step):
    seat: int

    def start(self, game):
        return self.ask("rescue", self.seat, self.thanks, then=self.end)

    def thanks(self, game, seat):
        return [Choice("thanks")]

    def end(self, game, choice):
        return None
