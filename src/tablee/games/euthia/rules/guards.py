"""Fighting the monsters, minions and elites of the map (E-20, E-25, E-71, E-72, S-24)."""

from collections.abc import Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.rules.actions import has_action, spend_action
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.combat import Combat
from tablee.games.euthia.rules.decks import on_display, refill, sweep, take_shown
from tablee.games.euthia.rules.deeds import note_deed
from tablee.games.euthia.rules.enemies import draw_foe, foe_of
from tablee.games.euthia.rules.general.trampling import half_life_damage
from tablee.games.euthia.rules.land import alter, is_open, mark_liberated
from tablee.games.euthia.state import Foe, Ground, World
from tablee.games.euthia.vocabulary import effects, written
from tablee.kit.picks import Pick, pick

MONSTER = pick("monster")
ELITE = pick("elite")


def elite_for(game: World, ground: Ground) -> str:
    """The one on display that could be fought there, if any."""
    shown = on_display(game, f"elite{ground.elite}") if ground.elite else ()
    return shown[0] if shown and ground.trampled != "half_life" else ""


def bounty_of(game: World, level: int) -> str:
    return on_display(game, f"bounty{level}")[0]


def next_bounty(game: World, level: int) -> None:
    sweep(game, f"bounty{level}")
    refill(game, f"bounty{level}")


def guard_deck(ground: Ground) -> str:
    return f"{'monster' if ground.guard == 'monster' else 'minion'}{ground.monster}"


def elite_choices(game: World, seat: int, ground: Ground) -> list[Pick]:
    return [ELITE] if is_open(ground) and has_action(game, seat, "combat") and elite_for(game, ground) else []


class MeetGuard(Step):
    seat: int

    def start(self, game: World) -> Flow:
        return self.ask("foe", self.seat, self.foes, then=self.fight, public=True)

    def foes(self, game: World, seat: int) -> list[Pick]:
        return [MONSTER, ELITE] if elite_for(game, game.land[game.heroes[seat].hex]) else [MONSTER]

    def fight(self, game: World, choice: Pick) -> Flow:
        if choice is ELITE:
            return self.do(HuntElite(self.seat))
        spend_action(game, self.seat, "combat")
        return self.do(GuardCombat(self.seat))


class HuntElite(Act):
    verb = "elite"

    def start(self, game: World) -> Flow:
        spend_action(game, self.seat, "combat")
        return self.do(EliteCombat(self.seat))


class GuardCombat(Combat):
    def row(self, game: World) -> list[Foe]:
        return [draw_foe(game, guard_deck(game.land[game.heroes[self.seat].hex]))]

    def head_start(self, game: World) -> int:
        return half_life_damage(game.foe.health) if game.land[game.fight.hex].trampled == "half_life" else 0

    def reward(self, game: World, key: str) -> str:
        reward = super().reward(game, key)
        return less_reputation(reward) if game.land[game.fight.hex].trampled == "half_life" else reward

    def loot(self, game: World) -> str:
        ground = game.land[game.fight.hex]
        return ground.loot if ground.monster else ""

    def conquer(self, game: World, victors: list[int]) -> Sequence[Step]:
        place = game.fight.hex
        ground = game.land[place]
        if ground.monster:
            alter(game, place, monster=0, loot="", trampled="")
            if game.rules.marks_victory(game, place):
                mark_liberated(game, victors[0], place)
                note_deed(game, victors[0], "liberated")
        return game.rules.after_victory(game, victors, place, ground)


class EliteCombat(GuardCombat):
    """The elite stays on display until it is defeated."""

    is_elite = True

    def row(self, game: World) -> list[Foe]:
        return [foe_of(game, elite_for(game, game.land[game.heroes[self.seat].hex]))]

    def reward(self, game: World, key: str) -> str:
        return game.pack.prizes[bounty_of(game, game.pack.enemies[key].level)].effects

    def conquer(self, game: World, victors: list[int]) -> Sequence[Step]:
        foe = game.fight.foes[0]
        elite, foe.drawn = game.pack.enemies[foe.key], True
        take_shown(game, elite.deck, foe.key)
        next_bounty(game, elite.level)
        refill(game, elite.deck)
        alter(game, game.fight.hex, elite=0)
        return super().conquer(game, victors)


class LoneMonsterCombat(Combat):
    """Against a monster that a quest calls up: it guards nothing, and the hero faces it alone."""

    level: int
    added_health: int = 0

    is_standard = True

    def row(self, game: World) -> list[Foe]:
        foe = draw_foe(game, f"monster{self.level}")
        foe.health += self.added_health
        return [foe]


def less_reputation(reward: str) -> str:
    """By 1 (S-24)."""
    lessened = (each._replace(n=each.n - 1) if each.verb == "rep" else each for each in effects(reward))
    return written(each for each in lessened if each.n)
