"""Phase 4: all that is on the path activates, nearest the exit first (K-35 to K-40, K-61 to K-66, K-82)."""

from tablee.engine.steps import Flow, Step
from tablee.games.kingdom_rush.rules.bosses import ActivateBoss
from tablee.games.kingdom_rush.rules.heroes import drive_off, heroes_within, wound
from tablee.games.kingdom_rush.rules.kingdom import escape
from tablee.games.kingdom_rush.rules.marching import first_stop, pace, perches, priority
from tablee.games.kingdom_rush.rules.trays import (
    clear_tiles,
    describe,
    filled,
    find_tray,
    heroes_on,
    lift,
    marching_order,
    steps_to_exit,
    tray_by_id,
    trays_at,
    visible,
)
from tablee.games.kingdom_rush.state import Kingdom, TrayId
from tablee.kit.bits import members
from tablee.kit.squares import Square, neighbours


class Advance(Step):
    def start(self, game: Kingdom) -> Flow:
        game.phase = 4
        turns: list[tuple[tuple[int, int, bool], Step]] = [
            (marching_order(game, tray), ActivateBoss(tray.id) if tray.boss else ActivateHorde(tray.id))
            for tray in game.trays
        ]
        turns += [(priority(steps_to_exit(game, space), 0), step) for space, step in game.rules.walkers(game)]
        turns.sort(key=lambda turn: turn[0])
        return self.do(*(step for _, step in turns), then=self.after_hordes)

    def after_hordes(self, game: Kingdom) -> Flow:
        return self.do(*game.rules.after_hordes(game))


class ActivateHorde(Step):
    tray: TrayId
    origin: Square = 0

    def start(self, game: Kingdom) -> Flow:
        # An extra step may already have taken it out.
        if (tray := find_tray(game, self.tray)) is None:
            return None
        self.origin = tray.space
        if tray.tiles and tray.layout.healers & visible(game, tray):
            game.emit("healed", "K-63", **describe(tray), tiles=len(tray.tiles))
            clear_tiles(tray)
        if is_fast := bool(tray.layout.speed & visible(game, tray)):
            game.emit("hastened", "K-61", **describe(tray))
        steps = [HordeStep(tray.id)] * pace(shows_speed=is_fast)
        return self.do(*steps, then=self.shoot if tray.layout.sharpshooters else None)

    def shoot(self, game: Kingdom) -> None:
        tray = find_tray(game, self.tray)
        if tray and tray.space != self.origin and tray.layout.sharpshooters & visible(game, tray):
            victims = heroes_within(game, neighbours(tray.space))
            if victims:
                game.emit("sharpshooters_fired", "K-65", **describe(tray))
                wound(game, victims, "K-65")


class HordeStep(Step):
    tray: TrayId

    def start(self, game: Kingdom) -> Flow:
        if (tray := find_tray(game, self.tray)) is None:
            return None
        heroes, soldiers = heroes_on(game, tray), tray.soldiers.bit_count()
        if not heroes and not soldiers:
            return self.move(game)
        tray.soldiers = 0
        if tray.layout.flies:
            game.emit("took_off", "K-82", **describe(tray), soldiers=soldiers)
            return self.do(*drive_off(game, tray.space, "K-82"), then=self.move)
        game.emit("held", "K-35", **describe(tray), soldiers=soldiers)
        wound(game, heroes, "K-35")
        return None

    def move(self, game: Kingdom) -> Flow:
        tray = tray_by_id(game, self.tray)
        onward = game.board.onward[tray.space]
        landings = perches((each.space, each.is_horde) for each in game.trays) if tray.layout.flies else ()
        goal = first_stop(onward, members(filled(game)), landings)
        if goal is None:
            return self.do(*escape(game, tray))
        key, rule = ("advanced", "K-36") if goal == onward[0] else ("leapt", "K-37")
        for lower in trays_at(game, goal):
            lower.below = True
            key, rule = "landed", "K-83"
        game.emit(key, rule, **describe(tray), to=goal)
        lift(game, tray)
        tray.space = goal
        return self.do(*drive_off(game, goal, "K-85" if key == "landed" else "K-28"))
