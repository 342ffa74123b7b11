"""Skirmish: ready-made armies, a drafted deck and one battle (H-73 to H-75, H-89)."""

from collections.abc import Mapping

from tablee.engine.errors import TableeError
from tablee.engine.scenario import Option
from tablee.engine.steps import Flow, Step
from tablee.games.homm3.pack import SkirmishLength, builtin_pack
from tablee.games.homm3.rules.combat import Combat
from tablee.games.homm3.rules.deck import draw, shuffle_deck
from tablee.games.homm3.rules.deployment import Deploy, deploy_in_formation
from tablee.games.homm3.rules.draft import Draft
from tablee.games.homm3.rules.heroes import (
    ChooseHero,
    expert_allowance,
    hand_limit,
    hero_of,
    heroes_left,
    make_decks,
    roll_for_first_player,
    take_hero,
)
from tablee.games.homm3.rules.mode import Mode
from tablee.games.homm3.rules.morale import make_morale_decks
from tablee.games.homm3.rules.obstacles import PlaceObstacles, lay_out, scatter
from tablee.games.homm3.state import SEATS, Heroes, Player, Unit
from tablee.kit.piles import new_pile

ANY_HERO = "any"
CARDS_PER_ROUND = 2


class Skirmish(Mode):
    id = "homm3/skirmish"
    players = (2,)

    def offer_options(self, players: int) -> dict[str, Option]:
        heroes = Option((ANY_HERO, *builtin_pack().heroes), ANY_HERO)
        return {
            "length": Option(tuple(builtin_pack().skirmishes), "medium"),
            "setup": Option(("quick", "full"), "quick"),
            "hero_1": heroes,
            "hero_2": heroes,
            "obstacles": Option(("standard", "preset", "random"), "standard"),
            "fire_wall": Option(("on", "off"), "on"),
        }

    def begin(self, players: int, options: Mapping[str, str]) -> tuple[Heroes, Step]:
        heroes = (options["hero_1"], options["hero_2"])
        factions = [builtin_pack().heroes[hero].faction for hero in heroes if hero != ANY_HERO]
        if len(set(factions)) < len(factions):
            raise TableeError(
                f"{heroes[0].title()} and {heroes[1].title()} both lead the {factions[0].title()}, "
                "but the two factions must differ. Choose another hero."
            )
        root = PlaySkirmish(
            options["length"],
            options["setup"] == "quick",
            heroes,
            options["obstacles"],
            options["fire_wall"] == "on",
        )
        return Heroes([Player() for _ in SEATS]), root

    def after_combat_round(self, game: Heroes) -> None:
        for seat in SEATS:
            draw(game, seat, CARDS_PER_ROUND, "H-89")
            player = game.players[seat]
            if player.expert_uses < expert_allowance(game, seat):
                player.expert_uses += 1
                game.emit("expert_regained", "H-89", seat=seat)


class PlaySkirmish(Step):
    length: str
    quick: bool
    """The table makes the set-up choices."""
    heroes: tuple[str, str]
    obstacles: str
    fire_wall: bool

    def start(self, game: Heroes) -> Flow:
        undecided = [seat for seat in SEATS if self.heroes[seat] == ANY_HERO]
        for seat in SEATS:
            if seat not in undecided:
                take_hero(game, seat, self.heroes[seat])
        if not self.quick:
            return self.do(*map(ChooseHero, undecided), then=self.build_decks)
        for seat in undecided:
            take_hero(game, seat, game.chance.pick(heroes_left(game)))
        return self.build_decks(game)

    def build_decks(self, game: Heroes) -> Flow:
        make_decks(game, ("core", "rampart") if self.fire_wall else ("core",))
        make_morale_decks(game)
        length = game.pack.skirmishes[self.length]
        for seat in SEATS:
            _muster(game, seat, length)
        roll_for_first_player(game)
        drafts = []
        for seat in (game.first_player, 1 - game.first_player):
            spells = length.spells[hero_of(game, seat).kind]
            drafts += [
                Draft(seat, "ability", length.abilities.draw, length.abilities.keep, self.quick),
                Draft(seat, "artifact", length.artifacts.draw, length.artifacts.keep, self.quick),
                Draft(seat, "spell", spells, spells, self.quick),
            ]
        return self.do(*drafts, then=self.place_obstacles)

    def place_obstacles(self, game: Heroes) -> Flow:
        for seat in SEATS:
            shuffle_deck(game, seat)
            draw(game, seat, hand_limit(game, seat), "H-75")
        if self.obstacles == "random":
            scatter(game)
        elif self.obstacles == "preset" or self.quick:
            lay_out(game, "quick_start")
        else:
            return self.do(PlaceObstacles(game.first_player), then=self.deploy)
        return self.deploy(game)

    def deploy(self, game: Heroes) -> Flow:
        if not self.quick:
            return self.do(Deploy(game.first_player), Combat())
        deploy_in_formation(game)
        return self.do(Combat())


def _muster(game: Heroes, seat: int, length: SkirmishLength) -> None:
    """The hero's level, further specialties and units."""
    player, hero = game.players[seat], hero_of(game, seat)
    player.level = length.level
    player.expert_uses = expert_allowance(game, seat)
    further = [card for card in hero.specialties[1:] if game.pack.cards[card].level in length.specialties]
    player.deck += new_pile(f"hero {seat}", further)
    for id, card in game.pack.units.items():
        if card.faction == hero.faction and card.tier in length.tiers:
            game.units.append(Unit(len(game.units), seat, id, length.side))
