"""Acid tokens (S-22)."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.rules.decks import discard, draw
from tablee.games.euthia.rules.health import hurt
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick, pick


def queue_acid(game: World) -> None:
    if token := draw(game, "acid"):
        game.acid.append(token)
        game.emit("acid_queued", "S-22", round=game.round + 1)


def spit_acid(game: World) -> list[Step]:
    return [AcidFalls() for _ in game.acid]


class AcidFalls(Step):
    def start(self, game: World) -> Flow:
        acid = game.pack.acid[discard(game, game.acid.pop(0))]
        game.emit("acid_fell", "S-22", n=acid.wounds, exhausts=int(acid.exhausts))
        for seat in game.order:
            hurt(game, seat, acid.wounds, "acid", "S-22", "scenario")
        return self.do(*map(Corrode, game.order)) if acid.exhausts else None


class Corrode(Step):
    seat: int

    def start(self, game: World) -> Flow:
        if not self.abilities(game, self.seat):
            return None
        return self.ask("corrode", self.seat, self.abilities, then=self.exhaust, public=True)

    def abilities(self, game: World, seat: int) -> list[Pick]:
        hero = game.heroes[seat]
        ready = [key for key in hero.board.tiles if key not in hero.exhausted]
        return [pick("exhaust", key) for key in ready if game.pack.items[key].timing]

    def exhaust(self, game: World, choice: Pick) -> None:
        game.heroes[self.seat].exhausted.append(choice.name)
        game.emit("corroded", "S-22", seat=self.seat, item=choice.name)
