"""The draft of Adventure cards (H-60, H-61, H-64)."""

from tablee.engine.secrecy import only
from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.rules.adventure.aside import aside_options, use_aside
from tablee.games.homm3.rules.adventure.decks import ADVENTURE, discard_adventure, draw_adventures, reshuffle
from tablee.games.homm3.rules.adventure.morale import SWAP, morale_plays, play_morale
from tablee.games.homm3.rules.adventure.realm import adventure_of, realm_of
from tablee.games.homm3.rules.deck import DONE
from tablee.games.homm3.state import Heroes
from tablee.kit.piles import kinds, move

CARDS = 3


class DraftAdventures(Step):
    drafter: int
    seat: int
    """Who is picking."""

    def start(self, game: Heroes) -> Flow:
        adventure_of(game).drawn = draw_adventures(game, CARDS, only(self.drafter))
        game.emit("draft_began", "H-60", seat=self.drafter)
        return self.offer(game)

    def offer(self, game: Heroes) -> Flow:
        return self.ask("draft_adventure", self.seat, self.options, then=self.picked)

    def options(self, game: Heroes, seat: int) -> list[Pick]:
        choices = [pick("take", face) for face in kinds(adventure_of(game).drawn)]
        if seat == self.drafter:
            choices += [pick("redraw")] * (realm_of(game, seat).movement > 0)
            choices += [
                pick("redraw", card, n) for card, n, _ in aside_options(game, seat, lambda e: e.movement)
            ]
        return choices + [SWAP] * (SWAP in morale_plays(game, seat))

    def picked(self, game: Heroes, choice: Pick) -> Flow:
        adventure, realm = adventure_of(game), realm_of(game, self.seat)
        if choice is SWAP:
            return self.do(*play_morale(game, self.seat, choice), then=self.offer)
        if choice.verb == "redraw":
            realm.movement += (use_aside(game, self.seat, choice).movement if choice.name else 0) - 1
            return self.do(RedrawAdventures(self.seat), then=self.offer)
        move(adventure.drawn, choice.name, realm.taken)
        game.whisper(self.seat, "adventure_taken", "H-60", seat=self.seat, adventure=choice.name)
        game.tell_others(self.seat, "adventure_taken_unseen", "H-60", seat=self.seat)
        if self.seat == self.drafter:
            self.seat = 1 - self.seat
            adventure.drawn = [game.show(card, only(self.seat)) for card in adventure.drawn]
            return self.offer(game)
        discard_adventure(game, self.seat, adventure.drawn.pop(), "adventure_discarded", "H-60")
        return None


class RedrawAdventures(Step):
    """Any of the cards are shuffled back into the deck, and as many drawn."""

    seat: int
    count: int = 0

    def start(self, game: Heroes) -> Flow:
        return self.ask("redraw", self.seat, self.options, then=self.picked, public=self.count == CARDS)

    def options(self, game: Heroes, seat: int) -> list[Pick]:
        return [pick("put_back", face) for face in kinds(adventure_of(game).drawn)] + [DONE] * (
            self.count > 0
        )

    def picked(self, game: Heroes, choice: Pick) -> Flow:
        adventure = adventure_of(game)
        if choice is not DONE:
            move(adventure.drawn, choice.name, adventure.deck.cards)
            self.count += 1
            return self.start(game)
        reshuffle(game, adventure.deck, ADVENTURE)
        adventure.drawn += draw_adventures(game, self.count, only(self.seat))
        game.emit("redrew", "H-61", seat=self.seat, n=self.count)
        return None
