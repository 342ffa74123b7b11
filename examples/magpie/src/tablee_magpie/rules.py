"""The rules, as steps. The numbers M-1 to M-5 are those of the reference."""

from collections.abc import Mapping

from tablee.engine.decisions import Choice, Outcome
from tablee.engine.scenario import Option, Ruleset, Scenario
from tablee.engine.secrecy import only
from tablee.engine.steps import Flow, Step
from tablee.kit.piles import new_pile
from tablee_magpie.state import NEST, PLACES, Garden, Pack, Player

ROUNDS = {"short": 5, "long": 8}


def within_reach(start: str, die: int) -> list[str]:
    """M-3: the cells of the same row or column, no further than the die."""
    x, y = PLACES[start]
    return [
        cell
        for cell, (to_x, to_y) in PLACES.items()
        if (to_x == x) != (to_y == y) and abs(to_x - x) + abs(to_y - y) <= die
    ]


def set_points(player: Player) -> int:
    """M-4: the first trinket of a kind is worth 1, the second 2, and so on."""
    return sum(count * (count + 1) // 2 for count in player.hoard.values())


def wish_points(game: Garden, player: Player) -> int:
    return game.pack.wish_points * player.hoard[player.wish[0].face]


def worth(game: Garden, player: Player, kind: str) -> int:
    """What one more trinket would add to the player's score."""
    return player.hoard[kind] + 1 + game.pack.wish_points * (player.wish[0].face == kind)


class Play(Step):
    """The root step: its result is the outcome."""

    def start(self, game: Garden) -> Flow:
        rounds = [Round() for _ in range(game.rounds)]
        return self.do(SetUp(), *rounds, then=self.score)

    def score(self, game: Garden) -> Outcome:
        for seat, player in enumerate(game.players):
            player.wish[0] = wish = game.show(player.wish[0])
            game.emit("wished", "M-5", who=seat, kind=wish.face)
        scores = tuple(set_points(player) + wish_points(game, player) for player in game.players)
        return Outcome(tuple(seat for seat, n in enumerate(scores) if n == max(scores)), scores, "dusk")


class SetUp(Step):
    def start(self, game: Garden) -> None:
        cells = [cell for cell in PLACES if cell != NEST]
        kinds = list(game.pack.kinds) * (len(cells) // len(game.pack.kinds))
        game.chance.shuffle(kinds)
        game.trinkets = dict(zip(cells, kinds, strict=True))

        game.wishes = new_pile("wishes", game.pack.kinds)
        game.shuffle(game.wishes, "wishes")
        for seat, player in enumerate(game.players):
            wish = game.show(game.wishes.pop(), only(seat))
            player.wish.append(wish)
            game.whisper(seat, "dealt", "M-1", who=seat, kind=wish.face)


class Round(Step):
    def start(self, game: Garden) -> Flow:
        game.round += 1
        game.emit("round", "M-2", n=game.round, of=game.rounds)
        return self.do(*(Turn(seat) for seat in range(len(game.players))))


class Turn(Step):
    seat: int

    def start(self, game: Garden) -> Flow:
        game.die = game.chance.pick(game.pack.die)
        game.emit("rolled", "M-3", who=self.seat, n=game.die)
        return self.ask("fly", self.seat, self.landings, then=self.land)

    def landings(self, game: Garden, seat: int) -> list[Choice]:
        return [Choice(cell) for cell in within_reach(game.bird, game.die)]

    def land(self, game: Garden, choice: Choice) -> None:
        game.emit("flew", "M-3", who=self.seat, start=game.bird, end=choice.id)
        game.bird = choice.id
        if kind := game.trinkets.pop(game.bird, None):
            hoard = game.players[self.seat].hoard
            hoard[kind] += 1
            game.emit("took", "M-4", who=self.seat, kind=kind, n=hoard[kind])


RULESET = Ruleset("magpie", package=__name__, state=Garden, pack=Pack, builtin_pack=Pack, most_choices=8)


class Standard(Scenario):
    id = "magpie/standard"
    players = (2, 3, 4)
    ruleset = RULESET

    def offer_options(self, players: int) -> dict[str, Option]:
        return {"length": Option(tuple(ROUNDS), default="short")}

    def begin(self, players: int, options: Mapping[str, str]) -> tuple[Garden, Step]:
        seated = [Player(dict.fromkeys(self.pack.kinds, 0), wish=[]) for _ in range(players)]
        return Garden(seated, ROUNDS[options["length"]]), Play()
