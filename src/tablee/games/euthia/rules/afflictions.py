"""Cursed Ability and Damaged Armour tokens (S-177, S-178). What they do is in `outfit`."""

from msgspec.structs import replace

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.rules.outfit import outfit_of
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick, pick


class Afflict(Step):
    seat: int
    token: str

    def start(self, game: World) -> Flow:
        if not self.hosts(game, self.seat):
            game.emit("affliction_missed", self.rule(), seat=self.seat, token=self.token)
            return None
        return self.ask(self.token, self.seat, self.hosts, then=self.place, public=True)

    def rule(self) -> str:
        return "S-177" if self.token == "curse" else "S-178"

    def hosts(self, game: World, seat: int) -> list[Pick]:
        board, items = game.heroes[seat].board, game.pack.items
        if self.token == "curse":
            keys = [key for key in board.tiles if items[key].kind == "ability" and key not in board.cursed]
        else:
            keys = [key for key in board.worn if "armour" in items[key].tags and key not in board.damaged]
        return [pick("afflict", key) for key in keys]

    def place(self, game: World, choice: Pick) -> None:
        hero = game.heroes[self.seat]
        if self.token == "curse":
            hero.board = replace(hero.board, cursed=(*hero.board.cursed, choice.name))
        else:
            hero.board = replace(hero.board, damaged=(*hero.board.damaged, choice.name))
        hero.health = min(hero.health, outfit_of(game.pack, hero).max_health)
        game.emit("afflicted", self.rule(), seat=self.seat, token=self.token, item=choice.name)
