"""Chapter III: each Legend, from its tile to Pegasus (S-191, S-193, S-194, S-241)."""

from tablee.games.euthia.companion.void.notebook import VoidLedger, draw_cards
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.scenarios.void.legends import is_guarded
from tablee.games.euthia.scenarios.void.team import for_team
from tablee.kit.companion import Button, Field, Item, Row, Talk, text

UNUSED, HIDDEN, GUARDED, OPEN, CARRIED, CLOSED = STEPS = (
    "",
    "hidden",
    "guarded",
    "open",
    "carried",
    "closed",
)


def needed(game: VoidLedger) -> int:
    return for_team(game, game.pack.void.legends)


def in_play(game: VoidLedger) -> list[str]:
    return [key for key, step in game.legends.items() if step != UNUSED]


def is_met(game: VoidLedger) -> bool:
    return list(game.legends.values()).count(CLOSED) >= needed(game)


def draw_button(game: VoidLedger) -> list[Button]:
    if len(in_play(game)) >= needed(game):
        return []
    return [Button(text("keep.void.legends.draw"), draw_legends, icon=icon("sign", "legend"))]


def draw_legends(game: VoidLedger, talk: Talk) -> None:
    names = {key: text(f"legend.{key}") for key in game.legends}
    drawn = draw_cards(game, talk, "legends", names, needed(game), "S-191")
    game.legends = {key: (step or HIDDEN) if key in drawn else UNUSED for key, step in game.legends.items()}
    game.emit("keep.void.legends.drawn", "S-191", legends=tuple(drawn))


def advance(game: VoidLedger, talk: Talk, legend: str, step: str) -> None:
    """From that step to the next."""
    now = STEPS[STEPS.index(step) + 1]
    revealed = 1 + sum(each not in (UNUSED, HIDDEN) for each in game.legends.values())
    if now == GUARDED and not is_guarded(game, revealed):
        now = OPEN
        game.emit("keep.void.legend.unguarded", "S-193")
    game.legends[legend] = now
    game.emit(f"keep.void.legend.now.{now}", "S-193" if now == GUARDED else "S-194")


def close_legend(game: VoidLedger, talk: Talk, legend: str) -> None:
    """The steps before need not have been entered."""
    if game.legends[legend] == GUARDED:
        talk.doubt(text("keep.void.legend.still_guarded"), "S-193")
    advance(game, talk, legend, CARRIED)


def items(game: VoidLedger) -> list[Item]:
    return [_row(game, legend) for legend in in_play(game)]


def fields(game: VoidLedger) -> list[Item]:
    steps = {step: text(f"keep.void.legend.step.{step or 'unused'}") for step in STEPS}
    return [Field(text(f"legend.{key}"), game.legends, key, options=steps) for key in game.legends]


def _row(game: VoidLedger, legend: str) -> Row:
    step, buttons = game.legends[legend], []
    if step not in (CARRIED, CLOSED):
        short = text(f"keep.void.legend.from.{step}")
        label = text("keep.void.legend.entry", legend=legend, step=step)
        buttons.append(Button(label, advance, (legend, step), short=short))
    if step != CLOSED:
        label, short = (
            text("keep.void.legend.entry", legend=legend, step=CARRIED),
            text("keep.void.legend.from.carried"),
        )
        buttons.append(Button(label, close_legend, (legend,), short=short, tone="good"))
    return Row(
        text(f"legend.{legend}"),
        subtitle=text(f"keep.void.legend.step.{step}"),
        icon=icon("legend", legend, game.pack),
        state="done" if step == CLOSED else "",
        buttons=buttons,
    )
