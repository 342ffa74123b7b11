"""The campaign: scenarios drawn face down, then the final battle, whose winner takes all (C-40)."""

from collections.abc import Mapping

from tablee.engine.decisions import Outcome
from tablee.engine.scenario import Option
from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.rules.aftermath import Aftermath
from tablee.games.clash_of_rage.rules.chapter import Book
from tablee.games.clash_of_rage.rules.mode import RULESET, Mode, new_sides
from tablee.games.clash_of_rage.rules.setup import ChooseClan, lay_out
from tablee.games.clash_of_rage.rules.turns import PlayChapter
from tablee.games.clash_of_rage.scenarios.final_battle import FinalBattle
from tablee.games.clash_of_rage.state import ELVES, CampaignLog, Realm, Side
from tablee.kit import piles

ADVISED_LENGTH = 5


def preparatory(book: Book, players: int) -> list[str]:
    return [key for key, chapter in book.chapters.items() if chapter.reward and players in chapter.players]


class Campaign(Mode):
    id = f"{RULESET.id}/campaign"
    players = FinalBattle.players

    def __init__(self, book: Book) -> None:
        self.book = book

    def offer_options(self, players: int) -> dict[str, Option]:
        lengths = range(len(preparatory(self.book, players)) + 1)
        return {"length": Option(tuple(map(str, lengths)), str(ADVISED_LENGTH))}

    def begin(self, players: int, options: Mapping[str, str]) -> tuple[Realm, Step]:
        return Realm(new_sides(players), FinalBattle.key, CampaignLog()), PlayCampaign(int(options["length"]))


class PlayCampaign(Step):
    length: int

    def start(self, game: Realm) -> Flow:
        log = _log(game)
        log.unused = piles.new_pile("scenarios", preparatory(game.scenario.book, len(game.seats)))
        game.shuffle(log.unused, "scenarios")
        log.deck = piles.new_pile("scenarios", [FinalBattle.key])
        log.deck += [log.unused.pop() for _ in range(self.length)]
        # Clans are chosen before the first card is turned, over the bare map of the final battle.
        game.layout = game.setup.layout(len(game.seats))
        return self.do(*(ChooseClan(seat) for seat in game.seats), then=self.next_scenario)

    def next_scenario(self, game: Realm) -> Flow:
        log = _log(game)
        log.revealed.append(game.show(log.deck.pop()))
        _clear_table(game, log.revealed[-1].face)
        lay_out(game)
        return self.do(PlayChapter(), then=self.record)

    def record(self, game: Realm) -> Flow:
        log, verdict = _log(game), game.verdict
        assert verdict is not None
        log.verdicts.append(verdict)
        if log.deck:
            return self.do(Aftermath(verdict.winner), then=self.next_scenario)
        wins = tuple(sum(each.winner == seat for each in log.verdicts) for seat in game.seats)
        return Outcome((verdict.winner,), wins, verdict.ending)


def _clear_table(game: Realm, chapter: str) -> None:
    """Clans keep their rewards, their Grudges and one card. The Elves keep their sheet (C-41 to C-44)."""
    clans = [Side(side.clan, side.rewards, side.grudges, side.kept) for side in game.sides[:ELVES]]
    roles = [game.show(card) for side in game.sides for card in side.role]
    fresh = Realm(
        [*clans, Side(gear=game.sides[ELVES].gear)], chapter, game.campaign, game.past_roles + roles
    )
    game.become(fresh)


def _log(game: Realm) -> CampaignLog:
    assert game.campaign is not None
    return game.campaign
