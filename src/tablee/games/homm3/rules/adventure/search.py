"""Search(X) of a shared deck (H-6 to H-8)."""

from tablee.engine.secrecy import only
from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import PASS, Pick, pick
from tablee.games.homm3.rules.adventure.decks import draw_shared, restock
from tablee.games.homm3.rules.adventure.hero_deck import gain_card, tell_gain
from tablee.games.homm3.rules.adventure.realm import realm_of
from tablee.games.homm3.rules.heroes import is_foreign
from tablee.games.homm3.rules.morale import search_depth, spend
from tablee.games.homm3.rules.pickers import DECLINE
from tablee.games.homm3.state import Heroes
from tablee.kit.piles import holds, kinds, move, take

LOOK = pick("look")
REPEAT = pick("morale", "repeat_search")
MOST_REPLACED = 2
"""In one search. A deck that is rebuilt could otherwise bring the same cards back for ever."""


class Search(Step):
    seat: int
    kind: str
    count: int
    may_discard: bool = False
    """The seat need keep nothing."""
    scroll: bool = False
    replaced: int = 0

    def start(self, game: Heroes) -> Flow:
        if not game.decks[self.kind].discard:
            game.emit("deck_empty", "H-7", deck=self.kind)
            return None
        self.count = search_depth(game, self.seat, self.count)
        return self.ask("search", self.seat, self.ways, then=self.chose_way, public=True)

    def ways(self, game: Heroes, seat: int) -> list[Pick]:
        deck = game.decks[self.kind]
        return [LOOK] * bool(deck.cards) + [pick("take_discard", deck.discard[-1].face)]

    def chose_way(self, game: Heroes, choice: Pick) -> Flow:
        if choice is LOOK:
            game.emit("searched", "H-6", seat=self.seat, kind=self.kind, n=self.count)
            return self.look(game, self.count)
        realm_of(game, self.seat).found.append(game.decks[self.kind].discard.pop())
        return self.discard_rest(game)

    def look(self, game: Heroes, count: int) -> Flow:
        offer = game.players[self.seat].offer
        offer += draw_shared(game, self.kind, count, only(self.seat))
        return self.ask("search_keep", self.seat, self.cards, then=self.kept)

    def cards(self, game: Heroes, seat: int) -> list[Pick]:
        seen = kinds(game.players[seat].offer)
        choices = [pick("take", card) for card in seen]
        if self.replaced < MOST_REPLACED and game.decks[self.kind].cards:
            choices += [pick("replace", card) for card in seen if is_foreign(game, seat, card)]
        return choices + [DECLINE] * self.may_discard

    def kept(self, game: Heroes, choice: Pick) -> Flow:
        if choice.verb == "replace":
            self.replaced += 1
            self._discard(game, choice.name, "replaced", "H-8")
            return self.look(game, 1)
        if choice is not DECLINE:
            move(game.players[self.seat].offer, choice.name, realm_of(game, self.seat).found)
        return self.discard_rest(game)

    def discard_rest(self, game: Heroes) -> Flow:
        """The searcher says in which order. They all become public, so nothing is betrayed by not asking."""
        if game.players[self.seat].offer:
            return self.ask("search_bury", self.seat, self.rest, then=self.buried, public=True)
        restock(game, self.kind)
        if not realm_of(game, self.seat).found:
            return None
        return self.ask("repeat_search", self.seat, self.second_thoughts, then=self.settled, public=True)

    def rest(self, game: Heroes, seat: int) -> list[Pick]:
        return [pick("reject", card) for card in kinds(game.players[seat].offer)]

    def buried(self, game: Heroes, choice: Pick) -> Flow:
        self._discard(game, choice.name, "rejected", "H-7")
        return self.discard_rest(game)

    def second_thoughts(self, game: Heroes, seat: int) -> list[Pick]:
        return [REPEAT] * holds(game.players[seat].morale, REPEAT.name) + [PASS]

    def settled(self, game: Heroes, choice: Pick) -> Flow:
        card = realm_of(game, self.seat).found.pop()
        if choice is REPEAT:
            spend(game, self.seat, REPEAT.name)
            game.decks[self.kind].discard.append(game.show(card))
            game.emit("rejected", "H-53", seat=self.seat, card=card.face)
            restock(game, self.kind)
            return self.start(game)
        if self.scroll:
            game.players[self.seat].scrolls.append(card)
            tell_gain(game, self.seat, card, "scroll_gained", "H-69")
        else:
            gain_card(game, self.seat, card)
        return None

    def _discard(self, game: Heroes, card: str, key: str, rule: str) -> None:
        game.decks[self.kind].discard.append(game.show(take(game.players[self.seat].offer, card)))
        game.emit(key, rule, seat=self.seat, card=card)
