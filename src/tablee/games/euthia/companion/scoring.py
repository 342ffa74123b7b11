"""Final scoring: each hero's standard score, and what the scenario adds to it (S-32, E-1, E-78)."""

from collections.abc import Iterable

from tablee.games.euthia.companion import fellowship
from tablee.games.euthia.companion.heroes import hero_row
from tablee.games.euthia.companion.ledger import Ledger
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.rules.scoring import leaders
from tablee.kit.companion import Amount, Badge, Block, Button, Field, Grid, Item, Remark, Talk, Text, text


def tallies(game: Ledger, seat: int) -> dict[str, int]:
    """Beyond the standard score, were the game to end now."""
    keeper, bonus = game.scenario, game.setup.bonus
    return ({"success": bonus * keeper.is_met(game)} if bonus else {}) | keeper.tallies(game, seat)


def totals(game: Ledger) -> list[int]:
    return [game.standard_scores[seat] + sum(tallies(game, seat).values()) for seat in game.seats]


def tied(game: Ledger) -> tuple[int, ...]:
    """Those with the best total."""
    return leaders(totals(game), [0] * game.players)


def next_buttons(game: Ledger) -> list[Button]:
    return [] if game.scored else [_button()]


def _button() -> Button:
    return Button(text("keep.score"), score, icon=icon("hex", "score"))


def score(game: Ledger, talk: Talk) -> None:
    game.scenario.before_scoring(game, talk)
    talk.note(text("keep.score.how"), "E-78")
    game.standard_scores = list(
        talk.numbers(text("keep.score.ask"), _amounts(game.standard_scores, game.seats, -99), "E-78").values()
    )
    game.ended = game.scored = True
    for seat, total in enumerate(totals(game)):
        added = total - game.standard_scores[seat]
        game.emit(
            "keep.score.total", "S-32", seat=seat, standard=game.standard_scores[seat], added=added, n=total
        )
    if game.has_rivals and len(tied(game)) > 1:
        talk.note(text("keep.score.tie_break"), "E-78", ours=True)
        for seat, gold in talk.numbers(
            text("keep.score.gold"), _amounts(game.gold, tied(game), 0), "E-78"
        ).items():
            game.gold[seat] = gold
    if game.is_fellowship:
        fellowship.ask_feats(game, talk)
    for line in verdict(game):
        assert isinstance(line.text, Text)
        game.say(line.text, line.rule, ours=line.ours)


def _amounts(starts: list[int], seats: Iterable[int], least: int) -> dict[int, Amount]:
    return {seat: Amount(text("companion.seat", seat=seat), starts[seat], least) for seat in seats}


def verdict(game: Ledger) -> list[Remark]:
    is_met = game.scenario.is_met(game)
    ending = text("keep.ended.met" if is_met else "keep.ended.missed", round=game.round)
    lines = [Remark(ending, "S-32", icon=icon("sign", "goal"), tone="good" if is_met else "bad")]
    if game.scored and game.is_fellowship:
        return [fellowship.standing(game).verdict()]
    if not game.scored or game.is_solo:
        return lines
    best, winners = tied(game), leaders(totals(game), game.gold)
    won = [
        Remark(
            text("keep.score.won", seats=winners, n=len(winners)),
            "E-1",
            icon=icon("hex", "score"),
            tone="good",
        )
    ]
    if len(best) == 1:
        return won
    return [
        Remark(text("keep.score.tied", seats=best), "E-1", icon=icon("hex", "score")),
        Remark(text("keep.score.won_on_gold", seats=winners, n=len(winners)), "E-78", ours=True),
    ]


def blocks(game: Ledger) -> list[Block]:
    rows: list[Item] = [_row(game, seat, total) for seat, total in enumerate(totals(game))]
    scored = Field(text("keep.score.done"), game, "scored")
    team = fellowship.blocks(game) if game.is_fellowship else []
    return [
        *team,
        Block(text("keep.score"), [*rows, _button()], icon=icon("hex", "score")),
        Block(text("keep.score.corrections"), [scored], folded=True),
    ]


def _row(game: Ledger, seat: int, total: int) -> Item:
    lines = [(text(f"tally.{key}"), str(n)) for key, n in tallies(game, seat).items()]
    items: list[Item] = [
        Field(text("keep.score.standard"), game.standard_scores, seat, least=None, rule="E-78")
    ]
    if lines:
        items.append(Grid((text("keep.score.added"), text("result.score")), lines))
    if game.has_rivals:
        items.append(Field(text("keep.score.gold.field"), game.gold, seat, icon=icon("sign", "gold")))
    badge = Badge(
        text("keep.score.sum" if game.scored else "keep.score.so_far"), str(total), icon("sign", "reputation")
    )
    return hero_row(game, seat, badges=[badge], items=items)
