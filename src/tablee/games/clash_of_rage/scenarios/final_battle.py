"""15. The Final Battle: every figure is on the map, and the last side standing wins."""

from collections.abc import Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.board import BUILDINGS, Territory
from tablee.games.clash_of_rage.choices import Group, groups
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.control import add_units, controller, holdings, reserve, units_on_map
from tablee.games.clash_of_rage.rules.profiles import profile_of
from tablee.games.clash_of_rage.scenarios.vasconis import Eliminate, ReinforceElves
from tablee.games.clash_of_rage.state import ELVES, Combat, Realm, SideId
from tablee.games.clash_of_rage.troops import TYPES, Troops
from tablee.kit.picks import Pick, pick

COURT: Troops = (2, 2, 2, 1)
LEAST_ON_A_BUILDING = 3


def last_standing(standing: Sequence[SideId], elf_seat: int | None) -> int | None:
    """The seat that wins, once only one side has units."""
    if len(standing) != 1:
        return None
    return elf_seat if standing[0] == ELVES else standing[0]


class FinalBattle(Chapter):
    key, rule, limit_rule = "15", "C-76", "C-80"
    scoring, ending = None, "last_standing"
    has_bastions = allows_retreat = elves_improve = elves_yield_crystals = False

    def prepare(self, game: Realm) -> None:
        add_units(game, ELVES, game.board.hub, COURT)
        game.sealed = [game.legendaries.pop() for _ in TYPES]

    def deploy(self, game: Realm) -> Sequence[Step]:
        return [Deploy(seat) for seat in game.order]

    def closed(self, game: Realm) -> Sequence[Territory]:
        return [game.board.hub]

    def must_leave(self, game: Realm, side: SideId) -> Territory:
        return game.board.hub

    def gives_units(self, game: Realm) -> bool:
        return game.turn <= game.pack.figures.last_reinforcements

    def before_reinforcements(self, game: Realm) -> Sequence[Step]:
        return [ReinforceElves()] if game.is_played(ELVES) and self.gives_units(game) else []

    def after_combat(self, game: Realm, combat: Combat) -> Sequence[Step]:
        sides = combat.attacker.side, combat.defender.side
        return [Eliminate(side) for side in sides if not game.sides[side].armies]

    def sudden_winner(self, game: Realm) -> int | None:
        return last_standing([side for side in game.side_ids if game.sides[side].armies], game.elf_seat)

    def score(self, game: Realm, seat: int) -> int:
        side = game.side_of(seat)
        return profile_of(game, side).health(units_on_map(game, side))

    def winner_at_limit(self, game: Realm) -> int:
        def standing(seat: int) -> tuple[int, int]:
            return self.score(game, seat), len(holdings(game, game.side_of(seat), *BUILDINGS))

        return max(game.order if game.elf_seat is None else [game.elf_seat, *game.order], key=standing)


class Deploy(Step):
    seat: int
    buildings: list[Territory] = []
    """Those still to fill."""

    def start(self, game: Realm) -> Flow:
        return self.ask("tile", self.seat, self.tiles, then=self.claim, public=True)

    def tiles(self, game: Realm, seat: int) -> list[Pick]:
        """Each is named by its centre."""
        free = [tile for tile in game.board.tiles if all(controller(game, at) is None for at in tile)]
        return [pick("tile", tile[0]) for tile in free]

    def claim(self, game: Realm, choice: Pick) -> Flow:
        board = game.board
        tile = board.tiles[board.tile_of[choice.name]]
        self.buildings = [at for ground in BUILDINGS for at in tile if board.ground[at] == ground]
        return self._go_on()

    def _go_on(self) -> Flow:
        return (
            self.ask("deploy", self.seat, self.groups, then=self.place, public=True)
            if self.buildings
            else None
        )

    def bounds(self, game: Realm) -> tuple[int, int]:
        """The least and the most units for the next building."""
        later = len(self.buildings) - 1
        most = sum(reserve(game, self.seat)) - LEAST_ON_A_BUILDING * later
        return LEAST_ON_A_BUILDING if later else most, most

    def groups(self, game: Realm, seat: int) -> Sequence[Group]:
        return groups(reserve(game, seat), *self.bounds(game))

    def place(self, game: Realm, choice: Group) -> Flow:
        at = self.buildings.pop(0)
        add_units(game, self.seat, at, choice.troops)
        game.emit("reinforced", "C-75", side=self.seat, at=at, troops=choice.troops, chapter=game.chapter)
        return self._go_on()
