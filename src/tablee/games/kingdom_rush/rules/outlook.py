"""What phases 3 and 4 would do if phase 2 ended now. The real rules run, on a copy."""

from tablee.engine.events import Event
from tablee.engine.rehearsal import rehearse, understudy
from tablee.engine.secrecy import EVERYONE, Card
from tablee.engine.steps import Flow
from tablee.games.kingdom_rush.pack import Pack
from tablee.games.kingdom_rush.rules.advance import Advance
from tablee.games.kingdom_rush.rules.decks import faces_by_back, has_action_deck
from tablee.games.kingdom_rush.rules.destruction import DestroyTrays
from tablee.games.kingdom_rush.rules.kingdom import Peril
from tablee.games.kingdom_rush.state import Kingdom


def outlook(game: Kingdom) -> tuple[Kingdom, list[Event]]:
    """The position after phase 4, and the events on the way. It works on a view, and reads no hidden card.

    Each face-down card is taken to be the first of its kind in the pack, so a boss steps; but Lilith's is
    taken to be her Gift, which changes nothing on the map. Each question gets its first answer.
    """
    copy = understudy(game)
    copy.decks = {
        back: [_stand_in(game.pack, card.pool) for card in pile] or [_stand_in(game.pack, back)]
        for back, pile in game.decks.items()
    }
    for back in (tray.boss for tray in game.trays if has_action_deck(game.pack, tray.boss)):
        copy.decks[back] = [_stand_in(game.pack, back)]
    copy.aside = [_stand_in(game.pack, card.pool) for card in game.aside]
    return copy, rehearse(copy, Onslaught())


def _stand_in(pack: Pack, back: str) -> Card:
    faces = faces_by_back(pack)[back]
    gifts = [id for id, action in pack.escort_actions.items() if action.effect == "gift" and id in faces]
    return Card((gifts or faces)[0], back, back, EVERYONE)


class Onslaught(Peril):
    def start(self, game: Kingdom) -> Flow:
        return self.do(DestroyTrays(), Advance())
