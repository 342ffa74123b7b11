"""A hero's turn: any run of steps, actions and free actions (E-18, E-24)."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.hexes import is_abroad
from tablee.games.euthia.rules.acts import END, Act, act_of
from tablee.games.euthia.rules.costs import Pay
from tablee.games.euthia.rules.decks import can_draw, refill_all
from tablee.games.euthia.rules.fellowship.aid import tend_choices
from tablee.games.euthia.rules.fellowship.transfers import barter_choices
from tablee.games.euthia.rules.followers import familiar_choices, servant_choices
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.general.purification import purification_choices
from tablee.games.euthia.rules.guards import elite_choices
from tablee.games.euthia.rules.hands import HandLimit, cards_held, fire_choices
from tablee.games.euthia.rules.health import heal
from tablee.games.euthia.rules.land import SANCTUARIES, label_at
from tablee.games.euthia.rules.movement import move_choices, water_choices
from tablee.games.euthia.rules.outfit import knows
from tablee.games.euthia.rules.quests import quest_choices, request_choices
from tablee.games.euthia.rules.refits import REFITS, refit_choices, tidying
from tablee.games.euthia.rules.rituals import ritual_choices
from tablee.games.euthia.rules.sites import CONFRONT, DISCOVER, MINE, may_confront, may_discover, may_mine
from tablee.games.euthia.rules.trade import TRADE, may_trade
from tablee.games.euthia.rules.uses import use_choices
from tablee.games.euthia.state import Turn, World
from tablee.kit.picks import Pick, pick

SWAP = pick("swap")


def site_choices(game: World, seat: int) -> list[Pick]:
    """What the hero's own hex offers."""
    here = game.heroes[seat].hex
    ground = game.land[here]
    choices = elite_choices(game, seat, ground) if ground.elite else []
    if not (ground.site or ground.corrupted or game.rituals):
        return choices
    if may_mine(game, seat, ground):
        choices.append(MINE)
    elif may_trade(game, seat, ground):
        choices.append(TRADE)
    elif may_discover(ground):
        choices.append(DISCOVER)
    elif may_confront(ground, seat):
        choices.append(CONFRONT)
    if ground.site in ("encounter", "chapel"):
        choices += request_choices(game, seat, "oblige", label_at(game, here))
    if game.setup.purification:
        choices += purification_choices(game, seat)
    if game.rituals:
        choices += ritual_choices(game, seat)
    return choices


def free_choices(game: World, seat: int) -> list[Pick]:
    """What the hero may do anywhere."""
    hero = game.heroes[seat]
    choices = [*use_choices(game, seat, ("turn", "heal")), *quest_choices(game, seat), *fire_choices(game)]
    if knows(hero, "familiars"):
        choices += familiar_choices(game, seat)
    if knows(hero, "servants"):
        choices += servant_choices(game, seat)
    swapped = game.pack.figures.swapped_cards
    if len(hero.hand) >= swapped and cards_held(hero, "silver") >= swapped and can_draw(game, "goldcard"):
        choices.append(SWAP)
    if game.fellowship:
        choices += [*tend_choices(game, seat), *barter_choices(game, seat)]
    return choices + refit_choices(game.pack, hero, game.turn.refits)


class SwapCards(Act):
    verb = "swap"

    def start(self, game: World) -> Flow:
        cost = f"{game.pack.figures.swapped_cards} silver"
        return self.do(Pay(self.seat, cost, "E-24"), Gain(self.seat, "goldcard 1", "E-24"))


class TakeTurn(Step):
    seat: int

    def start(self, game: World) -> Flow:
        game.rules.before_turn(game)
        game.active = Turn(self.seat)
        game.emit("turn_began", "E-16", seat=self.seat)
        return self.go_on(game)

    def go_on(self, game: World) -> Flow:
        if steps := tidying(game) or game.rules.upkeep(game, self.seat):
            return self.do(*steps, then=self.go_on)
        return self.end(game) if game.turn.over else self.ask("turn", self.seat, self.choices, then=self.act)

    def choices(self, game: World, seat: int) -> list[Pick]:
        choices = game.rules.offers(game, seat)
        if not is_abroad(game.heroes[seat].hex):
            choices += [*site_choices(game, seat), *move_choices(game, seat), *water_choices(game, seat), END]
        return choices + free_choices(game, seat)

    def act(self, game: World, choice: Pick) -> Flow:
        if choice is END:
            return self.end(game)
        act, turn = act_of(self.seat, choice), game.turn
        turn.free_jump &= act.keeps_jump
        turn.refits += choice.verb in REFITS
        return self.do(act, then=self.go_on)

    def end(self, game: World) -> Flow:
        if game.land[game.heroes[self.seat].hex].site in SANCTUARIES:
            heal(game, self.seat, None, "E-13")
        game.rules.after_turn(game, self.seat)
        refill_all(game)
        return self.do(HandLimit(self.seat))

    def leave(self, game: World) -> None:
        game.active = None
