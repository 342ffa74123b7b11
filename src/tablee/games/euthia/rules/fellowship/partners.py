"""Calling a second hero to a combat (E-86)."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.rules.acts import AGREE, REFUSE
from tablee.games.euthia.rules.belongings import meet_familiar
from tablee.games.euthia.rules.land import is_within
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick, pick

ALONE = pick("alone")


def partners_for(game: World, seat: int, place: Hex) -> list[int]:
    """Those who could join that hero in a combat there."""
    ready = [each for each in game.seats if each != seat and "combat" in game.heroes[each].actions]
    reach = game.pack.figures.partner_reach
    return [each for each in ready if is_within(game, place, game.heroes[each].hex, reach)]


class Invite(Step):
    """Gives the fighters, the leader first."""

    seat: int
    is_elite: bool = False
    """The hero has chosen the elite on display, and not the hex's own enemies."""
    asked: list[int] = []

    def start(self, game: World) -> Flow:
        return self.ask("invite", self.seat, self.partners, then=self.invite, public=True)

    def partners(self, game: World, seat: int) -> list[Pick]:
        near = partners_for(game, seat, game.heroes[seat].hex)
        return [*(pick("invite", number=each) for each in near if each not in self.asked), ALONE]

    def invite(self, game: World, choice: Pick) -> Flow:
        if choice.number is None:
            return [self.seat]
        self.asked.append(choice.number)
        game.emit("invited", "E-86", seat=self.seat, mate=choice.number)
        return self.ask("join", choice.number, self.answers, then=self.answer)

    def answers(self, game: World, seat: int) -> list[Pick]:
        return [AGREE, REFUSE]

    def answer(self, game: World, choice: Pick) -> Flow:
        seat, place = self.asked[-1], game.heroes[self.seat].hex
        if choice is REFUSE:
            game.emit("refused", "E-86", seat=seat, mate=self.seat)
            return self.start(game)
        partner = game.heroes[seat]
        game.emit("joined", "E-86", seat=seat, mate=self.seat, origin=partner.hex, hex=place)
        partner.actions.remove("combat")
        partner.hex = place
        meet_familiar(partner)
        return [self.seat, seat]
