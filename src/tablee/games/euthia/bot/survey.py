"""The map as one hero finds it: what each hex costs, and what is worth doing there."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from tablee.games.euthia.bot.goals.base import Errand, Goals
from tablee.games.euthia.bot.shopping import Shopper
from tablee.games.euthia.bot.strength import Bout
from tablee.games.euthia.bot.worth import DEATH, REPUTATION, reward_worth
from tablee.games.euthia.hexes import Hex, around, is_abroad
from tablee.games.euthia.rules.combat import is_in_range
from tablee.games.euthia.rules.guards import bounty_of, elite_for, guard_deck
from tablee.games.euthia.rules.land import (
    MINES,
    TREASURES,
    elemental_of,
    is_guarded,
    label_at,
    powers_at,
    rivals_at,
)
from tablee.games.euthia.rules.movement import FIRE_WOUNDS, portals_for, water_healing
from tablee.games.euthia.rules.quests import request_choices
from tablee.games.euthia.rules.rituals import may_perform
from tablee.games.euthia.rules.sites import has_ore_for, may_confront
from tablee.games.euthia.rules.territory import open_positions
from tablee.games.euthia.rules.trade import offer_at
from tablee.games.euthia.state import Ground

_GRAVE_WOUNDS = 2.5
_ORE = {"lake": 4.2, "mountain": 4.2, "cave": 7.5}
_DEEDS = {
    "kills": "fight",
    "kills2": "fight",
    "liberated": "fight",
    "mined": "mine",
    "confronted": "confront",
}


class Entry(NamedTuple):
    healing: int
    wounds: float
    positions: list[Hex]
    is_eventful: bool


class Survey:
    def __init__(self, goals: Goals) -> None:
        self.goals, self.game, self.seat = goals, goals.game, goals.seat
        game = goals.game
        self.land = {
            p: ground
            for p, ground in game.land.items()
            if not is_abroad(p) and not game.rules.is_closed(game, p)
        }
        self.ways = {place: [each for each in around(place) if each in self.land] for place in self.land}
        self.portals = [place for place in portals_for(game, self.seat) if place in self.land]
        self._entries: dict[Hex, Entry] = {}
        self._bouts: dict[tuple[str, int, bool], Bout] = {}
        quest = game.pack.quests[goals.hero.quest[0].face].measure if goals.hero.quest else ""
        self._favoured = _DEEDS.get(quest, "")
        self.errands: dict[Hex, list[Errand]] = defaultdict(list)
        for errand in sorted((*self._site_errands(), *goals.errands()), key=lambda errand: -errand.worth):
            if errand.worth > 0 and errand.hex in self.land:
                self.errands[errand.hex].append(errand)

    def entry(self, place: Hex) -> Entry:
        if place not in self._entries:
            game, powers = self.game, powers_at(self.game, place)
            wounds: float = FIRE_WOUNDS * powers.count("fire")
            wounds += sum(hazard.wounds for hazard in game.rules.hazards(game, place, powers))
            is_grave = place in game.cemeteries
            healing, positions = water_healing(game, place, powers), open_positions(game, place)
            self._entries[place] = Entry(healing, wounds + _GRAVE_WOUNDS * is_grave, positions, is_grave)
        return self._entries[place]

    def fight(self, place: Hex, health: float) -> tuple[float, Bout]:
        """The worth of fighting its guard, and the odds."""
        ground = self.land[place]
        key = guard_deck(ground), round(health), bool(ground.trampled)
        if key not in self._bouts:
            self._bouts[key] = self.goals.prowess.against_deck(key[0], key[1], halved=key[2])
        level, bout = ground.monster, self._bouts[key]
        reward = (1 + REPUTATION) * (2, 4, 7)[level - 1] * is_in_range(self.game, self.seat, level)
        return self._gamble(bout, reward + self._spoils(place, ground)), bout

    def elite(self, place: Hex, health: float) -> tuple[float, Bout]:
        ground, pack = self.game.land[place], self.game.pack
        bout = self.goals.prowess.against(pack.enemies[elite_for(self.game, ground)], health)
        bounty = pack.prizes[bounty_of(self.game, ground.printed)].effects
        reward = reward_worth(bounty) * is_in_range(self.game, self.seat, ground.printed)
        return self._gamble(bout, reward + self._spoils(place, ground)), bout

    def _spoils(self, place: Hex, ground: Ground) -> float:
        return (
            reward_worth(ground.loot) + self.goals.kill_worth(place, ground) + 2 * (self._favoured == "fight")
        )

    def _gamble(self, bout: Bout, prize: float) -> float:
        return bout.chance * prize - (1 - bout.chance) * DEATH - 0.15 * bout.wounds

    def _site_errands(self) -> Iterator[Errand]:
        hero, appraiser, posts = self.goals.hero, self.goals.appraiser, {}
        room = min(
            1.0,
            0.3
            + 0.35 * (self.goals.prowess.outfit.sacks - sum(appraiser.item(key, 0) > 2 for key in hero.sack)),
        )
        ore = {
            site: room * max(worth, appraiser.need("resource")) + 2 * (self._favoured == "mine")
            for site, worth in _ORE.items()
        }
        for place, ground in self.land.items():
            opened = replace(ground, monster=0) if is_guarded(ground) else ground
            if (
                ground.printed
                and not ground.monster
                and not ground.corrupted
                and elite_for(self.game, ground)
            ):
                worth, bout = self.elite(place, hero.health)
                yield Errand(
                    f"elite{ground.printed}", place, worth, "elite", "combat", bout.wounds, is_risky=True
                )
            if not ground.site:
                continue
            if ground.site in MINES:
                toll = len(rivals_at(ground, self.seat))
                if has_ore_for(opened, self.seat) and toll <= hero.gold:
                    yield Errand(f"mine{place}", place, ore[ground.site] - toll, "mine", "mining")
            elif ground.site in TREASURES and not ground.emptied:
                yield Errand(place, place, (2.6 + REPUTATION) * TREASURES[ground.site], "discover")
            elif offer := offer_at(opened):
                posts[place] = offer
            elif may_confront(ground, self.seat):
                yield from self._confrontation(place, elemental_of(ground))
            elif ground.site == "encounter":
                for choice in request_choices(self.game, self.seat, "oblige", label_at(self.game, place)):
                    yield Errand(choice.name, place, appraiser.bargain(choice.name) + 2, choice.id)
            elif may_perform(self.game, self.seat, place):
                yield Errand(place, place, 4 - appraiser.card("silver"), "ritual")
            if elemental_of(ground) == "corrupted" and self.game.setup.purification and not ground.monster:
                for choice in request_choices(self.game, self.seat, "purify", "purification"):
                    yield Errand(
                        "purify", place, appraiser.bargain(choice.name) + 2 * ground.corrupted, choice.id
                    )
        visits = Shopper(self.goals).visit_worth(list(dict.fromkeys(posts.values()))) if posts else {}
        yield from (Errand("trade", place, visits[offer], "trade", "trade") for place, offer in posts.items())

    def _confrontation(self, place: Hex, elemental: str) -> Iterator[Errand]:
        sections = self.game.pack.elementals[elemental]
        wounds = {"fire": 2, "corrupted": 3}.get(elemental, 0)
        if self.goals.hero.health > 2 * wounds:
            worth = sum(reward_worth(section.effects) for section in sections) / len(sections)
            worth += 0.5 * self.goals.appraiser.need(f"{elemental}_essence") + 2 * (
                self._favoured == "confront"
            )
            yield Errand(place, place, worth, "confront", wounds=wounds / 2)
