"""Playing an Adventure card (H-62, H-69)."""

from collections.abc import Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.pack import Row
from tablee.games.homm3.rules.adventure.fight import AdventureCombat
from tablee.games.homm3.rules.adventure.gains import card_reward
from tablee.games.homm3.rules.adventure.realm import adventure_of, realm_of
from tablee.games.homm3.rules.dice import RollDice
from tablee.games.homm3.state import Heroes
from tablee.kit.piles import faces, kinds


def row_for(rows: Sequence[Row], number: int) -> Row:
    return [row for row in rows if row.least <= number][-1]


def replayable(game: Heroes, card: str) -> list[str]:
    """The discards that this card could be swapped for."""
    top = adventure_of(game).deck.discard[-game.pack.adventures[card].replays :]
    return [face for face in kinds(top) if not game.pack.adventures[face].replays]


class ResolveAdventure(Step):
    """The card is already the last of the seat's played ones."""

    seat: int
    card: str

    def start(self, game: Heroes) -> Flow:
        adventure_of(game).resolving = self.card
        printed = game.pack.adventures[self.card]
        if printed.type == "combat":
            return self.do(AdventureCombat(self.seat))
        if printed.replays:
            if not replayable(game, self.card):
                game.emit("nothing_to_replay", "H-69", seat=self.seat)
                return None
            return self.ask("replay", self.seat, self.discards, then=self.replay, public=True)
        match printed.by:
            case "die":
                return self.do(RollDice(self.seat, "event", wanted=()), then=self.rolled)
            case "level":
                return self.read_row(game, game.players[self.seat].level)
            case "count":
                return self.read_row(game, faces(realm_of(game, self.seat).played).count(self.card))
        return self.do(card_reward(self.seat, printed.reward, self.card)) if printed.reward else None

    def rolled(self, game: Heroes, dice: tuple[int, ...]) -> Flow:
        return self.read_row(game, dice[0])

    def read_row(self, game: Heroes, number: int) -> Flow:
        return self.do(
            card_reward(self.seat, row_for(game.pack.adventures[self.card].rows, number), self.card)
        )

    def discards(self, game: Heroes, seat: int) -> list[Pick]:
        return [pick("take", face) for face in replayable(game, self.card)]

    def replay(self, game: Heroes, choice: Pick) -> Flow:
        discard, played = adventure_of(game).deck.discard, realm_of(game, self.seat).played
        place = max(n for n, card in enumerate(discard) if card.face == choice.name)
        discard[place], played[-1] = played[-1], discard[place]
        game.emit("adventure_replayed", "H-69", seat=self.seat, adventure=choice.name)
        self.card = choice.name
        return self.start(game)

    def leave(self, game: Heroes) -> None:
        adventure_of(game).resolving = ""
