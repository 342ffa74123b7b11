"""Which messages tell an event: its own or a variant, then a sentence for each further reason."""

from collections.abc import Callable, Iterator

from tablee.engine.events import Event, Facts
from tablee.games.euthia.rules.fellowship.successes import LEVELS

PAYMENTS = {"E-58": "discard", "S-43": "food", "S-76": "tribute", "S-165": "delivery", "S-190": "rite"}
ENDINGS = {"S-205": "team", "S-155": "adventure", "S-204": "campaign"}
"""By the rule that the event cites."""


def _is_shared(facts: Facts) -> bool:
    return len(facts.get("party", ())) > 1


def _is_aimed(facts: Facts) -> bool:
    return len(facts.get("row", ())) > 1


_VARIANTS: dict[str, Callable[[Facts], str]] = {
    "moved": lambda facts: "onward" if facts["way"] == "step" and not facts["site"] else facts["way"],
    "struck": lambda facts: "spare" * (facts["damage"] > facts["n"]),
    "rolled": lambda facts: ("shared" if _is_shared(facts) else "enemy") * (facts["purpose"] == "enemy"),
    "gaar_spent": lambda facts: "enemy" * (facts["purpose"] == "enemy"),
    "dwurt_spent": lambda facts: "enemy" * (facts["purpose"] == "enemy"),
    "combat_began": lambda facts: "crowd" * ("row" in facts),
    "combat_won": lambda facts: "crowd" * ("row" in facts),
    "attacked": lambda facts: "aimed" * _is_aimed(facts),
    "first_struck": lambda facts: "aimed" * _is_aimed(facts) if facts["n"] else "none",
    "enemy_attacked": lambda facts: "shared" * _is_shared(facts) if facts["n"] else "none",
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
    "afflicted": lambda facts: facts["token"],
    "affliction_missed": lambda facts: facts["token"],
    "searched": lambda facts: "" if facts["found"] else "vain",
    "boss_located": lambda facts: "" if facts["number"] else "here",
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


def _variant(key: str, rule: str, facts: Facts) -> str:
    match key:
        case "paid":
            return PAYMENTS.get(rule, "")
        case "refused":
            return "transfer" if rule == "E-90" else "combat"
        case "ended":
            ending = "medal" if facts["ending"] in LEVELS else facts["ending"]
            return f"{ENDINGS[rule]}.{ending}" if rule in ENDINGS else ending
    return _VARIANTS[key](facts) if key in _VARIANTS else ""


def messages(event: Event) -> Iterator[str]:
    key, facts = event.key, event.args
    variant = _variant(key, event.rule, facts)
    yield f"event.{key}.{variant}" if variant else f"event.{key}"
    yield from (f"also.{name}" for name, holds in _AFTERWORDS.get(key, {}).items() if holds(facts))
