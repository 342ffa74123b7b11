"""The two ways in which a reward offers its token."""

from typing import ClassVar

from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.choices import DECLINE
from tablee.games.clash_of_rage.state import Realm
from tablee.kit.picks import Pick, pick


class PlaceToken(Step):
    """The seat may put a token on the map."""

    token: ClassVar[str]
    rule: ClassVar[str]
    seat: int

    def start(self, game: Realm) -> Flow:
        return self.ask(self.token, self.seat, self.choices, then=self.answer, public=True)

    def choices(self, game: Realm, seat: int) -> list[Pick]:
        return [*(pick(self.token, territory) for territory in self.places(game)), DECLINE]

    def answer(self, game: Realm, choice: Pick) -> None:
        if choice != DECLINE:
            self.place(game, choice.name)
            game.emit(
                "token_placed",
                self.rule,
                side=self.seat,
                token=self.token,
                at=choice.name,
                chapter=game.chapter,
            )

    def places(self, game: Realm) -> list[Territory]:
        raise NotImplementedError

    def place(self, game: Realm, territory: Territory) -> None:
        raise NotImplementedError


class SpendToken(Step):
    """The seat may spend one of a reward's tokens, if it has any left."""

    token: ClassVar[str]
    seat: int

    def start(self, game: Realm) -> Flow:
        if not game.sides[self.seat].tokens[self.token]:
            return None
        return self.ask(self.token, self.seat, self.choices, then=self.answer)

    def choices(self, game: Realm, seat: int) -> list[Pick]:
        return [pick(self.token), DECLINE]

    def answer(self, game: Realm, choice: Pick) -> None:
        if choice != DECLINE:
            game.sides[self.seat].tokens[self.token] -= 1
            self.spend(game)

    def spend(self, game: Realm) -> None:
        raise NotImplementedError
