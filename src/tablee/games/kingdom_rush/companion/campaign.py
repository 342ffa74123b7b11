"""The campaign log, and the choice of the next battle (K-56, K-126)."""

from tablee.games.kingdom_rush.companion.notebook import Battle, Chronicle
from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.display.story_faces import unlocks
from tablee.games.kingdom_rush.rules.chapter import Chapter
from tablee.games.kingdom_rush.scenarios import CHAPTERS
from tablee.games.kingdom_rush.scenarios.campaign import RULE, furthest_open, is_record
from tablee.games.kingdom_rush.state import CampaignLog
from tablee.kit.companion import Badge, Block, Button, Field, Row, Tab, Talk, text


def new_log() -> CampaignLog:
    """With a line for every chapter, so that a campaign begun on paper can be copied in."""
    keys = [chapter.key for chapter in CHAPTERS]
    return CampaignLog(dict.fromkeys(keys, ""), dict.fromkeys(keys, 0))


def record(game: Chronicle) -> None:
    log, battle = game.campaign, game.battle
    if log is None:
        return
    log.attempts[battle.chapter] += 1
    if battle.result == "victory" and is_record(game.pack, battle.difficulty, log.best[battle.chapter]):
        log.best[battle.chapter] = battle.difficulty
        game.emit("event.best_recorded", "K-45", chapter=battle.chapter, difficulty=battle.difficulty)


def _is_open(log: CampaignLog, chapter: Chapter) -> bool:
    furthest_won = max((each.number for each in CHAPTERS if log.best[each.key]), default=0)
    return chapter.number <= furthest_open(furthest_won)


def play(game: Chronicle, talk: Talk, key: str) -> None:
    mode = game.scenario.scenario
    if game.battle.is_under_way:
        talk.doubt(text("keep.doubt.under_way"), "")
    if game.campaign and not _is_open(game.campaign, mode.chapter(key)):
        talk.doubt(text("keep.doubt.locked"), RULE)
    answers = {each: text(f"difficulty.{each}") for each in mode.using(game.pack).difficulties()}
    game.battle = Battle(key, talk.pick(text("option.difficulty"), answers, "K-45"))
    game.ticked.clear()
    game.emit("keep.chosen", "K-49", chapter=key, difficulty=game.battle.difficulty)


def next_battles(game: Chronicle) -> list[Button]:
    battle = game.battle
    again = Button(text("keep.play_again"), play, (battle.chapter,), icon=icon("sign", "attempts"))
    following = CHAPTERS[game.rules.number :][:1] if game.campaign and battle.result == "victory" else ()
    return [*map(_play, following), again]


def _play(chapter: Chapter) -> Button:
    return Button(text("keep.play", n=chapter.number), play, (chapter.key,), tone="good")


def campaign_tab(game: Chronicle, log: CampaignLog) -> Tab:
    title = text("keep.campaign.won", n=sum(map(bool, log.best.values())), total=len(CHAPTERS))
    rows = [_row(game, log, chapter) for chapter in CHAPTERS]
    return Tab(text("scenario.campaign"), icon("sign", "victory"), [Block(title, rows)])


def _row(game: Chronicle, log: CampaignLog, chapter: Chapter) -> Row:
    key, best = chapter.key, log.best[chapter.key]
    medals = {"": text("keep.not_won")} | {
        each: text(f"difficulty.{each}") for each in game.pack.difficulties
    }
    play_it = Button(text("keep.play", n=chapter.number), play, (key,), short=text("keep.play.short"))
    is_open = _is_open(log, chapter)
    return Row(
        text(f"scenario.{key}"),
        subtitle=lambda words: " · ".join(
            [
                *([words("keep.won", difficulty=best)] if best else []),
                *unlocks(game.pack, words, chapter.number),
            ]
        ),
        icon=icon("chapter", key) if is_open else icon("sign", "locked"),
        state="now" if key == game.battle.chapter and not game.battle.result else "done" if best else "",
        badges=[
            Badge(text("stat.attempts"), str(n), icon("sign", "attempts")) for n in [log.attempts[key]] if n
        ],
        buttons=[play_it] if is_open else [],
        items=[
            Field(text("stat.best"), log.best, key, options=medals),
            Field(text("stat.attempts"), log.attempts, key),
            *([] if is_open else [play_it]),
        ],
    )
