"""Scenario 10: both Time Mages, their portal tiles and the special condition (K-86 to K-92)."""

from collections.abc import Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.kingdom_rush.pack import Pack, TowerCard
from tablee.games.kingdom_rush.rules.arrivals import first_free, spawn
from tablee.games.kingdom_rush.rules.bosses import ON_TRACK, BossStep, add_boss, arrive, lives_left
from tablee.games.kingdom_rush.rules.chapter import Chapter
from tablee.games.kingdom_rush.rules.decks import turn_up
from tablee.games.kingdom_rush.rules.kingdom import escape
from tablee.games.kingdom_rush.rules.portal_tiles import OpenPortal
from tablee.games.kingdom_rush.rules.trays import describe, tray_by_id
from tablee.games.kingdom_rush.state import Kingdom, Tray, TrayId

MAGES = {"old_mage": 1, "young_mage": 2}
"""In the order in which they move, with the route that each takes once the condition is turned."""


class TimeMages(Chapter):
    key, number = "10", 10

    def prepare(self, game: Kingdom) -> Sequence[Step]:
        """Iron Challenge: no Pearl."""
        for mage in MAGES:
            tray = add_boss(game, mage, game.board.tracks[mage][0], ON_TRACK)
            game.emit("placed", "K-86", **describe(tray))
        if not game.iron:
            game.spells.append("pearl")
            game.emit("spell_taken", "K-58", spell="pearl")
        return ()

    def shields(self, game: Kingdom, tray: Tray, tower: TowerCard) -> str:
        """The special condition's spiral side guards a mage's last life card."""
        return "spiral" if tray.boss and not game.condition_turned and lives_left(game, tray) == 1 else ""

    def after_hordes(self, game: Kingdom) -> Sequence[Step]:
        return [ActivateMages()] if _mages(game) else []

    def is_won(self, game: Kingdom) -> bool:
        return not _mages(game)


def mage_steps(pack: Pack, *, placed_a_tile: bool) -> int:
    """K-89, K-90."""
    return pack.figures.mage_steps + (not placed_a_tile)


def _mages(game: Kingdom) -> list[Tray]:
    return [tray for mage in MAGES for tray in game.trays if tray.boss == mage]


class ActivateMages(Step):
    opened: bool = False

    def start(self, game: Kingdom) -> Flow:
        return self.do(OpenPortal(), then=self.move)

    def move(self, game: Kingdom, opened: bool) -> Flow:
        if opened:
            self.opened = True
            return self.start(game)
        if not self.opened:
            game.emit("mages_hastened", "K-89")
        steps = [
            BossStep(mage.id)
            for mage in _mages(game)
            for _ in range(mage_steps(game.pack, placed_a_tile=self.opened))
        ]
        return self.do(*steps, then=self.check_condition)

    def check_condition(self, game: Kingdom) -> Flow:
        mages = _mages(game)
        if game.condition_turned or any(mage.space != game.board.tracks[mage.boss][-1] for mage in mages):
            return None
        game.condition_turned = True
        game.emit("condition_turned", "K-92")
        return self.do(*(Warp(mage.id) for mage in mages), *map(SpawnAside, MAGES.values()))


class Warp(Step):
    mage: TrayId

    def start(self, game: Kingdom) -> Flow:
        tray = tray_by_id(game, self.mage)
        tray.route = MAGES[tray.boss]
        space = first_free(game, tray.route)
        if space is None:
            return self.do(*escape(game, tray))
        game.emit("warped", "K-92", **describe(tray), to=space)
        tray.space = space
        return self.do(*arrive(game, space))


class SpawnAside(Step):
    token: int

    def start(self, game: Kingdom) -> Flow:
        return self.do(*spawn(game, turn_up(game, game.aside.pop()), self.token))
