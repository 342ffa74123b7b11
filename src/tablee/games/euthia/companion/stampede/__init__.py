"""The upkeep of Stampede (S-34 to S-47)."""

from tablee.games.euthia.companion.keeper import ScenarioKeeper
from tablee.games.euthia.companion.setup import piles
from tablee.games.euthia.companion.stampede.behemoth import behemoth_block, prompt_move
from tablee.games.euthia.companion.stampede.colonies import colonies_block
from tablee.games.euthia.companion.stampede.notebook import ColonyNotes, StampedeLedger
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.scenarios.stampede import colony_scores
from tablee.games.euthia.scenarios.stampede.behemoth import BEHEMOTH, LEVEL_ROUNDS
from tablee.kit.companion import Block, Button, Field, Remark, Talk, Text, text


def next_turn(game: StampedeLedger, talk: Talk, _round: int, turn: int) -> None:
    game.turn = turn
    if not game.behemoth_appeared:
        game.emit("keep.turn.began", "S-36")
    prompt_move(game, talk)


class StampedeKeeper(ScenarioKeeper[StampedeLedger]):
    notebook = StampedeLedger
    is_timed = True

    def begin(self, game: StampedeLedger) -> None:
        super().begin(game)
        game.colonies = {number: ColonyNotes([0] * (game.players + 1)) for number in game.pack.colonies}

    def is_met(self, game: StampedeLedger) -> bool:
        return all(map(game.is_saved, game.colonies))

    def guessed_tiles(self, game: StampedeLedger) -> dict[str, tuple[int, ...]]:
        return {"encounter": (1, 3, 4, 5) if game.players <= 2 else (1, 3, 5)}

    def components(self, game: StampedeLedger) -> list[Remark]:
        dummy = Remark(text("keep.stampede.setup.dummy"), "S-46", icon=icon("hex", "hero-token"))
        return [
            Remark(
                text("keep.stampede.setup.colonies", n=len(game.colonies)),
                "S-34",
                icon=icon("site", "colony"),
            ),
            Remark(text("keep.stampede.setup.trample"), "S-37", icon=icon("figure", BEHEMOTH)),
            *piles("compass"),
            Remark(
                text("keep.stampede.setup.track", rounds=LEVEL_ROUNDS), "S-37", icon=icon("sign", "round")
            ),
            *[dummy] * game.is_solo,
        ]

    def status(self, game: StampedeLedger) -> Text:
        if game.ended or game.is_solo or not game.round:
            return super().status(game)
        return text(
            "keep.status.turn", round=game.round, last=game.last_round, turn=game.turn, turns=game.players
        )

    def blocks(self, game: StampedeLedger, seat: int | None) -> list[Block]:
        return [behemoth_block(game), colonies_block(game)]

    def corrections(self, game: StampedeLedger) -> list[Field]:
        dummy, unsaved = text("keep.stampede.dummy_ranks"), text("keep.stampede.unsaved_count")
        turn = Field(text("keep.turn"), game, "turn", least=1, most=game.players, rule="E-16")
        return [
            Field(dummy, game, "dummy_takes_rank", rule="S-46", step=Remark(dummy, "S-46", ours=True))
            if game.is_solo
            else turn,
            Field(text("keep.behemoth.is_out"), game, "behemoth_appeared"),
            Field(
                unsaved, game, "unsaved_colonies_score", rule="S-47", step=Remark(unsaved, "S-47", ours=True)
            ),
        ]

    def next_buttons(self, game: StampedeLedger) -> list[Button]:
        if not game.round or game.turn >= game.players:
            return [*super().next_buttons(game)]
        turn = game.turn + 1
        label = text("keep.turn.next", turn=turn, turns=game.players)
        return [Button(label, next_turn, (game.round, turn), icon=icon("do", "next"))]

    def calendar(self, game: StampedeLedger) -> list[tuple[int, Text]]:
        return [
            (number, text("keep.behemoth.date", level=level)) for level, number in enumerate(LEVEL_ROUNDS, 1)
        ]

    def reminders(self, game: StampedeLedger) -> list[Remark]:
        return [
            Remark(text("keep.stampede.barred"), "S-41", icon=icon("figure", BEHEMOTH)),
            Remark(text("keep.stampede.protect"), "S-42", icon=icon("site", "colony")),
            Remark(text("keep.stampede.feed"), "S-43", icon=icon("site", "colony")),
            Remark(text("keep.stampede.carcass"), "S-25", icon=icon("hex", "carcass")),
            Remark(text("keep.stampede.portal"), "S-44", icon=icon("site", "portal")),
        ]

    def start_round(self, game: StampedeLedger, talk: Talk) -> None:
        game.turn = 1
        prompt_move(game, talk)

    def before_scoring(self, game: StampedeLedger, talk: Talk) -> None:
        if game.unsaved_colonies_score and any(
            not each.saved and any(each.tokens) for each in game.revealed().values()
        ):
            game.emit("keep.stampede.unsaved_count", "S-47", ours=1)

    def tallies(self, game: StampedeLedger, seat: int) -> dict[str, int]:
        return colony_scores(
            [each for each in game.revealed().values() if each.saved or game.unsaved_colonies_score], seat
        )
