"""Fighting the monsters, minions and elites of the map (E-20, E-25, E-71, E-72, S-24)."""

from collections.abc import Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.rules.actions import has_action, spend_action
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.combat import Combat
from tablee.games.euthia.rules.decks import on_display, refill, take_shown, take_top
from tablee.games.euthia.rules.deeds import note_deed
from tablee.games.euthia.rules.general.trampling import half_life_damage
from tablee.games.euthia.rules.land import alter, is_open, mark_liberated
from tablee.games.euthia.state import Ground, World
from tablee.games.euthia.vocabulary import effects, written
from tablee.kit import piles
from tablee.kit.picks import Pick, pick

MONSTER = pick("monster")
ELITE = pick("elite")


def elite_for(game: World, ground: Ground) -> str:
    """The one on display that could be fought there, if any."""
    shown = on_display(game, f"elite{ground.printed}") if ground.printed else ()
    return shown[0] if shown and ground.trampled != "half_life" else ""


def bounty_of(game: World, level: int) -> str:
    return on_display(game, f"bounty{level}")[0]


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
        place = game.heroes[self.seat].hex
        spend_action(game, self.seat, "combat")
        return self.do(GuardCombat(self.seat, place, take_top(game, guard_deck(game.land[place]))))


class HuntElite(Act):
    verb = "elite"

    def start(self, game: World) -> Flow:
        place = game.heroes[self.seat].hex
        spend_action(game, self.seat, "combat")
        return self.do(EliteCombat(self.seat, place, elite_for(game, game.land[place])))


class GuardCombat(Combat):
    def head_start(self, game: World, health: int) -> int:
        return half_life_damage(health) if game.land[self.hex].trampled == "half_life" else 0

    def reward(self, game: World) -> str:
        reward = super().reward(game)
        return less_reputation(reward) if game.land[self.hex].trampled == "half_life" else reward

    def conquer(self, game: World) -> Sequence[Step]:
        ground = game.land[self.hex]
        if ground.monster:
            alter(game, self.hex, monster=0, loot="", trampled="")
            if game.rules.marks_victory(game, self.hex):
                mark_liberated(game, self.seat, self.hex)
                note_deed(game.heroes[self.seat], "liberated")
        return game.rules.after_victory(game, self.seat, self.hex, ground)


class EliteCombat(GuardCombat):
    """The elite stays on display until it is defeated."""

    def reward(self, game: World) -> str:
        return game.pack.prizes[bounty_of(game, game.pack.enemies[self.enemy].level)].effects

    def conquer(self, game: World) -> Sequence[Step]:
        elite = game.pack.enemies[self.enemy]
        bounties = game.decks[f"bounty{elite.level}"]
        piles.move_all(bounties.shown, bounties.discards)
        take_shown(game, elite.deck, self.enemy)
        refill(game, f"bounty{elite.level}")
        refill(game, elite.deck)
        note_deed(game.heroes[self.seat], "elites")
        alter(game, self.hex, printed=0)
        return super().conquer(game)

    def lose(self, game: World) -> None:
        pass


def less_reputation(reward: str) -> str:
    """By 1 (S-24)."""
    lessened = (each._replace(n=each.n - 1) if each.verb == "rep" else each for each in effects(reward))
    return written(each for each in lessened if each.n)
