"""An enemy's cards and its attack (E-60, E-64, E-65, E-80)."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.pack import deck_lists
from tablee.games.euthia.pack.base import Enemy, MonsterTokens
from tablee.games.euthia.rules.acts import DECLINE, act_of
from tablee.games.euthia.rules.decks import discard, take_top
from tablee.games.euthia.rules.dice import band_of
from tablee.games.euthia.rules.gains import Gain, effect
from tablee.games.euthia.rules.hands import add_to_reserve, card_choices, deal, discard_card
from tablee.games.euthia.rules.health import monster_player
from tablee.games.euthia.rules.outfit import outfit_of
from tablee.games.euthia.rules.rolls import ACCEPT, GAARS, gaar_bonus, has_dwurt, report, spend_gaar, throw
from tablee.games.euthia.rules.uses import use_choices
from tablee.games.euthia.state import Foe, Roll, World
from tablee.games.euthia.vocabulary import CARD_KINDS, Effect
from tablee.kit.picks import Pick


def health_of(game: World, enemy: Enemy) -> int:
    return enemy.health_for(len(game.heroes), fellowship=game.fellowship is not None)


def foe_of(game: World, key: str, *, drawn: bool = False) -> Foe:
    enemy = game.pack.enemies[key]
    return Foe(key, health_of(game, enemy), chaos=enemy.chaos, gaar=enemy.gaar, drawn=drawn)


def draw_foe(game: World, deck: str) -> Foe:
    """Should heroes hold all the other cards of a pile, the enemy comes without one."""
    key = take_top(game, deck)
    return foe_of(game, key or deck_lists(game.pack)[deck][0], drawn=bool(key))


def reinforce(game: World, foe: Foe, tokens: MonsterTokens) -> None:
    foe.health += tokens.health
    foe.wounds += tokens.wounds
    foe.chaos += tokens.chaos
    foe.gaar += tokens.gaar
    add_to_reserve(game, "goldcard", tokens.goldcard)


def arm(game: World, seat: int, enemy: Enemy) -> None:
    """Draw the cards of an enemy that this seat fights."""
    rival = monster_player(game, seat)
    for kind in CARD_KINDS:
        if rival is None:
            add_to_reserve(game, kind, getattr(enemy, kind))
        else:
            deal(game, rival, kind, getattr(enemy, kind))


@effect("e.roll", "e.wound", "e.heal", "e.shield")
def _trick(game: World, seat: int, gain: Effect) -> None:
    match gain.verb:
        case "e.roll":
            game.roll.modifier += gain.n
        case "e.wound":
            game.roll.extra += gain.n
        case "e.heal":
            game.foe.damage = max(0, game.foe.damage - gain.n)
        case _:
            game.foe.shield += gain.n


@effect("block")
def _block(game: World, seat: int, gain: Effect) -> None:
    game.roll.extra -= gain.n
    game.roll.settled = True


def wounds_at(game: World, value: int) -> int:
    """Of the enemy attack being made, were this its value."""
    block = outfit_of(game.pack, game.heroes[game.fight.seat]).block
    band = band_of(value, game.pack.figures.band_limits)
    return max(0, game.pack.enemies[game.foe.key].wounds[band] + game.roll.extra - block)


class EnemyAttack(Step):
    """Gives the wounds that get through."""

    seat: int

    def start(self, game: World) -> Flow:
        if game.foe.stunned:
            game.foe.stunned = False
            report(game, "enemy_stunned", "E-64", self.seat)
            return 0
        game.rolling, rival = Roll(self.seat, "enemy", extra=game.foe.wounds), monster_player(game, self.seat)
        if game.foe.chaos and rival is None:
            if reserve := game.reserves.get("goldcard") or game.reserves.get("silver"):
                return self.play(game, discard(game, reserve.pop()))
        elif game.foe.chaos and rival is not None and game.heroes[rival].hand:
            return self.ask("chaos", rival, self.cards, then=self.choose_card)
        return self.throw(game)

    def cards(self, game: World, seat: int) -> list[Pick]:
        return [*card_choices(game, seat, *CARD_KINDS), DECLINE]

    def choose_card(self, game: World, choice: Pick) -> Flow:
        if choice is DECLINE:
            return self.throw(game)
        assert game.actor is not None
        discard_card(game, game.actor, choice.name)
        return self.play(game, choice.name)

    def play(self, game: World, card: str) -> Flow:
        game.foe.chaos -= 1
        report(game, "chaos_played", "E-64", self.seat, card=card)
        return self.do(Gain(self.seat, game.pack.prizes[card].effects, "E-64", quietly=True), then=self.throw)

    def throw(self, game: World) -> Flow:
        roll, figures = game.roll, game.pack.figures
        roll.dice = [throw(game), throw(game)]
        report(game, "rolled", "E-64", self.seat)
        if game.foe.gaar and band_of(roll.value, figures.band_limits) == 0:
            game.foe.gaar -= 1
            roll.dice[roll.dice.index(min(roll.dice))] = throw(game)
            roll.modifier += figures.gaar_bonus
            report(game, "enemy_gaar_spent", "E-64", self.seat)
        return self.consider(game)

    def consider(self, game: World) -> Flow:
        return self.ask("defend", self.seat, self.defences, then=self.defend, public=True)

    def defences(self, game: World, seat: int) -> list[Pick]:
        roll, wounds = game.roll, wounds_at(game, game.roll.value)
        if not wounds:
            return [ACCEPT]
        high = max(roll.dice)
        relief = (2 * high - 7 if has_dwurt(game, seat) else high - 1) + gaar_bonus(game, seat)
        may_reroll = game.heroes[seat].gaar and not (roll.gaar_spent or roll.settled)
        gaars = GAARS if may_reroll and wounds_at(game, roll.value - relief) < wounds else ()
        return [ACCEPT, *gaars, *use_choices(game, seat, ("defend",))]

    def defend(self, game: World, choice: Pick) -> Flow:
        if choice is ACCEPT:
            wounds = wounds_at(game, game.roll.value)
            report(game, "enemy_attacked", "E-64", self.seat, n=wounds)
            return wounds
        if choice.verb == "use":
            return self.do(act_of(self.seat, choice), then=self.consider)
        spend_gaar(game, self.seat, choice.number or 0, air=False)
        return self.consider(game)

    def leave(self, game: World) -> None:
        game.rolling = None
