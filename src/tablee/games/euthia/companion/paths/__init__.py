"""The upkeep of Dreadful Paths' four adventures (S-155 to S-180)."""

from collections.abc import Sequence
from dataclasses import replace

from tablee.games.euthia.companion import rounds
from tablee.games.euthia.companion.keeper import ScenarioKeeper
from tablee.games.euthia.companion.paths import afflictions, checklist, journey, placements, quests
from tablee.games.euthia.companion.paths.notebook import PathsLedger
from tablee.games.euthia.companion.setup import piles
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import NUMERALS
from tablee.games.euthia.pack.paths import JOURNEY_LEVELS
from tablee.games.euthia.scenarios.paths import DreadfulPaths
from tablee.games.euthia.scenarios.paths.bosses import FINAL_BOSS, MINI_BOSS
from tablee.games.euthia.scenarios.paths.journey import medal
from tablee.kit.companion import Block, Button, Field, Item, Page, Remark, Talk, Text, quoted, text

COMPONENTS = {
    "journey": ("S-244", "sign", "journey"),
    "boss_clues": ("S-176", "figure", "final_boss"),
    "rewards": ("S-180", "sign", "loot"),
    "tokens": ("S-170", "figure", "runestone"),
    "monster_tokens": ("S-173", "figure", "mini_boss"),
    "hero_tiles": ("S-156", "slot", "hero"),
}
REMINDERS = {
    "pickup": "S-160",
    "tiles": "S-180",
    "training": "S-180",
    "offer": "S-180",
    "armour": "S-180",
    "monster_tokens": "S-173",
    "curse": "S-177",
    "dent": "S-178",
}
CLUES_LEVEL = 4


class PathsKeeper(ScenarioKeeper[PathsLedger]):
    notebook = PathsLedger

    def begin(self, game: PathsLedger) -> None:
        super().begin(game)
        rules = self.rules(game)
        assert isinstance(rules, DreadfulPaths)
        game.adventure = rules.adventure

    def is_met(self, game: PathsLedger) -> bool:
        return game.done.get(FINAL_BOSS, False)

    def is_over(self, game: PathsLedger) -> bool:
        return self.is_met(game) or bool(game.failure)

    def goal(self, game: PathsLedger) -> Text:
        return text("goal.paths.text", boss=game.task("boss").enemy, last=game.last_round)

    def status(self, game: PathsLedger) -> Text:
        if game.ended or not game.round:
            return super().status(game)
        return text("keep.paths.status", round=game.round, last=game.last_round, level=NUMERALS[game.level])

    def own_facts(self, game: PathsLedger) -> dict[str, object]:
        return {
            "adventure": game.adventure,
            "boss": game.task("boss").enemy,
            "mini_boss": game.task(MINI_BOSS).enemy,
            "clue_sites": game.task("clues").sites,
            "success_bonus": journey.boss_reward(game),
            "medals": game.pack.paths.medals,
        }

    def tile_notes(self, game: PathsLedger) -> Sequence[Remark]:
        return [Remark(text("keep.paths.setup.two_piles"), "S-157", icon=icon("figure", "stone_head"))]

    def components(self, game: PathsLedger) -> Sequence[Remark]:
        own = [
            Remark(
                text(f"keep.paths.setup.{name}", adventure=game.adventure), rule, icon=icon(table, picture)
            )
            for name, (rule, table, picture) in COMPONENTS.items()
        ]
        return [Remark(text("keep.paths.setup.mode"), "S-155"), *own, *piles("compass", "sites")]

    def page(self, game: PathsLedger, seat: int | None) -> Page:
        page = super().page(game, seat)
        return replace(page, alerts=[journey.verdict(game)]) if game.ended or game.failure else page

    def blocks(self, game: PathsLedger, seat: int | None) -> Sequence[Block]:
        cards: list[Item] = [*checklist.rows(game)]
        if not game.placed.get(journey.LANDMARKS):
            label, picture = text("keep.paths.landmarks"), icon("figure", "stone_head")
            cards.append(Button(label, placements.place_landmarks, icon=picture))
        return [
            Block(
                text("banner.journey_revealed", numeral=NUMERALS[game.level]),
                cards,
                icon=icon("sign", "journey"),
            ),
            afflictions.block(game, folded=game.level < CLUES_LEVEL),
        ]

    def next_buttons(self, game: PathsLedger) -> Sequence[Button]:
        buttons: Sequence[Button] = ()
        if not all(quests.is_read(game, card) for card in quests.ordinary_cards(game)):
            buttons = [Button(text("keep.paths.read"), journey.read_cards, icon=icon("sign", "journey"))]
        elif journey.may_advance(game):
            label = text("keep.paths.reveal", level=NUMERALS[game.level + 1])
            buttons = [Button(label, journey.reveal_level, (game.level + 1,), icon=icon("sign", "journey"))]
        elif row := checklist.special_row(game):
            buttons = row.buttons
        return [rounds.round_button(game), *buttons]

    def alerts(self, game: PathsLedger) -> Sequence[Remark]:
        due = [
            Remark(
                text("keep.paths.deadline", round=last, what=quoted(what)),
                rule,
                icon=icon("sign", "deadline"),
                tone="bad" if game.round >= last else "plain",
            )
            for last, what, rule in journey.deadlines(game)
        ]
        if game.round in game.pack.paths.medals.values():
            closing = text("keep.paths.medal.closing", medal=medal(game.pack.paths, game.round))
            due.append(Remark(closing, "S-155", icon=icon("sign", "medal")))
        return [*due, *afflictions.alerts(game)]

    def calendar(self, game: PathsLedger) -> Sequence[tuple[int, Text]]:
        medals = [
            (last, text("keep.paths.medal.date", medal=name)) for name, last in game.pack.paths.medals.items()
        ]
        return [*medals, *((last, what) for last, what, _ in journey.deadlines(game))]

    def reminders(self, game: PathsLedger) -> Sequence[Remark]:
        return [Remark(text(f"keep.paths.rule.{name}"), rule) for name, rule in REMINDERS.items()]

    def end_round(self, game: PathsLedger, talk: Talk) -> None:
        for last, what, rule in journey.deadlines(game):
            if game.round >= last and not game.failure:
                talk.tell(text("keep.paths.deadline.ends", what=quoted(what)), rule)
                game.failure = "late"
                game.emit("keep.paths.failure.late", rule)

    def tallies(self, game: PathsLedger, seat: int) -> dict[str, int]:
        return {"success": journey.boss_reward(game) * self.is_met(game)}

    def corrections(self, game: PathsLedger) -> Sequence[Field]:
        levels = {level: text("banner.journey_revealed", numeral=NUMERALS[level]) for level in JOURNEY_LEVELS}
        failures = {name: text(f"keep.paths.lost.{name or 'no'}") for name in ("", "late", "fell")}
        return [
            Field(text("keep.paths.level"), game, "level", options=levels, then=journey.join_level),
            Field(
                text("keep.paths.since"), game, "revealed_in", least=1, most=max(game.round, 1), rule="S-159"
            ),
            Field(text("keep.paths.landmarks.out"), game.placed, journey.LANDMARKS, missing=False),
            Field(text("keep.paths.lost"), game, "failure", options=failures),
        ]
