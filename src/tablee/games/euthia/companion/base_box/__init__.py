"""The base box's scenarios, which the table does not play: the Fellowship's side of each (S-206 to S-217)."""

from tablee.engine.scenario import Option
from tablee.games.euthia.companion.base_box.notebook import (
    BaseBoxLedger,
    announce,
    difficulties,
    read_table,
    standing,
)
from tablee.games.euthia.companion.successes import is_counted
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.pack.fellowship import Feat
from tablee.games.euthia.rules.fellowship.successes import LEVELS, TEAMS, conditions
from tablee.games.euthia.rules.mode import RULESET
from tablee.kit.companion import (
    Block,
    Button,
    Field,
    Item,
    Keeper,
    Page,
    Remark,
    Section,
    Sheet,
    Tab,
    Talk,
    text,
)

REMINDERS = {
    "hunt": {},
    "imminent_threat": dict.fromkeys(("deaths", "final_battle", "reserves", "healing"), "S-208"),
    "overlords_request": {},
    "summoning_the_faer": {},
    "heart_of_the_abyss": {},
    "devastation_incarnate": {},
    "dissolving_the_faer": dict.fromkeys(("no_tally", "faer_power"), "S-214"),
    "defending_the_settlements": {"special_attacks": "S-215"},
    "threat_of_mirrezil": dict.fromkeys(("warding", "invoking"), "S-216"),
    "banishing_of_brasath": {"legends": "S-217"},
}
"""For each scenario that a Fellowship may play (S-209), its special rules."""
UNPLAYED = {"dissonance": "Dissonance", "dismissal_of_the_elementals": "Dismissal of the Elementals"}
TALLIES: dict[Feat, str] = {
    "kills2": icon("hex", "monster2"),
    "overlord_quests": icon("sign", "encounter"),
    "events_warded": icon("token", "defence"),
    "quests": icon("sign", "quest"),
}


class BaseBoxKeeper(Keeper[BaseBoxLedger]):
    notebook = BaseBoxLedger

    def __init__(self) -> None:
        self.id, self.players, self.ruleset = f"{RULESET.id}/base", TEAMS, RULESET

    def offer_options(self, players: int) -> dict[str, Option]:
        played = tuple(map(_value, REMINDERS))
        withheld = {
            _value(page): f"{name} has no Fellowship mode (S-209)." for page, name in UNPLAYED.items()
        }
        return {"scenario": Option(played, played[0], withheld)}

    def begin(self, game: BaseBoxLedger) -> None:
        game.page = game.options["scenario"].replace("-", "_")
        counts: dict[Feat, int] = {"round": 1, "difficulty": 0, **dict.fromkeys(TALLIES, 0)}
        game.counts = {feat: n for feat, n in counts.items() if is_counted(game.table, feat)}
        game.deeds = {deed: False for deed in ("goal", "unscathed") if is_counted(game.table, deed)}

    def sheet(self, game: BaseBoxLedger) -> Sheet:
        steps = [Remark(text("keep.base.setup"), "S-205", icon=icon("sign", "game"))]
        facts: dict[str, object] = {"mode": "fellowship"}
        if game.table.quests_shown:
            shown = facts["quests_shown"] = len(game.names) + game.table.quests_shown
            steps.append(Remark(text("keep.base.quests_shown", n=shown), game.rule, icon=TALLIES["quests"]))
        sections = [Section(text("keep.setup.game"), [*steps, *_caveats(game)])]
        if team := standing(game):
            sections.append(Section(text("keep.team.levels"), team.levels()))
        if team and not team.ours:
            facts["levels"] = {
                level: {
                    each.feat: each.needed for each in conditions(team.table, team.players, level, team.feats)
                }
                for level in LEVELS
            }
        if reminders := _reminders(game):
            sections.append(Section(text("keep.reminders"), reminders))
        return Sheet(sections, facts)

    def page(self, game: BaseBoxLedger, seat: int | None) -> Page:
        team, picture = standing(game), icon("sign", "fellowship")
        items = [*_caveats(game), *(team.lines() if team else ()), *_fields(game)]
        blocks = [Block(text(f"option.scenario.{_value(game.page)}"), items, icon=picture)]
        if reminders := _reminders(game):
            blocks.append(Block(text("keep.reminders"), reminders, icon=icon("sign", "warning")))
        if not team:
            read = Button(text("keep.base.read"), read_table, icon=icon("sign", "tome"))
            return Page(text("keep.team"), [Tab(text("keep.tab.play"), picture, blocks)], next=[read])
        tab = Tab(text("keep.tab.play"), picture, [*blocks, team.levels_block()])
        return Page(text("keep.team") if team.ours else team.headline(), [tab], next=_buttons(game))


def count(game: BaseBoxLedger, talk: Talk, feat: Feat) -> None:
    game.counts[feat] += 1
    announce(game, talk)


def end_round(game: BaseBoxLedger, talk: Talk, _round: int) -> None:
    game.emit("keep.base.round", game.rule, n=game.counts["round"] + 1)
    count(game, talk, "round")


def win(game: BaseBoxLedger, talk: Talk) -> None:
    game.deeds["goal"] = True
    if "difficulty" in game.counts:
        game.counts["difficulty"] = talk.pick(text("keep.base.count.difficulty"), difficulties(), game.rule)
    if "unscathed" in game.deeds:
        game.deeds["unscathed"] = talk.yes(text("keep.base.ask_unscathed"), game.rule)
    announce(game, talk)


def _buttons(game: BaseBoxLedger) -> list[Button]:
    buttons = [
        Button(text(f"keep.base.add.{feat}"), count, (feat,), icon=picture)
        for feat, picture in TALLIES.items()
        if feat in game.counts
    ]
    if game.deeds.get("goal", True):
        return buttons
    if (number := game.counts.get("round")) is not None:
        buttons.append(
            Button(text("keep.round.end", round=number), end_round, (number,), icon=icon("sign", "round"))
        )
    return [*buttons, Button(text(f"keep.base.goal.{game.page}"), win, icon=icon("sign", "goal"))]


def _fields(game: BaseBoxLedger) -> list[Item]:
    counts = [
        Field(
            text(f"keep.base.count.{feat}"),
            game.counts,
            feat,
            rule=game.rule,
            options=difficulties() if feat == "difficulty" else None,
            icon=TALLIES.get(feat, ""),
            then=announce,
        )
        for feat in game.counts
    ]
    labels = {"goal": text(f"keep.base.goal.{game.page}"), "unscathed": text("keep.base.unscathed")}
    return [*counts, *(Field(labels[deed], game.deeds, deed, then=announce) for deed in game.deeds)]


def _reminders(game: BaseBoxLedger) -> list[Remark]:
    return [Remark(text(f"keep.base.rule.{name}"), rule) for name, rule in REMINDERS[game.page].items()]


def _caveats(game: BaseBoxLedger) -> list[Remark]:
    if not (team := standing(game)):
        return [Remark(text("keep.base.unread"), game.rule)]
    return [Remark(text("keep.base.our_levels"), game.rule, ours=True)] if team.ours else []


def _value(page: str) -> str:
    return page.replace("_", "-")
