"""Phase 4 on the diagram: each activation in turn, told as what to do on the table."""

from tablee.games.kingdom_rush.companion import foes
from tablee.games.kingdom_rush.companion.bosses import storm_bosses, tell_powers
from tablee.games.kingdom_rush.companion.heroes import wound, wound_some
from tablee.games.kingdom_rush.companion.kingdom import lose_hearts, pay_toll
from tablee.games.kingdom_rush.companion.notebook import LILITH, STORM, TIME_MAGES, Chronicle, Foe
from tablee.games.kingdom_rush.companion.path import Path, Space
from tablee.games.kingdom_rush.rules.marching import first_stop, pace, perches
from tablee.kit.companion import Talk, text

CARD_STEPS = (1, 0, 2, 3)
"""What a boss's card may call for. The outlook takes the first."""


class March:
    def __init__(self, game: Chronicle, talk: Talk, path: Path) -> None:
        self.game, self.talk, self.path = game, talk, path
        # Nothing moves on the table until the entry is read, so each goes by where it stands now.
        self._names = {id: foes.named(path, foe) for id, foe in game.battle.foes.items()}

    def advance(self) -> None:
        for foe in foes.in_order(self.game, self.path):
            if self.game.battle.is_lost:
                return
            if foe.is_tray:
                self._activate_tray(foe)
            elif foe.kind == LILITH:
                self._activate_lilith(foe)
            elif self.game.battle.chapter != TIME_MAGES:
                self._activate_boss(foe)

    def walk(self, boss: Foe, steps: int) -> None:
        if steps and self._travel(boss, steps):
            self.game.emit("keep.boss_arrives", "K-73")

    def leave(self, foe: Foe) -> None:
        """Out of the exit (K-40, K-44)."""
        name = self._names[foe.id]
        foes.remove_foe(self.game, foe)
        if foe.is_horde:
            self.game.emit("keep.escapes", "K-40", **name)
            pay_toll(self.game, self.talk, text("keep.ask.toll", **name))
        else:
            self.game.emit("keep.breaks_through", "K-44", **name)
            self.game.battle.breached = True

    def _activate_tray(self, foe: Foe) -> None:
        if foe.healer:
            self._heal(foe)
        if foe.speed:
            self._tell("keep.hastened", "K-61", foe)
        steps = pace(shows_speed=foe.speed)
        while steps and self._is_held(foe):
            steps -= 1
        if steps and self._travel(foe, steps) and foe.sharpshooter:
            self._tell("keep.shoots", "K-65", foe)
            wound_some(self.game, self.talk, text("keep.ask.shot", **foes.named(self.path, foe)), "K-65")

    def _heal(self, foe: Foe) -> None:
        """The tiles go before anything else is checked, and may have hidden other icons (K-63)."""
        self._tell("keep.healed", "K-63", foe)
        hidden = {mark: text(f"mark.{mark}") for mark in ("speed", "sharpshooter") if not getattr(foe, mark)}
        ask = text("keep.ask.uncovered", **foes.named(self.path, foe))
        for mark in self.talk.several(ask, hidden, rule="K-63") if hidden else ():
            setattr(foe, mark, True)

    def _is_held(self, foe: Foe) -> bool:
        seats, had_soldiers, foe.soldiers = foes.riders(self.game, foe), foe.soldiers, False
        if not seats and not had_soldiers:
            return False
        if foe.flight:
            foes.unseat(self.game, foe)
            self._tell("keep.takes_off", "K-82", foe)
            return False
        rule = "K-35" if len(seats) + had_soldiers == 1 else "K-36"
        self._tell("keep.held.soldiers" if had_soldiers else "keep.held", rule, foe)
        wound(self.game, seats, rule)
        return True

    def _travel(self, foe: Foe, steps: int) -> bool:
        """Gives whether it is still on the path."""
        return all(self._step(foe, is_last=step == steps) for step in range(1, steps + 1))

    def _step(self, foe: Foe, *, is_last: bool) -> bool:
        game, path = self.game, self.path
        onward = path.onward(foe.token, foe.steps)
        trays = ((foes.place_of(path, each), each.is_horde) for each in game.battle.foes.values())
        goal = first_stop(onward, foes.taken(game, path), perches(trays) if foe.flight else ())
        if goal is None:
            self.leave(foe)
            return False
        key, rule = ("keep.advances", "K-35") if goal == onward[0] else ("keep.leaps", "K-37")
        if lower := foes.foes_at(game, path, goal):
            key, rule = "keep.lands", "K-83"
        if is_last or lower:
            self._tell(key, rule if foe.is_tray else "K-73", foe, goal)
        foe.steps, foe.on_top = goal.steps, bool(lower)
        for each in lower:
            each.on_top = False
            for seat in foes.unseat(game, each):
                game.emit("keep.retreats", "K-85", hero=game.battle.heroes[seat].name)
        return True

    def _activate_boss(self, boss: Foe) -> None:
        if self.game.battle.chapter == STORM:
            tell_powers(self.game, boss.kind, storm_bosses(self.game)[boss.kind].routine)
            label = text("keep.printed.boss_steps", boss=boss.kind)
            steps = min(self.talk.printed(label, 1, max(CARD_STEPS), "K-95"), max(CARD_STEPS))
        else:
            answers = {n: text("keep.steps", n=n) for n in CARD_STEPS}
            steps = self.talk.pick(
                text("keep.ask.boss_steps", **foes.named(self.path, boss)), answers, "K-77"
            )
            self._tell("keep.boss_acts", "K-77", boss)
        self.walk(boss, steps)

    def _activate_lilith(self, lilith: Foe) -> None:
        game, ahead = self.game, self.path.space(lilith.token, lilith.steps + 1)
        if ahead not in self.path.route(lilith.token):
            self._tell("keep.lilith.arrives", "K-67", lilith)
            foes.remove_foe(game, lilith)
            game.battle.escorted = True
        elif ahead in foes.taken(game, self.path):
            self._tell("keep.lilith.blocked", "K-68", lilith, ahead)
            if hearts := self.talk.printed(text("keep.printed.lilith_blocked"), 0, 5, "K-67"):
                lose_hearts(game, hearts, "K-67")
        else:
            self._tell("keep.lilith.walks", "K-67", lilith, ahead)
            lilith.steps = ahead.steps

    def _tell(self, key: str, rule: str, foe: Foe, to: Space | None = None) -> None:
        self.game.emit(key, rule, **self._names[foe.id], to=self.path.name(to) if to else "")
