"""The standard game, or one scenario, with or without the rewards of a campaign (C-87)."""

from collections.abc import Mapping

from tablee.engine.decisions import Outcome
from tablee.engine.scenario import Option
from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.choices import DONE, number_of
from tablee.games.clash_of_rage.rules.aftermath import give_grudge, give_reward
from tablee.games.clash_of_rage.rules.chapter import Book, Chapter
from tablee.games.clash_of_rage.rules.mode import RULESET, Mode, new_sides
from tablee.games.clash_of_rage.rules.setup import ChooseClan, lay_out
from tablee.games.clash_of_rage.rules.turns import PlayChapter
from tablee.games.clash_of_rage.state import Realm
from tablee.kit.picks import Pick, pick


class SingleGame(Mode):
    def __init__(self, book: Book, chapter: Chapter) -> None:
        self.id = f"{RULESET.id}/{chapter.key}"
        self.book, self.players, self._chapter = book, chapter.players, chapter

    def offer_options(self, players: int) -> dict[str, Option]:
        options = {"rewards": Option(("none", "chosen", "random"), "none")}
        if self._chapter.key == Chapter.key:
            options["points"] = Option(("4", "5"), "4")
        return options

    def begin(self, players: int, options: Mapping[str, str]) -> tuple[Realm, Step]:
        game = Realm(new_sides(players), self._chapter.key)
        game.points_to_win = int(options.get("points", game.points_to_win))
        return game, PlayOnce(options["rewards"])


class PlayOnce(Step):
    rewards: str

    def start(self, game: Realm) -> Flow:
        lay_out(game)
        dealing = {"none": (), "chosen": (HandOutRewards(),), "random": (DealRewards(),)}[self.rewards]
        return self.do(*(ChooseClan(seat) for seat in game.seats), *dealing, PlayChapter(), then=self.end)

    def end(self, game: Realm) -> Outcome:
        assert game.verdict is not None
        scores = tuple(game.rules.score(game, seat) for seat in game.seats)
        return Outcome((game.verdict.winner,), scores, game.verdict.ending)


def unclaimed_rewards(game: Realm) -> list[str]:
    """No reward meets its own scenario (C-81)."""
    held = {key for side in game.sides for key in side.rewards}
    rewards = game.scenario.book.rewards
    return [key for key, reward in rewards.items() if key not in held and reward is not game.rules.reward]


class HandOutRewards(Step):
    def start(self, game: Realm) -> Flow:
        return self.ask_team("hand_out", game.seats, self.gifts, then=self.give)

    def gifts(self, game: Realm, seat: int) -> list[Pick]:
        longest_campaign = len(game.scenario.book.rewards)
        return [
            *(pick("reward", key, each) for key in unclaimed_rewards(game) for each in game.seats),
            *(
                pick("grudge", number=each)
                for each in game.seats
                if game.sides[each].grudges < longest_campaign
            ),
            DONE,
        ]

    def give(self, game: Realm, choice: Pick) -> Flow:
        if choice == DONE:
            return None
        if choice.name:
            give_reward(game, number_of(choice), choice.name)
        else:
            give_grudge(game, number_of(choice))
        return self.start(game)


class DealRewards(Step):
    """Each reward is in play one time in two."""

    def start(self, game: Realm) -> None:
        for key in unclaimed_rewards(game):
            if game.chance.below(2):
                give_reward(game, game.chance.pick(game.seats), key)
        for seat in game.seats:
            for _ in range(game.chance.below(game.pack.figures.most_random_grudges + 1)):
                give_grudge(game, seat)
