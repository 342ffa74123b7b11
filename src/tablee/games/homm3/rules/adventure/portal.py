"""Hiring a neutral unit through a building."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.rules.adventure.decks import rebuild
from tablee.games.homm3.rules.adventure.realm import adventure_of, dwellings, realm_of
from tablee.games.homm3.rules.adventure.recruiting import can_pay_for_unit, recruit
from tablee.games.homm3.rules.pickers import DECLINE
from tablee.games.homm3.state import Heroes


class HireNeutral(Step):
    """One card of a tier whose dwelling is built is turned up, then bought or discarded."""

    seat: int

    def start(self, game: Heroes) -> Flow:
        return self.ask("portal", self.seat, self.tiers, then=self.turn_up, public=True)

    def tiers(self, game: Heroes, seat: int) -> list[Pick]:
        decks = adventure_of(game).neutrals
        return [
            *(pick("tier", t) for t in dwellings(game, seat) if decks[t].cards or decks[t].discard),
            DECLINE,
        ]

    def turn_up(self, game: Heroes, choice: Pick) -> Flow:
        if choice is DECLINE:
            return None
        deck = adventure_of(game).neutrals[choice.name]
        if not deck.cards:
            rebuild(game, deck, choice.name, "H-40")
        card = game.show(deck.cards.pop())
        game.players[self.seat].offer.append(card)
        game.emit("neutral_offered", "H-40", seat=self.seat, neutral=card.face)
        return self.ask("hire", self.seat, self.answers, then=self.answered, public=True)

    def answers(self, game: Heroes, seat: int) -> list[Pick]:
        card = game.players[seat].offer[0].face
        return [pick("hire", card)] * can_pay_for_unit(game, seat, game.pack.units[card].recruit) + [DECLINE]

    def answered(self, game: Heroes, choice: Pick) -> Flow:
        card = game.players[self.seat].offer.pop()
        if choice is DECLINE:
            adventure_of(game).neutrals[game.pack.units[card.face].tier].discard.append(card)
            game.emit("neutral_refused", "H-40", seat=self.seat, neutral=card.face)
            return None
        realm_of(game, self.seat).hired.append(card)
        return self.do(recruit(game, self.seat, card.face))
