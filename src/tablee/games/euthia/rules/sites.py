"""Mining, treasure and confronting elementals (E-27 to E-30, E-41)."""

from tablee.engine.steps import Flow
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.pack.base import MINES
from tablee.games.euthia.rules.actions import has_action, spend_action
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.deeds import note_deed
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.land import (
    TREASURES,
    alter,
    elemental_of,
    has_token,
    is_open,
    pay_toll,
    place_token,
    toll_at,
)
from tablee.games.euthia.rules.outfit import knows
from tablee.games.euthia.rules.rolls import HeroRoll, report
from tablee.games.euthia.rules.uses import FAMILIAR
from tablee.games.euthia.state import Ground, Roll, Token, World
from tablee.kit.picks import pick

MINE = pick("mine")
DISCOVER = pick("discover")
CONFRONT = pick("confront")


def has_ore_for(ground: Ground, seat: int) -> bool:
    if ground.site not in MINES or ground.emptied or not is_open(ground):
        return False
    return has_token(ground, seat, "blank") or not has_token(ground, seat, "interaction")


def may_mine(game: World, seat: int, ground: Ground) -> bool:
    can_pay = has_ore_for(ground, seat) and game.heroes[seat].gold >= toll_at(game, ground, seat)
    return can_pay and has_action(game, seat, "mining")


def may_discover(ground: Ground) -> bool:
    return ground.site in TREASURES and not ground.emptied and is_open(ground)


def may_confront(ground: Ground, seat: int) -> bool:
    return bool(elemental_of(ground)) and not (ground.locked or has_token(ground, seat, "interaction"))


class SiteAct(Act):
    """Named for the familiar's hex, if it is done there (E-98)."""

    def place(self, game: World) -> Hex:
        hero = game.heroes[self.seat]
        if self.name:
            hero.exhausted.append(FAMILIAR)
        return self.name or hero.hex


class Mine(SiteAct):
    verb = "mine"

    def start(self, game: World) -> Flow:
        hero, place = game.heroes[self.seat], self.place(game)
        spend_action(game, self.seat, "mining")
        game.emit("mined", "E-27", seat=self.seat, hex=place, site=game.land[place].site)
        pay_toll(game, self.seat, place, "E-28")
        tokens = list(game.land[place].tokens)
        if (blank := Token(self.seat, "blank")) in tokens:
            tokens.remove(blank)
        alter(game, place, tokens=(*tokens, Token(self.seat, "interaction")))
        note_deed(game, self.seat, "mined", f"mined:{game.land[place].site}")
        drawn = game.pack.talents.delver_draws if knows(hero, "deep_delver") else 1
        return self.do(Gain(self.seat, f"resource {game.land[place].site} {drawn}", "E-28"))


class Discover(SiteAct):
    verb = "discover"

    def start(self, game: World) -> Flow:
        place = self.place(game)
        ground = game.land[place]
        level = TREASURES[ground.site]
        alter(game, place, emptied=True)
        if not any(token.kind == "hero" for token in ground.tokens):
            place_token(game, self.seat, place, "hero")
        note_deed(game, self.seat, "treasures", *(f"treasures{n}" for n in range(2, level + 1)))
        game.emit("discovered", "E-30", seat=self.seat, hex=place, level=level)
        fame = game.pack.figures.treasure_reputation[level - 1]
        return self.do(Gain(self.seat, f"rep {fame}, treasure {level}", "E-30"))


class Confront(Act):
    verb = "confront"

    def start(self, game: World) -> Flow:
        hero = game.heroes[self.seat]
        ground = game.land[hero.hex]
        place_token(game, self.seat, hero.hex, "interaction")
        if elemental_of(ground):
            note_deed(game, self.seat, "confronted", f"confronted:{elemental_of(ground)}")
        return self.do(Confrontation(self.seat, elemental_of(ground) or ground.site))


class Confrontation(HeroRoll):
    elemental: str

    def start(self, game: World) -> Flow:
        game.emit("confronted", "E-41", seat=self.seat, elemental=self.elemental)
        return self.begin(game, Roll(self.seat, "confront", self.elemental))

    def limits(self, game: World) -> tuple[int, ...]:
        return tuple(section.least for section in game.pack.elementals[self.elemental][1:])

    def resolve(self, game: World, band: int) -> Flow:
        report(game, "roll_read", "E-41", self.seat, band=band)
        game.rolling = None
        return self.do(
            Gain(self.seat, game.pack.elementals[self.elemental][band].effects, "E-41", "elemental")
        )
