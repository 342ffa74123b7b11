"""A victory stops the scenario at once (C-15, C-37, C-38)."""

from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.state import ELVES, Realm, SideId, Verdict

TURN_LIMIT = "turn_limit"


class Contest(Step):
    """What a victory aborts."""


class Win(Step):
    seat: int
    ending: str
    rule: str

    def start(self, game: Realm) -> Flow:
        game.verdict = Verdict(game.chapter, self.seat, self.ending, game.turn)
        game.emit("won", self.rule, seat=self.seat, chapter=game.chapter, ending=self.ending)
        return self.abort(Contest)


def sudden_win(game: Realm) -> tuple[Step, ...]:
    winner = game.rules.sudden_winner(game)
    return () if winner is None else (Win(winner, game.rules.ending, game.rules.rule),)


class ClaimVictory(Step):
    """One of the moments at which the active side's points count."""

    side: SideId

    def start(self, game: Realm) -> Flow:
        if self.side != ELVES and game.rules.claims_victory(game, self.side):
            return self.do(Win(self.side, "points", "C-37"))
        return self.do(*sudden_win(game))
