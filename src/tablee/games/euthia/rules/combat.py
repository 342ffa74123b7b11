"""A combat, from the first strike to its reward (E-59 to E-69)."""

from collections.abc import Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.rules.acts import DONE, act_of
from tablee.games.euthia.rules.attacks import FirstStrike, HeroAttack, is_felled
from tablee.games.euthia.rules.decks import can_draw, on_display, put_back
from tablee.games.euthia.rules.deeds import note_deed
from tablee.games.euthia.rules.enemies import EnemyAttack, arm, health_of
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.health import hurt
from tablee.games.euthia.rules.outfit import CROSSED_ITEM
from tablee.games.euthia.rules.refits import Tidy
from tablee.games.euthia.rules.rolls import report
from tablee.games.euthia.rules.uses import use_choices
from tablee.games.euthia.state import Fight, Foe, World
from tablee.games.euthia.vocabulary import amount
from tablee.kit.picks import Pick

MOST_TOME_TOKENS = 4


def is_in_range(game: World, seat: int, level: int) -> bool:
    """Whether an enemy of this level still pays the hero its reward (E-68)."""
    limits = game.pack.figures.reward_range
    return not 0 < level <= len(limits) or game.heroes[seat].reputation <= limits[level - 1]


class UseEffects(Step):
    """Any number of one timing."""

    seat: int
    timing: str

    def start(self, game: World) -> Flow:
        return self.ask(self.timing, self.seat, self.choices, then=self.use, public=True)

    def choices(self, game: World, seat: int) -> list[Pick]:
        return [DONE, *use_choices(game, seat, (self.timing,))]

    def use(self, game: World, choice: Pick) -> Flow:
        return None if choice is DONE else self.do(act_of(self.seat, choice), then=self.start)


class Combat(Step):
    """Against an enemy whose card is in play. Each kind of combat says what else a victory brings."""

    seat: int
    hex: Hex
    enemy: str

    def start(self, game: World) -> Flow:
        enemy = game.pack.enemies[self.enemy]
        more = game.rules.monster_tokens(game, enemy)
        health = health_of(game, enemy) + more.health
        foe = Foe(enemy.chaos + more.chaos, enemy.gaar, wounds=more.wounds)
        game.fighting = Fight(self.seat, self.hex, self.enemy, health, foe, self.head_start(game, health))
        if enemy.kind == "dragon":
            game.fight.barred = (CROSSED_ITEM,)
        arm(game, self.seat, enemy)
        report(game, "combat_began", "E-59", self.seat)
        return self.do(FirstStrike(self.seat), then=self.next_round)

    def next_round(self, game: World) -> Flow:
        fight = game.fight
        if is_felled(fight):
            return self.win(game)
        recoil, fight.recoil = fight.recoil, 0
        if self.suffer(game, recoil, "recoil"):
            return None
        fight.round += 1
        return self.do(UseEffects(self.seat, "heal"), EnemyAttack(self.seat), then=self.answer)

    def answer(self, game: World, wounds: int) -> Flow:
        if self.suffer(game, wounds, "enemy"):
            return None
        return self.do(HeroAttack(self.seat), then=self.next_round)

    def suffer(self, game: World, wounds: int, cause: str) -> bool:
        if wounds >= game.heroes[self.seat].health:
            report(game, "combat_lost", "E-73", self.seat)
            self.lose(game)
        return hurt(game, self.seat, wounds, cause, "E-64", "combat")

    def win(self, game: World) -> Flow:
        hero, enemy = game.heroes[self.seat], game.pack.enemies[self.enemy]
        backlash, in_range = game.fight.recoil + enemy.burst, is_in_range(game, self.seat, enemy.level)
        report(game, "combat_won", "E-68", self.seat)
        self.leave(game)
        note_deed(hero, "kills", *(f"kills{level}" for level in range(2, enemy.level + 1)))
        if "tome" in hero.board.tiles and enemy.kind != "dragon":
            hero.tome = min(MOST_TOME_TOKENS, hero.tome + 1)
        reward = self.reward(game) if in_range else ""
        if not in_range:
            game.emit("too_famous", "E-68", seat=self.seat, level=enemy.level)
        loot = game.land[self.hex].loot if game.land[self.hex].monster else ""
        sequel = self.conquer(game)
        lives = not hurt(game, self.seat, backlash, "backlash", "E-69", "combat")
        if enemy.deck and lives and (can_draw(game, enemy.deck) or on_display(game, enemy.deck)):
            hero.sack.append(self.enemy)
        elif enemy.deck:
            put_back(game, enemy.deck, self.enemy)
        if not lives:
            fame = amount(reward, "rep")
            return self.do(*[Gain(self.seat, f"rep {fame}", "E-69")] * bool(fame), *sequel)
        spoils = Gain(self.seat, f"{reward}, {loot}", "E-68")
        return self.do(spoils, UseEffects(self.seat, "win"), Tidy(self.seat), *sequel)

    def lose(self, game: World) -> None:
        if deck := game.pack.enemies[self.enemy].deck:
            put_back(game, deck, self.enemy)

    def head_start(self, game: World, health: int) -> int:
        return 0

    def reward(self, game: World) -> str:
        return game.pack.enemies[self.enemy].reward

    def conquer(self, game: World) -> Sequence[Step]:
        """Record the victory. Gives the steps that follow its rewards, whether the hero lives or not."""
        raise NotImplementedError

    def leave(self, game: World) -> None:
        game.fighting, game.heroes[self.seat].clover = None, 0
