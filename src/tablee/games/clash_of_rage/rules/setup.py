"""Setting a scenario up (C-8, C-9, C-41)."""

from collections import Counter

from tablee.engine.decisions import Choice
from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.choices import DECLINE, Fit
from tablee.games.clash_of_rage.rules.elves import post_garrisons
from tablee.games.clash_of_rage.rules.gear import Outfitter, drop_loose_cards, fill_market, put_on
from tablee.games.clash_of_rage.rules.special import rewards_of
from tablee.games.clash_of_rage.rules.tactics import refill_hand, shuffle_tactics
from tablee.games.clash_of_rage.state import Realm
from tablee.kit import piles
from tablee.kit.picks import Pick, pick

READY = pick("ready")


def lay_out(game: Realm) -> None:
    """The decks, the map and the Elves."""
    kept = Counter(card.face for side in game.sides for pile in (side.kept, *side.gear) for card in pile)
    cards = game.pack.equipment
    boxed = Counter({face: card.copies for face, card in cards.items()}) - kept
    game.deck = piles.new_pile("equipment", (face for face in boxed.elements() if not cards[face].legendary))
    game.legendaries = piles.new_pile(
        "legendaries", (face for face in boxed.elements() if cards[face].legendary)
    )
    game.shuffle(game.deck, "equipment")
    game.shuffle(game.legendaries, "legendaries")
    for seat in game.seats:
        game.sides[seat].deck = piles.new_pile(f"tactics:{seat}", game.pack.tactics)
        shuffle_tactics(game, seat)
    game.layout = game.setup.layout(len(game.seats))
    game.emit("chapter", game.rules.rule, chapter=game.chapter)
    post_garrisons(game)
    game.rules.prepare(game)


class ChooseClan(Step):
    seat: int

    def start(self, game: Realm) -> Flow:
        return self.ask("clan", self.seat, self.clans, then=self.take, public=True)

    def clans(self, game: Realm, seat: int) -> list[Pick]:
        taken = {side.clan for side in game.sides}
        return [pick("clan", clan) for clan in game.pack.clans if clan not in taken]

    def take(self, game: Realm, choice: Pick) -> None:
        game.sides[self.seat].clan = choice.name
        game.emit("clan_chosen", "C-39", side=self.seat, clan=choice.name)


class Briefing(Step):
    """Each player reads the scenario, and the story so far, at their own pace."""

    waiting: list[int]

    def start(self, game: Realm) -> Flow:
        return self.ask_each("briefing", self.waiting, self.choices, then=self.read) if self.waiting else None

    def choices(self, game: Realm, seat: int) -> list[Pick]:
        return [READY]

    def read(self, game: Realm, choice: Pick) -> Flow:
        assert game.actor is not None
        self.waiting.remove(game.actor)
        return self.start(game)


class SetUp(Step):
    def start(self, game: Realm) -> Flow:
        return self.do(Briefing(list(game.seats)), then=self.deploy)

    def deploy(self, game: Realm) -> Flow:
        game.order = list(game.seats)
        game.chance.shuffle(game.order)
        game.order.sort(key=lambda seat: -game.sides[seat].grudges)
        game.emit("setup_order", "C-8", order=tuple(game.order))
        setup = game.setup
        gold = game.pack.figures.starting_gold if setup.starting_gold is None else setup.starting_gold
        for seat in game.order:
            side, rewards = game.sides[seat], rewards_of(game, seat)
            side.gold = gold + sum(reward.extra_gold for reward in rewards)
            side.crystals = setup.starting_crystals + sum(reward.extra_crystals for reward in rewards)
            side.tokens = {reward.key: reward.tokens for reward in rewards if reward.tokens}
            # The decks were laid out before the clans were chosen.
            side.deck = [card for card in side.deck if side.clan in game.pack.tactics[card.face].initiative]
        return self.do(*game.rules.deploy(game), then=self.deal)

    def deal(self, game: Realm) -> Flow:
        fill_market(game)
        for seat in game.order:
            refill_hand(game, seat)
        return self.do(*(FitKeptCard(seat) for seat in game.order if game.sides[seat].kept))


class FitKeptCard(Step):
    seat: int

    def start(self, game: Realm) -> Flow:
        piles.move_all(game.sides[self.seat].kept, game.loose)
        return self.ask("kept_card", self.seat, self.choices, then=self.put_on)

    def choices(self, game: Realm, seat: int) -> list[Choice]:
        return [*Outfitter(game, seat).fits("loose", piles.kinds(game.loose)), DECLINE]

    def put_on(self, game: Realm, choice: Choice) -> None:
        if isinstance(choice, Fit):
            put_on(game, self.seat, choice)
            game.emit("refitted", "C-41", side=self.seat, card=choice.card, kind=choice.kind)
        drop_loose_cards(game, self.seat, "C-41")
