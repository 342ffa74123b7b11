"""The campaign: the ten scenarios in order. A win opens the next, and any open one may be played again."""

from collections.abc import Mapping, Sequence

from tablee.engine.decisions import Outcome
from tablee.engine.steps import Flow, Step
from tablee.games.kingdom_rush.pack import Pack
from tablee.games.kingdom_rush.rules.chapter import Chapter
from tablee.games.kingdom_rush.rules.mode import RULESET, Mode
from tablee.games.kingdom_rush.rules.rounds import Battle
from tablee.games.kingdom_rush.state import CampaignLog, Kingdom, Player
from tablee.kit.picks import Pick, pick

RULE = "K-126"


class Campaign(Mode):
    id = f"{RULESET.id}/campaign"

    def __init__(self, chapters: Sequence[Chapter]) -> None:
        self.chapters = {chapter.key: chapter for chapter in chapters}

    def begin(self, players: int, options: Mapping[str, str]) -> tuple[Kingdom, Step]:
        keys = tuple(self.chapters)
        game = _fresh(players, keys[0], options["difficulty"], CampaignLog())
        return game, PlayCampaign(keys)

    def chapter(self, key: str) -> Chapter:
        return self.chapters[key]


def _fresh(players: int, chapter: str, difficulty: str, log: CampaignLog) -> Kingdom:
    """Nothing but the log carries over: each scenario's page says what the team has unlocked."""
    log.attempts[chapter] = log.attempts.get(chapter, 0) + 1
    return Kingdom([Player() for _ in range(players)], chapter, difficulty, log)


def is_record(pack: Pack, difficulty: str, best: str | None) -> bool:
    """Whether a win at this difficulty is the first, or harder than the best so far."""
    ladder = list(pack.difficulties)
    return not best or ladder.index(difficulty) > ladder.index(best)


def furthest_open(won: int) -> int:
    """The number of the last chapter that may be played."""
    return won + 1


class PlayCampaign(Step):
    chapters: tuple[str, ...]

    def start(self, game: Kingdom) -> Flow:
        return self.do(Battle(), then=self.record)

    def record(self, game: Kingdom) -> Flow:
        best = _log(game).best
        if game.ending == "victory" and is_record(game.pack, game.difficulty, best.get(game.chapter)):
            best[game.chapter] = game.difficulty
            game.emit("best_recorded", RULE, chapter=game.chapter, difficulty=game.difficulty)
        return self.ask_team("chapter", game.seats, self.battles, then=self.go_on)

    def battles(self, game: Kingdom, seat: int) -> list[Pick]:
        unlocked = range(min(furthest_open(len(_log(game).best)), len(self.chapters)))
        battles = [pick("chapter", each, index + 1) for index in unlocked for each in game.pack.difficulties]
        return [*battles, pick("retire")]

    def go_on(self, game: Kingdom, choice: Pick) -> Flow:
        if choice.number is None:
            return self._end(game)
        fresh = _fresh(len(game.players), self.chapters[choice.number - 1], choice.name, _log(game))
        game.become(fresh)
        return self.start(game)

    def _end(self, game: Kingdom) -> Outcome:
        won = len(_log(game).best)
        is_complete = won == len(self.chapters)
        game.emit("campaign_ended", RULE, won=won)
        winners = tuple(game.seats) if is_complete else ()
        return Outcome(winners, (won,) * len(game.players), "campaign_won" if is_complete else "retired")


def _log(game: Kingdom) -> CampaignLog:
    assert game.campaign is not None
    return game.campaign
