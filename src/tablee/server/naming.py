"""Names, for tables, sittings and the workshop alike: those that people type, and those of scenarios."""

from pathlib import Path
from unicodedata import category

from tablee.engine.scenario import Offering
from tablee.games import box_of, keepers_by_id, scenarios_by_id
from tablee.kit.words import Language, Words
from tablee.server.choosing import Titles

LOCALE = Path(__file__).parent / "locale"


def scenario_name(scenario_id: str, language: Language, titles: Titles) -> str:
    if language in titles.scenario:
        return titles.scenario[language]
    scenario = scenarios_by_id().get(scenario_id) or keepers_by_id().get(scenario_id)
    return box_of(scenario).words(language)(scenario.name_key) if scenario else scenario_id


def option_label(scenario: Offering, name: str, words: Words) -> str:
    own = f"{scenario.name_key}.option.{name}"
    return words(own if own in words else f"option.{name}")


def tidy(name: str) -> str:
    """On one line, with no stray spaces and no control characters."""
    return " ".join("".join(" " if category(each) == "Cc" else each for each in name).split())
