"""The builder's pages, and the lobby's summary of an army."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from tablee.games.homm3.army.army import NO_HERO, Army
from tablee.games.homm3.army.checks import MOST, PILES, lists_of
from tablee.games.homm3.army.form.controls import Controls
from tablee.games.homm3.army.form.drafts import level_of
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.pack import TIERS, Pack
from tablee.games.homm3.rules.morale import WITHOUT_MORALE
from tablee.kit.forms import Control, FormGroup, FormPage
from tablee.kit.scene import Face
from tablee.kit.words import Words

_KINDS = ("statistic", "specialty", "ability", "spell", "artifact")
_SIGNS = {"hero": "level", "units": "army", "rest": "gold"}


def page_of(field: str) -> str:
    if field in ("hero", "faction", "level"):
        return "hero"
    return field if field in ("units", *PILES) else "rest"


class Pages:
    def __init__(self, pack: Pack, words: Words, army: Army, morale_decks: bool) -> None:
        self.pack, self.words, self.army, self.morale_decks = pack, words, army, morale_decks
        self.controls = Controls(pack, words, army)
        self.lists = lists_of(army)
        self.owned = [id for pile in PILES for id in self.lists[pile]]

    def all(self) -> tuple[FormPage, ...]:
        piles = ("deck", "hand", "discard") if self.army.hero != NO_HERO or self.owned else ()
        return (
            self._page("hero", self._hero()),
            replace(self._page("units", self._units()), count=len(self.lists["units"]), searchable=True),
            *map(self._pile_page, piles),
            self._page("rest", self._rest()),
        )

    def summary(self) -> Face:
        army, words = self.army, self.words
        parts = [words("army.summary.units", n=len(self.lists["units"]))]
        if army.deck is not None:
            parts.append(words("army.summary.cards", n=len(self.owned)))
        if army.gold:
            parts.append(words("army.summary.gold", n=army.gold))
        if army.hero == NO_HERO:
            title, picture = (
                words("army.summary.no_hero", faction=army.faction),
                icon("faction", army.faction, self.pack),
            )
        else:
            title, picture = (
                words("army.summary.hero", hero=army.hero, level=army.level),
                icon("hero", army.hero, self.pack),
            )
        return Face(title, picture, army.faction, " · ".join(parts))

    def _page(self, id: str, groups: Iterable[FormGroup]) -> FormPage:
        shown = tuple(group for group in groups if group.controls)
        return FormPage(id, self.words(f"army.page.{id}"), icon("sign", _SIGNS.get(id, id)), shown)

    def _group(self, key: str, controls: Iterable[Control], **args: object) -> FormGroup:
        """A group may have a label, a line of help, both or neither."""
        label, help = (
            self.words(each, **args) if each in self.words else ""
            for each in (f"army.group.{key}", f"army.help.{key}")
        )
        return FormGroup(label, tuple(controls), help)

    def _hero(self) -> Iterator[FormGroup]:
        levels = [str(level) for level in self.pack.classic]
        yield self._group("level", [self.controls.choice("level", level_of(self.army) - 1, levels)])
        yield self._group("heroes", self.controls.heroes())
        yield self._group("leaderless", self.controls.leaderless())

    def _units(self) -> Iterator[FormGroup]:
        neutrals = {tier: self.controls.neutrals(tier) for tier in TIERS}
        yield self._group("faction", self.controls.faction_units(), faction=self.army.faction)
        yield self._group("hired", (each for tier in TIERS for each in neutrals[tier] if each.value))
        for tier, controls in neutrals.items():
            yield self._group("neutrals", (each for each in controls if not each.value), tier=tier)

    def _pile_page(self, pile: str) -> FormPage:
        is_listed = getattr(self.army, pile) is not None
        groups = []
        if pile != "discard":
            steps = [self.words(f"army.{pile}.drawn"), self.words(f"army.{pile}.listed")]
            choice = self.controls.choice(pile, int(is_listed), steps)
            groups.append(self._group(f"{pile}.{'listed' if is_listed else 'drawn'}", [choice]))
        has_cards = is_listed or pile == "hand"
        page = self._page(pile, (*groups, *(self._cards(pile) if has_cards else ())))
        return replace(page, count=len(self.lists[pile]) if is_listed else None, searchable=has_cards)

    def _cards(self, pile: str) -> Iterator[FormGroup]:
        """The likeliest cards come first."""
        first = {*self.lists[pile], *self.lists["deck"]}
        yield self._group(f"{pile}.own", self.controls.cards(pile, first))
        others = {
            id: card
            for id, card in self.pack.cards.items()
            if id not in first and card.hero in ("", self.army.hero) and card.level <= level_of(self.army)
        }
        for kind in _KINDS:
            yield self._group(
                kind, self.controls.cards(pile, (id for id in others if others[id].kind == kind))
            )

    def _rest(self) -> Iterator[FormGroup]:
        army, controls = self.army, self.controls
        numbers = [controls.number("gold", army.gold, MOST["gold"])]
        allowance = 0 if army.hero == NO_HERO else self.pack.levels.expert_uses[level_of(army) - 1]
        if allowance or army.expert_uses:
            uses = allowance if army.expert_uses is None else army.expert_uses
            numbers.append(controls.number("expert", uses, allowance))
        yield self._group("numbers", numbers)
        yield from self._morale()
        yield self._group("buildings", controls.buildings())
        most_cubes = max((self.pack.buildings[id].most_cubes for id in army.buildings), default=0)
        if most_cubes or army.cubes:
            yield self._group("cubes", [controls.number("cubes", army.cubes, most_cubes)])

    def _morale(self) -> Iterator[FormGroup]:
        has_morale = self.army.faction != WITHOUT_MORALE
        if self.army.morale_token or (has_morale and not self.morale_decks):
            steps = [self.words(f"army.word.{word}") for word in ("negative", "none", "positive")]
            yield self._group("token", [self.controls.choice("morale", self.army.morale_token + 1, steps)])
        for polarity in ("positive", "negative"):
            cards = self.controls.morale_cards(polarity)
            yield self._group(
                polarity, (each for each in cards if each.value or (has_morale and self.morale_decks))
            )
