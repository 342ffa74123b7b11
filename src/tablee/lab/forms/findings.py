"""A report in the reader's words, before it is laid out as text or as a page."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from babel.numbers import format_decimal

from tablee.engine.scenario import short_id
from tablee.games import box_of
from tablee.kit.reference import load_reference
from tablee.kit.words import Language, Words, capital
from tablee.lab.job import Job
from tablee.lab.report import Comparison, Report
from tablee.lab.shares import Change, Share

MOST_CRASHES = 10
"""Listed for a reader. JSON has them all."""


def lab_words(language: Language) -> Words:
    return Words(Path(__file__).parent.parent / "locale", language)


class Row(NamedTuple):
    label: str
    variant: int
    share: Share
    change: Change | None


class Section(NamedTuple):
    title: str
    rows: list[Row]
    even: float | None = None
    """The share that each would have in a fair game."""


class Findings:
    def __init__(self, job: Job, comparison: Comparison, language: Language) -> None:
        self.comparison, self.words = comparison, lab_words(language)
        self._first = comparison.reports[0]
        offerings = [variant.offering() for variant in job.variants]
        self._scenario = offerings[0]
        self._box = box_of(self._scenario)
        self._game_words = [self._box.words(language, pack=each.pack) for each in offerings]
        rules = load_reference(self._box.folder, language).rules
        self.rule_titles = {number: rule.title for number, rule in rules.items()}

    def heading(self) -> str:
        scenario = self._name("scenario", short_id(self._scenario.id))
        return self.words("heading", game=self._name("game", "name"), scenario=scenario)

    def title(self) -> str:
        first, sweep = self._first, self.comparison.sweep
        key = "title.sweep" if sweep else "title"
        return self.words(key, id=first.scenario, n=first.games, seed=first.seed, sweep=sweep)

    def setting(self) -> str:
        first, reports = self._first, self.comparison.reports
        company = self.words("company", n=first.players, bots=", ".join(bot.name for bot in first.bots))
        shared = (each for each in first.options.items() if all(each in r.options.items() for r in reports))
        pack = [f"pack={first.pack}"] if first.pack and self.comparison.sweep != "pack" else []
        return " ".join([company, *pack, *(f"{name}={value}" for name, value in shared)])

    def sections(self) -> list[Section]:
        words, reports = self.words, self.comparison.reports
        crashes = self._rows(words("crashes"), [Share.of(len(r.crashes), r.games) for r in reports])
        if all(self._scenario.is_cooperative(report.options) for report in reports):
            team = self._seat_rows(words("team_wins"), 0) + self._draw_rows(words("team_losses"))
            sections = [Section(words("by.team"), team + crashes), self._factions(None)]
        else:
            even, seats = 1 / self._first.players, range(self._first.players)
            by_seat = [row for n in seats for row in self._seat_rows(words("won_by.seat", seat=n), n)]
            sections = [
                Section(words("by.bot"), list(self._bot_rows()), even),
                Section(words("by.seat"), by_seat, even),
                self._factions(even),
                Section(words("by.rest"), self._draw_rows(words("draws")) + crashes),
            ]
        return [section for section in (*sections, self._endings()) if section.rows]

    def cells(self, row: Row) -> list[str]:
        """The games, the share and its interval; in a sweep, the change too."""
        share = row.share
        games = str(share.count) if share.total == self._first.games else f"{share.count}/{share.total}"
        cells = [
            games,
            self.percent(share.count / share.total),
            " – ".join(map(self.percent, share.interval)),
        ]
        return [*cells, self._change(row.change)] if self.comparison.sweep else cells

    def headings(self) -> list[str]:
        return [self.words(key) for key in ("games", "rate", "interval", "change")][: 3 + self._is_sweep]

    def percent(self, rate: float, pattern: str = "0.0") -> str:
        return self.words("percent", value=format_decimal(rate * 100, pattern, locale=self.words.language))

    def about(self, variant: int, text: str) -> str:
        """In a sweep, a sentence says which value it is about."""
        sweep, value = self.comparison.sweep, self.comparison.values[variant]
        return self.words("valued", sweep=sweep, value=value, text=text) if sweep else text

    def change_note(self) -> str:
        sweep, first = self.comparison.sweep, self.comparison.values[0]
        return self.words("note.change", sweep=sweep, value=first) if sweep else ""

    def length(self, report: Report) -> str:
        assert report.length is not None
        least, median, most = report.length.least, round(report.length.median), report.length.most
        return self.words("length", least=least, median=median, most=most)

    def rules_verdict(self, report: Report) -> str:
        never = len(report.rules.never_fired)
        total = never + len(report.rules.fired)
        return self.words("rules.never" if never else "rules.all", n=never, total=total)

    def rules_apart(self, report: Report) -> str:
        rules = report.rules
        return self.words("rules.apart", unlogged=len(rules.unlogged), elsewhere=len(rules.elsewhere))

    def crashes(self) -> list[str]:
        lines = [
            self.about(variant, self.words("crash", game=crash.game, seed=crash.seed, error=crash.error))
            for variant, report in enumerate(self.comparison.reports)
            for crash in report.crashes
        ]
        more = len(lines) - MOST_CRASHES
        return lines if more <= 0 else [*lines[:MOST_CRASHES], self.words("more", n=more)]

    @property
    def _is_sweep(self) -> bool:
        return bool(self.comparison.sweep)

    def _rows(self, label: str, shares: Sequence[Share | None], changes: Sequence[Change] = ()) -> list[Row]:
        return [
            Row(label, variant, share, changes[variant - 1] if changes and variant else None)
            for variant, share in enumerate(shares)
            if share
        ]

    def _bot_rows(self) -> Iterator[Row]:
        names = [bot.name for bot in self._first.bots]
        for n, name in enumerate(names):
            told_apart = f"{name} ({names[: n + 1].count(name)})" if names.count(name) > 1 else name
            wins = [report.bots[n].wins for report in self.comparison.reports]
            changes = [each.bots[n] for each in self.comparison.differences]
            yield from self._rows(self.words("won_by", name=told_apart), wins, changes)

    def _seat_rows(self, label: str, seat: int) -> list[Row]:
        wins = [report.seats[seat].wins for report in self.comparison.reports]
        return self._rows(label, wins, [each.seats[seat] for each in self.comparison.differences])

    def _draw_rows(self, label: str) -> list[Row]:
        draws = [report.draws for report in self.comparison.reports]
        return self._rows(label, draws, [each.draws for each in self.comparison.differences])

    def _factions(self, even: float | None) -> Section:
        kind = self._box.factions.kind if self._box.factions else "faction"
        wins = [{each.name: each.wins for each in report.factions} for report in self.comparison.reports]
        names = sorted({name for each in wins for name in each})
        rows = [row for n in names for row in self._rows(self._name(kind, n), [each.get(n) for each in wins])]
        return Section(self.words(f"by.{kind}"), rows, even)

    def _endings(self) -> Section:
        games = [{each.name: each.games for each in report.endings} for report in self.comparison.reports]
        never, rows = Share.of(0, self._first.games), []
        for name in dict.fromkeys(name for each in games for name in each):
            rows += self._rows(self._name("outcome", name), [each.get(name, never) for each in games])
        return Section(self.words("by.ending"), rows)

    def _name(self, kind: str, name: str) -> str:
        key = f"{kind}.{name}"
        return next((capital(words(key)) for words in self._game_words if key in words), name)

    def _change(self, change: Change | None) -> str:
        if change is None:
            return ""
        rate, low, high = (
            format_decimal(each * 100, "+0.0;−0.0", locale=self.words.language)
            for each in (change.rate, *change.interval)
        )
        return f"{rate} ({self.words('range', low=low, high=high)})"
