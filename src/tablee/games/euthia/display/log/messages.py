"""Which messages tell an event: its own or a variant, then a sentence for each further reason."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from tablee.engine.events import Event

Facts = Mapping[str, Any]

_PAYMENTS = {"E-58": "discard", "S-43": "food", "S-76": "tribute"}

_VARIANTS: dict[str, Callable[[Facts], str]] = {
    "moved": lambda facts: "onward" if facts["way"] == "step" and not facts["site"] else facts["way"],
    "struck": lambda facts: "spare" * (facts["damage"] > facts["n"]),
    "rolled": lambda facts: "enemy" * (facts["purpose"] == "enemy"),
    "gaar_spent": lambda facts: "enemy" * (facts["purpose"] == "enemy"),
    "dwurt_spent": lambda facts: "enemy" * (facts["purpose"] == "enemy"),
    "first_struck": lambda facts: "none" * (not facts["n"]),
    "enemy_attacked": lambda facts: "none" * (not facts["n"]),
    "risen_hit": lambda facts: "none" * (not facts["n"]),
    "hydra_weakened": lambda facts: "none" * (not facts["n"]),
    "wounded": lambda facts: "plain" * (not facts["cause"]),
    "renewed": lambda facts: "free" * (not facts["price"]),
    "forgot": lambda facts: "sold" * bool(facts["price"]),
    "carcass_taken": lambda facts: "kept" * bool(facts["kept"]),
    "trampled": lambda facts: facts["token"],
    "prize_drawn": lambda facts: facts["kind"],
    "wave": lambda facts: "revealed" * bool(facts["revealed"]),
    "demon_leapt": lambda facts: "only" * (facts["n"] == 1),
    "sites_drawn": lambda facts: "several" * (len(facts["sites"]) > 1),
    "ended": lambda facts: facts["ending"],
}

_AFTERWORDS: dict[str, dict[str, Callable[[Facts], object]]] = {
    "acid_fell": {"exhausts": lambda facts: facts["exhausts"]},
    "behemoth_aimed": {
        "second_aim": lambda facts: facts["condition"] == "B",
        "tied": lambda facts: facts["tied"] > 1,
    },
    "behemoth_moved": {"lower_level": lambda facts: facts["level"] < facts["preferred"]},
    "hydra_hunted": {
        "lower_level": lambda facts: facts["level"] < facts["preferred"],
        "tied": lambda facts: facts["tied"] > 1,
    },
    "hydra_roamed": {"tied": lambda facts: facts["tied"] > 1},
    "hydra_fed": {"spits": lambda facts: facts["acid"]},
    "hydra_weakened": {"enraged": lambda facts: facts["limits"] and facts["left"]},
}


def messages(event: Event) -> Iterator[str]:
    key, facts = event.key, event.args
    variant = _PAYMENTS.get(event.rule) if key == "paid" else key in _VARIANTS and _VARIANTS[key](facts)
    yield f"event.{key}.{variant}" if variant else f"event.{key}"
    yield from (f"also.{name}" for name, holds in _AFTERWORDS.get(key, {}).items() if holds(facts))
