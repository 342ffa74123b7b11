"""The Journey cards that lie face up, as rows whose buttons are what can be done next (S-159)."""

from tablee.games.euthia.companion.paths import clues, journey, placements, quests
from tablee.games.euthia.companion.paths.notebook import PathsLedger
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.scenarios.paths.bosses import FINAL_BOSS, MINI_BOSS
from tablee.games.euthia.scenarios.paths.clues import search_bonus
from tablee.games.euthia.scenarios.paths.landmarks import GHOST, STONE_HEAD
from tablee.kit.companion import Badge, Button, Field, Item, Remark, Row, Text, quoted, text
from tablee.kit.words import signed

DONE = text("keep.paths.done")


def rows(game: PathsLedger) -> list[Row]:
    ordinary = [
        _quest(game, card, part, quest)
        for card in quests.ordinary_cards(game)
        for part, quest in quests.quests_of(game, card).items()
    ]
    return [*ordinary, *filter(None, [special_row(game)])]


def special_row(game: PathsLedger) -> Row | None:
    rows = {STONE_HEAD: _runestones, MINI_BOSS: _mini_boss, GHOST: _clues, FINAL_BOSS: _boss}
    return rows[last](game) if (last := journey.LAST_PARTS.get(game.level)) else None


def _row(
    game: PathsLedger, part: str, title: Text, about: Text, picture: str, buttons: list[Button], *items: Item
) -> Row:
    is_done = game.done.get(part, False)
    return Row(
        title,
        subtitle=about,
        icon=picture,
        state="done" if is_done else "",
        badges=_badges(game, part),
        buttons=[] if is_done else buttons,
        items=[*items, Field(DONE, game.done, part, missing=False)],
    )


def _badges(game: PathsLedger, part: str) -> list[Badge]:
    if part == STONE_HEAD:
        return [
            Badge(
                text("keep.paths.runestone.count"), f"{game.runestones_done}/{game.task('runestones').least}"
            )
        ]
    if part != GHOST:
        return []
    return [
        Badge(
            text("keep.paths.clues.leads"), f"{game.leads}/{game.task('clues').least}", icon("sign", "clue")
        ),
        Badge(text("keep.paths.clues.bonus"), signed(search_bonus(game.clues)), icon("sign", "dice")),
    ]


def _quest(game: PathsLedger, card: str, part: str, quest: str) -> Row:
    name, title = quests.card_name(card), text(f"keep.paths.quest.{quest}")
    if quest == quests.OTHER:
        name, title = text("keep.paths.quest.as_shown"), name
    label = text("keep.paths.accomplish", quest=quoted(title))
    button = Button(label, journey.accomplish, (card, part), short=DONE, tone="good")
    detail = Remark(text(f"keep.paths.quest.{quest}.text"), quests.rule_of(quest))
    return _row(game, part, title, name, icon("sign", "quest"), [button], detail)


def _runestones(game: PathsLedger) -> Row:
    picture, needed = icon("figure", "runestone"), game.task("runestones").least
    if game.runestones_done >= needed:
        button = _visit(STONE_HEAD)
    elif game.placed.get(journey.RUNESTONE):
        button = Button(
            text("keep.paths.runestone.complete"), placements.complete_runestone, (game.runestones_done + 1,)
        )
    else:
        button = Button(text("keep.paths.runestone.place"), placements.place_runestone)
    return _row(
        game,
        STONE_HEAD,
        text("keep.paths.runestones"),
        text("keep.paths.runestones.goal", n=needed),
        picture,
        [button],
        Remark(text("keep.paths.runestones.text"), "S-170"),
        Field(text("keep.paths.runestone.count"), game, "runestones_done", most=needed, rule="S-170"),
        _on_map(game, journey.RUNESTONE),
    )


def _mini_boss(game: PathsLedger) -> Row:
    task, is_out = game.task(MINI_BOSS), game.placed.get(MINI_BOSS)
    # The booklet shows the Troll's tokens and card, and no other's.
    strength = text("keep.paths.mini_boss.tokens")
    if task.enemy == "troll":
        troll, tokens = game.pack.enemies[task.enemy], task.tokens
        sums = {"health": troll.health + tokens.health, "chaos": troll.chaos + tokens.chaos}
        strength = text("keep.paths.mini_boss.troll", wounds=tokens.wounds, cards=tokens.goldcard, **sums)
    slay = Button(text("keep.paths.mini_boss.slay"), journey.slay_mini_boss, tone="good")
    return _row(
        game,
        MINI_BOSS,
        text("keep.paths.mini_boss", enemy=task.enemy),
        strength if is_out else journey.mini_boss_condition(game),
        icon("enemy", task.enemy, game.pack),
        [slay if is_out else Button(text("keep.paths.mini_boss.place"), placements.place_mini_boss)],
        Remark(text("keep.paths.mini_boss.text"), "S-172"),
        _on_map(game, MINI_BOSS),
    )


def _clues(game: PathsLedger) -> Row:
    task = game.task("clues")
    search = Button(text("keep.paths.clues.search"), clues.search, icon=icon("do", "search"))
    return _row(
        game,
        GHOST,
        text("keep.paths.clues"),
        text("keep.paths.clues.sites", sites=task.sites),
        icon("sign", "clue"),
        [_visit(GHOST) if game.leads >= task.least else search],
        Remark(text("keep.paths.clues.text"), "S-174"),
        Field(text("keep.paths.clues.leads"), game, "leads", most=task.least, rule="S-176"),
        _clue_tokens(game),
    )


def _boss(game: PathsLedger) -> Row:
    enemy = game.task("boss").enemy
    fight = [
        Button(text("keep.paths.boss.slay"), journey.slay_boss, tone="good"),
        Button(text("keep.paths.boss.fall"), journey.fall_to_boss, tone="bad"),
    ]
    return _row(
        game,
        FINAL_BOSS,
        text(f"enemy.{enemy}"),
        text("figure.final_boss"),
        icon("enemy", enemy, game.pack),
        fight if game.placed.get(FINAL_BOSS) else [Button(text("keep.paths.locate"), clues.locate_boss)],
        Remark(text("keep.paths.boss.text"), "S-179"),
        _clue_tokens(game),
        _on_map(game, FINAL_BOSS),
    )


def _visit(landmark: str) -> Button:
    return Button(text(f"keep.paths.visit.{landmark}"), journey.visit, (landmark,), tone="good")


def _on_map(game: PathsLedger, piece: str) -> Field:
    return Field(text("keep.paths.on_map"), game.placed, piece, missing=False)


def _clue_tokens(game: PathsLedger) -> Field:
    return Field(text("keep.paths.clues.tokens"), game, "clues", rule="S-175")
