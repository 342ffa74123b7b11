"""A game's scene, with what only the table knows: who has resigned, and whose seat a bot is playing."""

from msgspec.structs import replace

from tablee.engine.decisions import Outcome
from tablee.engine.match import View
from tablee.games import box_of
from tablee.kit.scene import Result, Scene
from tablee.kit.words import Language, Words
from tablee.server.tables.listing import table_words
from tablee.server.tables.position import Position
from tablee.server.tables.resigning import RESIGNATION


def view_for(position: Position, seat: int | None) -> View:
    """A person whose seat a bot plays still sees its cards, but is asked nothing."""
    view = position.match.view(seat)
    is_stood_in_for = seat is not None and position.record.seats[seat].bot
    return replace(view, decision=None, step=None) if is_stood_in_for else view


def scene_of(position: Position, view: View, words: Words) -> Scene:
    draw = box_of(position.match.scenario).scene
    if view.outcome and view.outcome.ending == RESIGNATION:
        # A game knows only its own endings, so it is drawn as if play went on.
        scene = _at_rest(draw(replace(view, outcome=None, waiting_for=(0,)), words))
        result = _result(position, view.outcome, words.language)
        return replace(scene, prompt=result.headline, prompt_rule="", result=result)
    scene = draw(view, words)
    if scene.result and (resigned := position.record.resigned):
        remark = table_words(position.record, words.language)(
            "result.barred", seats=resigned, n=len(resigned)
        )
        return replace(scene, result=replace(scene.result, text=f"{scene.result.text} {remark}"))
    return scene


def _at_rest(scene: Scene) -> Scene:
    """Without what was under way, or was yet to come."""
    panels = tuple(replace(panel, state="") for panel in scene.panels)
    country = scene.country and replace(scene.country, encounter=None)
    return replace(
        scene, panels=panels, country=country, focus=None, outlook=None, clash=None, duel=None, shop=None
    )


def _result(position: Position, outcome: Outcome, language: Language) -> Result:
    words, resigned = table_words(position.record, language), position.record.resigned
    is_scored = any(outcome.scores)
    text = "result.barred" if is_scored else "result.resigned"
    return Result(
        headline=words(
            "result.won" if outcome.winners else "result.given_up",
            seats=outcome.winners,
            n=len(outcome.winners),
        ),
        text=words(text, seats=resigned, n=len(resigned)) if resigned else "",
        score_label=words("result.score") if is_scored else "",
    )
