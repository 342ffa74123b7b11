"""`tablee simulate`."""

import secrets
import sys
from collections.abc import Generator, Sequence
from contextlib import closing, redirect_stdout
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from rich.progress import Progress

from tablee.cli import FAILED
from tablee.cli.options import Settings, parse_options, parse_sweep
from tablee.cli.output import Screen, words_in
from tablee.engine.errors import TableeError, unknown
from tablee.kit.words import Language, Words
from tablee.lab.checkpoint import Checkpoint
from tablee.lab.forms import FORMS
from tablee.lab.forms.findings import Findings, lab_words
from tablee.lab.planning import plan
from tablee.lab.run import Run

MOST_PATIENCE = 24 * 3600


def simulate(
    scenario: str,
    /,
    *,
    players: int | None = None,
    bots: str = "greedy",
    games: int = 100,
    seed: int | None = None,
    option: Settings = (),
    sweep: Settings = (),
    pack: str | None = None,
    data: Path | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    patience: int = 60,
    output: Annotated[Sequence[Path], Parameter(show_default=False)] = (),
    checkpoint: Path | None = None,
    crashes: Path = Path("tablee-crashes"),
    lang: Language | None = None,
    json: bool = False,
) -> int:
    """Have bots play a scenario many times, and report who wins. If it is interrupted, run it again.

    Args:
        scenario: An id from `tablee list`.
        players: How many seats, instead of the fewest allowed.
        bots: One bot for all seats, or one for each, such as greedy,random. They change seats each game.
            A bot is random, greedy, search, search:200, file.py:Class or module:Class.
        games: How many games to play; in a sweep, for each value.
        seed: The same seed gives the same report. Left out, one is drawn and printed.
        option: A scenario's option, as name=value. May be repeated.
        sweep: An option's values to compare on the same seeds, as name=a,b. Packs too: pack=built-in,mine.
        pack: An installed pack's name, or the path of a pack's file or folder.
        data: The folder in which packs are installed, instead of your user's data folder.
        workers: How many processes play, instead of one for each core. With 0, this one does.
        scheduler: The address of a Dask scheduler, whose workers play instead.
        patience: The seconds that a bot of your own may take over a decision, before the run stops.
        output: A .txt, .json, .csv or .html file to write the report to. May be repeated.
        checkpoint: The file of finished games, which is then kept, for a longer run or another report.
        crashes: The folder that keeps any game that crashes.
        lang: The language of the output, instead of the terminal's.
        json: Print JSON.
    """
    words = lab_words(words_in(lang).language)
    if workers is not None and scheduler is not None:
        raise TableeError("A cluster has workers of its own: give --workers or --scheduler, not both.")
    if workers is not None and workers < 0:
        raise TableeError(f"Use 0 workers or more, not {workers}.")
    if not 1 <= patience <= MOST_PATIENCE:
        raise TableeError(f"Give --patience a number of seconds from 1 to {MOST_PATIENCE}, not {patience}.")
    for path in output:
        _check_output(path)
    names = [name.strip() for name in bots.split(",")]
    drawn = secrets.randbits(32) if seed is None else seed
    # Whatever a bot prints must stay out of the report.
    with redirect_stdout(sys.stderr):
        job = plan(
            scenario,
            players,
            names,
            games,
            drawn,
            parse_options(option),
            *parse_sweep(sweep),
            pack=pack,
            data=data,
        )
    with Checkpoint(job, checkpoint, any_seed=seed is None) as progress:
        run = Run(progress, crashes)
        with redirect_stdout(sys.stderr):
            _play(run, run.play(workers, scheduler, patience), words)
        findings = Findings(progress.job, run.ledger.comparison(), words.language)
        for path in output:
            _write(path, FORMS[path.suffix.lower()](findings))
        if json:
            # As bytes, since JSON is UTF-8 whatever the terminal's encoding.
            sys.stdout.buffer.write(FORMS[".json"](findings).encode())
        else:
            sys.stdout.write(FORMS[".txt"](findings))
        sys.stdout.flush()
        run.finish()
    if run.crashed:
        print(words("kept", n=run.crashed, folder=crashes), file=sys.stderr)
    return FAILED if run.crashed else 0


def _play(run: Run, games: Generator[None, None, None], words: Words) -> None:
    kept = run.checkpoint
    if kept.done:
        print(words("resumed", n=kept.done, file=kept.path), file=sys.stderr)
    try:
        with Progress(console=Screen(stderr=True)) as bar, closing(games):
            task = bar.add_task(words("playing"), total=kept.job.tasks, completed=kept.done)
            for _ in games:
                bar.advance(task)
    except KeyboardInterrupt:
        if kept.done:
            print(words("interrupted", n=kept.done, file=kept.path), file=sys.stderr)
        raise


def _check_output(path: Path) -> None:
    if path.suffix.lower() not in FORMS:
        raise unknown("kind of report", path.suffix, FORMS)
    if path.is_dir() or not path.parent.is_dir():
        raise TableeError(f"Cannot write the report to {path}: name a file in a folder that exists.")


def _write(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8", newline="")
    except OSError as error:
        raise TableeError(
            f"Cannot write the report to {path}: {error.strerror}. "
            "Run again with another --output: no game is played twice."
        ) from None
