"""The parts of a Journey card's quest, in plain words."""

from collections.abc import Iterator

from tablee.games.euthia.display.faces.enemies import tokens_text
from tablee.games.euthia.display.wording import cost_text
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.pack.base import HOLDINGS, NO_TOKENS
from tablee.games.euthia.pack.paths import CLUE_BONUS, Task
from tablee.games.euthia.rules.deeds import FULL_ARMOUR
from tablee.games.euthia.scenarios.paths.quests import TRIAL_LEVEL
from tablee.kit.memory import remembered
from tablee.kit.words import Words, capital

_FULL_ATTIRE = FULL_ARMOUR + len(("amulet", "ring"))


@remembered
def task_text(pack: Pack, words: Words, task: Task) -> str:
    """One line, with no full stop."""
    places = words.one_of([words(f"at.{site or 'plain'}") for site in task.sites])
    match task.kind:
        case "achieve":
            return _measures_text(pack, words, task)
        case "deliver":
            return words("task.deliver", cost=cost_text(pack, words, task.cost), places=places)
        case "mini_boss" if task.measure:
            return words("task.mini_boss", condition=_measures_text(pack, words, task), enemy=task.enemy)
        case "mini_boss" | "boss":
            return words("task.boss", enemy=task.enemy)
    return words(f"task.{task.kind}", n=task.least, places=places, level=TRIAL_LEVEL)


def task_details(words: Words, task: Task) -> Iterator[str]:
    """The sentences that follow its line on the card."""
    if task.kind == "mini_boss" and task.tokens != NO_TOKENS:
        yield capital(words("task.boosted", enemy=task.enemy, tokens=tokens_text(words, task.tokens)))
    if task.kind == "trial" and task.tokens.health:
        yield words("task.trial.boosted", tokens=words("boost.health", n=task.tokens.health))
    if (key := f"task.more.{task.kind}") in words:
        yield words(key, target=task.target, bonus=CLUE_BONUS)
    if "goldcard" in task.cost or task.measure == "goldcards":
        yield words("task.goldcards")
    if task.kind == "boss":
        yield words("figure.final_boss.text")


def counts_deeds(task: Task) -> bool:
    return any(measure and measure not in HOLDINGS for measure in task.measure.split(" / "))


def _measures_text(pack: Pack, words: Words, task: Task) -> str:
    texts = [_measure_text(pack, words, each, task.least) for each in task.measure.split(" / ")]
    text = capital(words.one_of([each[0].lower() + each[1:].removesuffix(".") for each in texts]))
    if counts_deeds(task) and task.span != "card":
        text = words(f"task.span.{task.span}", deeds=text)
    return words("task.added", deeds=text) if len(texts) > 1 and task.least > 1 else text


def _measure_text(pack: Pack, words: Words, measure: str, n: int) -> str:
    match measure.split(":"):
        case ["mined", site]:
            return words("measure.mined.at", n=n, site=site)
        case ["confronted", site]:
            return words("measure.confronted.often" if n > 1 else "measure.confronted.once", n=n, site=site)
        case ["bought", name, site]:
            return words("measure.bought", things=cost_text(pack, words, f"{n} {name}"), site=site)
        case ["attire"] if n == _FULL_ATTIRE:
            return words("measure.attire.full")
    return words(f"measure.{measure}", n=n)
