"""Drawing cards from a shared deck and keeping some (H-8, H-73, H-74)."""

from tablee.engine.secrecy import Pile, only
from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.pack import Effect, HeroCard, SkirmishLength
from tablee.games.homm3.rules.cards.uses import use_of
from tablee.games.homm3.rules.heroes import hero_of, is_foreign
from tablee.games.homm3.state import Heroes
from tablee.kit.piles import faces, kinds, move_all, take


def combat_worth(card: HeroCard) -> int:
    """A rough measure, by which a quick start keeps cards: 0 for one that cannot act in a combat."""

    def worth(effect: Effect) -> int:
        gains = effect.attack + effect.defense + effect.power + effect.heal + effect.draw + effect.morale
        return max(1, gains - effect.discard_cost + 2 * bool(effect.special))

    return max((worth(effect) for effect in card.options if use_of(effect)), default=0)


def skirmish_drafts(game: Heroes, seat: int, length: SkirmishLength, automatic: bool) -> list["Draft"]:
    spells = length.spells[hero_of(game, seat).kind]
    return [
        Draft(seat, "ability", length.abilities.draw, length.abilities.keep, automatic),
        Draft(seat, "artifact", length.artifacts.draw, length.artifacts.keep, automatic),
        Draft(seat, "spell", spells, spells, automatic),
    ]


class Draft(Step):
    seat: int
    kind: str
    draw: int
    keep: int
    automatic: bool
    """The table chooses for the player."""
    owned: int = 0
    """So many of those to keep are in the deck already, which the others must not learn."""

    def start(self, game: Heroes) -> Flow:
        game.players[self.seat].offer += self._draw(game, self.draw - self.owned)
        return self.reject_or_keep(game)

    def reject_or_keep(self, game: Heroes) -> Flow:
        player = game.players[self.seat]
        if (count := len(player.offer) + self.owned) <= self.keep:
            game.tell_others(self.seat, "drafted", "H-73", seat=self.seat, kind=self.kind, n=count)
            if player.offer:
                game.whisper(self.seat, "you_kept", "H-73", seat=self.seat, cards=faces(player.offer))
            move_all(player.offer, player.deck)
            return None
        if not self.automatic:
            return self.ask("draft", self.seat, self.options, then=self.picked)
        choices = self.options(game, self.seat)
        return self.picked(
            game, min(choices, key=lambda c: (c.verb != "replace", combat_worth(game.pack.cards[c.name])))
        )

    def options(self, game: Heroes, seat: int) -> list[Pick]:
        drawn = kinds(game.players[seat].offer)
        foreign = [face for face in drawn if is_foreign(game, seat, face)]
        return [pick("reject", face) for face in drawn] + [pick("replace", face) for face in foreign]

    def picked(self, game: Heroes, choice: Pick) -> Flow:
        offer = game.players[self.seat].offer
        game.decks[self.kind].discard.append(game.show(take(offer, choice.name)))
        if choice.verb == "replace":
            game.emit("replaced", "H-8", seat=self.seat, card=choice.name)
            offer += self._draw(game, 1)
        else:
            game.emit("rejected", "H-74", seat=self.seat, card=choice.name)
        return self.reject_or_keep(game)

    def _draw(self, game: Heroes, count: int) -> Pile:
        deck = game.decks[self.kind].cards
        return [game.show(deck.pop(), only(self.seat)) for _ in range(min(count, len(deck)))]
