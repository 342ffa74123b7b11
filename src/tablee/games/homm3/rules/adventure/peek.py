"""The Rogues' look at the top of a deck, once a turn."""

from tablee.engine.secrecy import Pile, only
from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.rules.adventure.decks import ADVENTURE
from tablee.games.homm3.rules.adventure.realm import adventure_of, units_of
from tablee.games.homm3.rules.units import abilities
from tablee.games.homm3.state import Heroes

PEEK = pick("peek")
LEAVE, BURY = pick("leave"), pick("bury")


def may_peek(game: Heroes, seat: int) -> bool:
    if PEEK.verb in game.players[seat].used:
        return False
    return any(PEEK.verb in abilities(game, unit) for unit in units_of(game, seat))


def decks_by_name(game: Heroes) -> dict[str, Pile]:
    """Heroes' decks are not among them, since they are shuffled before any card is drawn."""
    adventure = adventure_of(game)
    shared = {ADVENTURE: adventure.deck, **game.decks, **adventure.neutrals}
    return {name: deck.cards for name, deck in shared.items()} | game.morale_decks


class Peek(Step):
    seat: int
    deck: str = ""

    def start(self, game: Heroes) -> Flow:
        game.players[self.seat].used += (PEEK.verb,)
        return self.ask("peek_deck", self.seat, self.decks, then=self.look)

    def decks(self, game: Heroes, seat: int) -> list[Pick]:
        return [pick("deck", name) for name, cards in decks_by_name(game).items() if cards]

    def look(self, game: Heroes, choice: Pick) -> Flow:
        self.deck = choice.name
        game.players[self.seat].offer.append(game.show(decks_by_name(game)[self.deck].pop(), only(self.seat)))
        return self.ask("peek", self.seat, self.places, then=self.put_back)

    def places(self, game: Heroes, seat: int) -> list[Pick]:
        return [LEAVE, BURY]

    def put_back(self, game: Heroes, choice: Pick) -> None:
        cards = decks_by_name(game)[self.deck]
        cards.insert(0 if choice is BURY else len(cards), game.players[self.seat].offer.pop())
        game.emit("peeked", "H-18", seat=self.seat, deck=self.deck, place=choice.verb)
