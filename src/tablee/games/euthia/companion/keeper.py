"""The upkeep of any scenario. Each one's keeper overrides the points at which it differs."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TypeVar

from tablee.engine.scenario import short_id
from tablee.games.euthia.companion import aids, rounds, scoring
from tablee.games.euthia.companion.ledger import Ledger
from tablee.games.euthia.companion.setup import sheet_of
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.pack.fellowship import Feat
from tablee.games.euthia.rules.mode import Mode
from tablee.games.euthia.rules.special import SpecialRules, common_feats
from tablee.kit.companion import Block, Button, Field, Keeper, Page, Remark, Sheet, Tab, Talk, Text, text

L = TypeVar("L", bound=Ledger)


class ScenarioKeeper(Keeper[L]):
    scenario: Mode
    either_fixed_set = False
    """The booklet does not say whose Fixed tiles to use."""
    is_timed = False
    """The booklet's playing time for it is legible."""
    uses_compass = True
    uses_site_tokens = False

    def rules(self, game: L) -> SpecialRules:
        """The table's, for their constants."""
        return self.scenario.book[game.page]

    def begin(self, game: L) -> None:
        name, book = short_id(self.id), self.scenario.book
        game.page = name if name in book else next(iter(book))
        game.heroes, game.standard_scores, game.gold = (
            [""] * game.players,
            [0] * game.players,
            [0] * game.players,
        )

    def sheet(self, game: L) -> Sheet:
        return sheet_of(game)

    def page(self, game: L, seat: int | None) -> Page:
        play = [*self.blocks(game, seat), *rounds.blocks(game)]
        tabs = [
            Tab(text("keep.tab.play"), icon("sign", "round"), play),
            Tab(text("keep.tab.aids"), icon("sign", "compass"), aids.blocks(game)),
            Tab(text("keep.tab.score"), icon("hex", "score"), scoring.blocks(game)),
        ]
        if game.ended:
            return Page(
                self.status(game), tabs, next=scoring.next_buttons(game), alerts=scoring.verdict(game)
            )
        alerts = [*self.alerts(game), *rounds.alerts(game)]
        return Page(self.status(game), tabs, next=self.next_buttons(game), alerts=alerts)

    @abstractmethod
    def is_met(self, game: L) -> bool: ...

    @abstractmethod
    def blocks(self, game: L, seat: int | None) -> Sequence[Block]:
        """Its part of the main tab."""

    def components(self, game: L) -> Sequence[Remark]:
        """Its own steps of the set-up."""
        return ()

    def reminders(self, game: L) -> Sequence[Remark]:
        """Its special rules that are easily forgotten."""
        return ()

    def goal(self, game: L) -> Text:
        return text(f"keep.goal.{game.page}", last=game.last_round)

    def status(self, game: L) -> Text:
        return rounds.status(game)

    def start_tile(self, game: L) -> str:
        return game.setup.start

    def extra_tiles(self, game: L) -> dict[str, list[int]]:
        """Of kinds that its set-up does not count, for chapters I to V."""
        return {}

    def guessed_tiles(self, game: L) -> dict[str, tuple[int, ...]]:
        """The chapters of each kind whose count is our reading of a damaged table."""
        return {}

    def own_facts(self, game: L) -> dict[str, object]:
        """Of its sheet."""
        return {}

    def tile_notes(self, game: L) -> Sequence[Remark]:
        """Steps that follow the building of the stack."""
        return ()

    def calendar(self, game: L) -> Sequence[tuple[int, Text]]:
        """What happens in which round."""
        return ()

    def corrections(self, game: L) -> Sequence[Field]:
        """What its own blocks do not let the players change."""
        return ()

    def alerts(self, game: L) -> Sequence[Remark]:
        return ()

    def next_buttons(self, game: L) -> Sequence[Button]:
        return [rounds.round_button(game)]

    def deaths(self, game: L) -> Sequence[Remark]:
        """Its own causes of death, each with the procedure that applies."""
        return ()

    def start_round(self, game: L, talk: Talk) -> None:
        """After the base game's steps and the acid."""

    def end_round(self, game: L, talk: Talk) -> None:
        """Before the end is checked."""

    def is_over(self, game: L) -> bool:
        """As a round ends."""
        return self.is_met(game)

    def may_close(self, game: L) -> bool:
        """Whether the team may choose to stop, as a round ends."""
        return False

    def before_scoring(self, game: L, talk: Talk) -> None:
        """Ask for what `tallies` still lacks."""

    def tallies(self, game: L, seat: int) -> dict[str, int]:
        """Its points in the final scoring, each named by the message `tally.<key>`."""
        return {}

    def feats(self, game: L) -> dict[Feat, int]:
        """What a Fellowship has to show for its success level (S-205)."""
        return common_feats(self.is_met(game), game.quests, game.difficulty)
