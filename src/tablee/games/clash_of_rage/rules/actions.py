"""A side's action: Equip, or Move and Fight (C-17, C-20, C-23)."""

from collections.abc import Sequence

from tablee.engine.decisions import Choice
from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.choices import DONE, FORGE, RESTOCK, Fit, Group, March, groups
from tablee.games.clash_of_rage.rules.combat import Fight
from tablee.games.clash_of_rage.rules.control import enemies_of, holdings, scrap_lone_automatons
from tablee.games.clash_of_rage.rules.equipping import Forge, buy_or_refit, equip_choices, restock
from tablee.games.clash_of_rage.rules.gear import drop_loose_cards, fill_market
from tablee.games.clash_of_rage.rules.marching import Marshal, fresh_legs
from tablee.games.clash_of_rage.rules.special import in_force, rewards_of
from tablee.games.clash_of_rage.rules.victory import ClaimVictory, sudden_win
from tablee.games.clash_of_rage.state import ELVES, Orders, Realm, SideId
from tablee.kit.picks import Pick, pick


class Action(Step):
    side: SideId

    def start(self, game: Realm) -> Flow:
        if game.sides[self.side].out:
            return None
        must_move = (
            self.side == ELVES or game.rules.must_leave(game, self.side) in game.sides[self.side].armies
        )
        game.orders = Orders("move" if must_move else "", legs=fresh_legs(game, self.side))
        game.mover = self.side
        # The market is short only if the cards ran out. Some may have been discarded since.
        fill_market(game)
        game.emit("action", "C-17", side=self.side, phase=game.phase)
        rivals = [
            step
            for seat in game.order
            if seat != self.side
            for reward in rewards_of(game, seat)
            for step in reward.before_rival_action(game, seat)
        ]
        return self.do(ClaimVictory(self.side), *rivals, then=self.go_on)

    def go_on(self, game: Realm) -> Flow:
        # Asked even with nothing left to do, so that the player can weigh the combats, or step back.
        return self.ask(game.action.kind or "action", game.seat_of(self.side), self.choices, then=self.act)

    def choices(self, game: Realm, seat: int) -> list[Choice]:
        kind = game.action.kind
        if kind == "equip":
            return [*equip_choices(game, seat), DONE]
        marshal = Marshal.of_action(game)
        marches = marshal.marches()
        if kind == "move":
            return [*marches] if marshal.has_duty(marches) else [*marches, DONE]
        return [*marches, *equip_choices(game, seat), DONE]

    def act(self, game: Realm, choice: Choice) -> Flow:
        if isinstance(choice, March):
            game.action.kind = "move"
            return self.do(SendGroup(choice.source, choice.destination), then=self.go_on)
        if choice == DONE:
            return self._finish(game)
        game.action.kind = "equip"
        if choice == FORGE:
            return self.do(Forge(self.side), then=self.go_on)
        if isinstance(choice, Fit):
            buy_or_refit(game, self.side, choice)
        elif choice == RESTOCK:
            restock(game, self.side)
        return self.go_on(game)

    def _finish(self, game: Realm) -> Flow:
        if game.action.kind == "move":
            game.action.legs = {}
            scrap_lone_automatons(game)
            return self.do(ClaimVictory(self.side), Combats(), then=self.end)
        if not game.action.kind:
            game.emit("rested", "C-17", side=self.side)
        return self.end(game)

    def end(self, game: Realm) -> Flow:
        steps = [step for rule in in_force(game, self.side) for step in rule.after_action(game, self.side)]
        return self.do(*steps, then=self.collect)

    def collect(self, game: Realm) -> None:
        for rule in in_force(game, self.side):
            if rule.forge_gold and (gold := rule.forge_gold * len(holdings(game, self.side, "forge"))):
                game.sides[self.side].gold += gold
                game.emit("forge_gold", rule.rule, side=self.side, gold=gold)

    def leave(self, game: Realm) -> None:
        drop_loose_cards(game, self.side, "C-18")
        game.orders = None


class SendGroup(Step):
    source: Territory
    destination: Territory

    def start(self, game: Realm) -> Flow:
        return self.ask("group", game.seat_of(game.mover), self.groups, then=self.send, public=True)

    def groups(self, game: Realm, seat: int) -> Sequence[Group]:
        route = Marshal.of_action(game).route(self.source, self.destination)
        return groups(route.among, 1, route.most)

    def send(self, game: Realm, choice: Group) -> Flow:
        Marshal.of_action(game).send(self.source, self.destination, choice.counts)
        return self.do(*sudden_win(game))


def attacked(game: Realm) -> list[Territory]:
    side = game.mover
    return sorted(game.sides[side].armies.keys() & enemies_of(game, side))


class Combats(Step):
    def start(self, game: Realm) -> Flow:
        if not attacked(game):
            return None
        return self.ask("combat", game.seat_of(game.mover), self.fronts, then=self.fight, public=True)

    def fronts(self, game: Realm, seat: int) -> list[Pick]:
        return [pick("fight", territory) for territory in attacked(game)]

    def fight(self, game: Realm, choice: Pick) -> Flow:
        return self.do(Fight(choice.name), then=self.start)
