"""Personal quests, and the cards that ask for something in return for a reward (E-75, E-76)."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.costs import Pay, can_pay
from tablee.games.euthia.rules.decks import discard, draw, on_display, put_back, take_shown
from tablee.games.euthia.rules.deeds import progress
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.state import World
from tablee.kit import piles
from tablee.kit.picks import Pick, pick

FULFIL = pick("fulfil")
REDRAW = pick("redraw")


def quest_choices(game: World, seat: int) -> list[Pick]:
    hero, done = game.heroes[seat], game.turn.done
    if not hero.quest:
        return []
    key = hero.quest[0].face
    quest = game.pack.quests[key]
    is_met = progress(game.pack, hero, quest.measure) >= quest.least and key not in done
    return [FULFIL] * is_met + [REDRAW] * (
        hero.gold >= game.pack.figures.redraw_price and "redraw" not in done
    )


class TakeQuest(Step):
    seat: int
    deck: str
    is_redraw: bool = False

    def start(self, game: World) -> Flow:
        hero = game.heroes[self.seat]
        hero.deeds = {}
        for _ in range(1 if self.is_redraw else game.pack.figures.quests_drawn):
            if card := draw(game, self.deck):
                hero.quest.append(game.show(card, game.confidants(self.seat)))
        if len(hero.quest) > 1:
            return self.ask("quest", self.seat, self.quests, then=self.keep)
        if hero.quest:
            self.keep(game, pick("take", hero.quest[0].face))
        return None

    def quests(self, game: World, seat: int) -> list[Pick]:
        return [pick("take", key) for key in piles.kinds(game.heroes[seat].quest)]

    def keep(self, game: World, choice: Pick) -> None:
        hero = game.heroes[self.seat]
        kept = piles.take(hero.quest, choice.name)
        for card in hero.quest:
            discard(game, card)
        hero.quest = [kept]
        for reader in game.seats if game.fellowship else [self.seat]:
            game.whisper(reader, "quest_taken", "E-76", seat=self.seat, quest=choice.name)


class Fulfil(Act):
    verb = "fulfil"

    def start(self, game: World) -> Flow:
        hero = game.heroes[self.seat]
        key = discard(game, hero.quest.pop())
        hero.quests_done += 1
        game.turn.done.append(key)
        game.emit("quest_done", "E-76", seat=self.seat, quest=key)
        return self.do(Gain(self.seat, game.pack.quests[key].reward, "E-76"), TakeQuest(self.seat, "quest2"))


class Redraw(Act):
    verb = "redraw"

    def start(self, game: World) -> Flow:
        hero, price = game.heroes[self.seat], game.pack.figures.redraw_price
        hero.gold -= price
        game.turn.done.append("redraw")
        key = discard(game, hero.quest.pop())
        game.emit("quest_redrawn", "E-76", seat=self.seat, quest=key, n=price)
        return self.do(TakeQuest(self.seat, game.pack.quests[key].deck, is_redraw=True))


def request_choices(game: World, seat: int, verb: str, deck: str) -> list[Pick]:
    """The face-up cards of a deck that the hero could pay for."""
    hero, requests = game.heroes[seat], game.pack.requests
    return [pick(verb, key) for key in on_display(game, deck) if can_pay(game.pack, hero, requests[key].cost)]


def meet_request(game: World, seat: int, key: str, rule: str, *, kept: bool = False) -> list[Step]:
    request = game.pack.requests[key]
    take_shown(game, request.deck, key)
    if not kept:
        put_back(game, request.deck, key)
    game.emit("request_met", rule, seat=seat, request=key)
    return [Pay(seat, request.cost, rule), Gain(seat, request.reward, rule)]


class Oblige(Act):
    """Meets an encounter's card."""

    verb = "oblige"

    def start(self, game: World) -> Flow:
        game.heroes[self.seat].encounters.append(self.name)
        return self.do(*meet_request(game, self.seat, self.name, "E-75", kept=True))
