"""Bosses: their steps, their powers and their life cards (K-73 to K-79, K-86, K-99, K-100)."""

from collections.abc import Iterable

from tablee.engine.steps import Flow, Step
from tablee.games.kingdom_rush.pack import BossEffect
from tablee.games.kingdom_rush.rules.decks import draw, has_action_deck
from tablee.games.kingdom_rush.rules.heroes import drive_off, heroes_within, wound
from tablee.games.kingdom_rush.rules.kingdom import escape
from tablee.games.kingdom_rush.rules.marching import first_stop
from tablee.games.kingdom_rush.rules.supply import demolish, downgrade
from tablee.games.kingdom_rush.rules.trays import add_tray, clear_tiles, describe, filled, remove, tray_by_id
from tablee.games.kingdom_rush.state import Kingdom, Tower, Tray, TrayId
from tablee.kit.bits import members
from tablee.kit.picks import Pick, pick
from tablee.kit.squares import Square, neighbours

ON_TRACK = 0
"""As a boss's route."""


def add_boss(game: Kingdom, boss: str, space: Square, route: int) -> Tray:
    return add_tray(game, game.pack.bosses[boss].lives[0], space, route, boss)


def lives_left(game: Kingdom, tray: Tray) -> int:
    lives = game.pack.bosses[tray.boss].lives
    return len(lives) - lives.index(tray.card)


def arrive(game: Kingdom, space: Square) -> list[Step]:
    """A boss has come to the space (K-73, K-86)."""
    for tower in [tower for tower in game.towers if tower.site == space]:
        demolish(game, tower, "K-86")
    wound(game, heroes_within(game, 1 << space), "K-73")
    return drive_off(game, space, "K-73", or_to_board=True)


def towers_beside(game: Kingdom, space: Square) -> list[Tower]:
    return [tower for tower in game.towers if neighbours(space) >> tower.site & 1]


def _effects(tray: Tray, effects: Iterable[BossEffect]) -> list[Step]:
    return [BossStep(tray.id) if effect == "step" else BossPower(tray.id, effect) for effect in effects]


class ActivateBoss(Step):
    tray: TrayId

    def start(self, game: Kingdom) -> Flow:
        tray = tray_by_id(game, self.tray)
        effects = game.pack.bosses[tray.boss].routine
        if has_action_deck(game.pack, tray.boss) and (action := draw(game, tray.boss)):
            game.emit("boss_acted", "K-77", **describe(tray), action=action)
            effects = game.pack.boss_actions[action].effects
        return self.do(*_effects(tray, effects))


class BossStep(Step):
    tray: TrayId

    def start(self, game: Kingdom) -> Flow:
        tray, taken = tray_by_id(game, self.tray), filled(game)
        if tray.route == ON_TRACK:
            track = game.board.tracks[tray.boss]
            onward = track[track.index(tray.space) + 1 :]
            if not onward:
                return None
            # The tracks share their last space, where the first to arrive waits for the other (K-90).
            taken &= ~(1 << track[-1])
        else:
            onward = game.board.onward[tray.space]
        if tray.soldiers:
            game.emit("soldiers_swept", "K-76", **describe(tray), soldiers=tray.soldiers.bit_count())
            tray.soldiers = 0
        goal = first_stop(onward, members(taken))
        if goal is None:
            return self.do(*escape(game, tray))
        game.emit("advanced" if goal == onward[0] else "leapt", "K-73", **describe(tray), to=goal)
        tray.space = goal
        return self.do(*arrive(game, goal))


class BossPower(Step):
    tray: TrayId
    effect: BossEffect

    def start(self, game: Kingdom) -> Flow:
        space = tray_by_id(game, self.tray).space
        if self.effect == "wound":
            wound(game, heroes_within(game, neighbours(space)), "K-78")
        elif self.effect == "downgrade":
            downgrade(game, towers_beside(game, space))
        elif len(towers := self.towers(game, 0)) > 1:
            return self.ask_team("seize", game.seats, self.towers, then=self.seize)
        elif towers:
            self.seize(game, towers[0])
        return None

    def towers(self, game: Kingdom, seat: int) -> list[Pick]:
        near = neighbours(tray_by_id(game, self.tray).space)
        return [pick("yield", tower.card, n) for n, tower in enumerate(game.towers) if near >> tower.site & 1]

    def seize(self, game: Kingdom, choice: Pick) -> None:
        assert choice.number is not None
        demolish(game, game.towers[choice.number], "K-99")


class LoseLife(Step):
    tray: TrayId

    def start(self, game: Kingdom) -> Flow:
        tray = tray_by_id(game, self.tray)
        game.emit("life_lost", "K-75", **describe(tray), left=lives_left(game, tray) - 1)
        return self.do(*_effects(tray, game.pack.lives[tray.card].retaliation), then=self.next_card)

    def next_card(self, game: Kingdom) -> None:
        tray = tray_by_id(game, self.tray)
        if left := lives_left(game, tray) - 1:
            tray.card = game.pack.bosses[tray.boss].lives[-left]
            tray.cells, tray.soldiers = game.pack.lives[tray.card].cells, 0
            clear_tiles(tray)
        else:
            remove(game, tray)
            game.bosses_beaten.append(tray.boss)
            game.emit("boss_beaten", "K-76", **describe(tray))
