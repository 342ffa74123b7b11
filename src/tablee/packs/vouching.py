"""Has bots try a pack, in a process of its own: there, a game that never ends can be stopped."""

import subprocess

import msgspec

from tablee.children import command_for
from tablee.kit.words import Language
from tablee.packs import stored
from tablee.packs.edition import Edition
from tablee.packs.problems import PackError, Problem, words_in
from tablee.packs.trials import Verdict

MOST_SECONDS = 180


def vouch(edition: Edition, language: Language) -> int:
    """Gives the number of bot games, or raises a PackError. The pack must have no fault."""
    words = words_in(language)
    try:
        child = subprocess.run(
            command_for("tablee.packs.jury", language),
            input=stored.encode(edition),
            capture_output=True,
            timeout=MOST_SECONDS,
            check=True,
        )
        verdict = msgspec.json.decode(child.stdout, type=Verdict)
    except subprocess.TimeoutExpired:
        raise PackError([Problem(words("trial.endless", n=MOST_SECONDS))], language, edition) from None
    except (OSError, subprocess.CalledProcessError, msgspec.DecodeError) as error:
        said = getattr(error, "stderr", b"").decode(errors="replace").strip().rpartition("\n")[2]
        raise PackError([Problem(words("trial.stopped", cause=said or error))], language, edition) from None
    if verdict.problems:
        raise PackError(verdict.problems, language, edition)
    return verdict.games
