"""The events that Euthia's bot games must show, by their key, or by their key and what they name."""

from tablee.engine.events import Event
from tablee.games.euthia.pack import builtin_pack
from tablee.games.euthia.pack.paths import ADVENTURES

_RIVALS = {
    "euthia/1": "behemoth_aimed behemoth_saw_none behemoth_had_one_target trampled:half_life trampled:carcass"
    " carcass_taken colony_token colony_helped colony_saved",
    "euthia/2": "spied cemetery_flipped request_met wave corrupted purified lair_found",
    "euthia/3": "swamped hydra_hunted hydra_roamed hydra_crushed acid_fell corroded hydra_weakened hydra_grew"
    " vial_upgraded readied:vial weakening_claimed felled:hydra",
    "euthia/4": "evoked corrupted purified banished tower_decayed tower_fell adraghor_fled barrier_broken"
    " struck:adraghor felled:adraghor",
    "euthia/5": "wounded:fury fury_warded fury_spared demon_leapt abyss_opened abyss_paid minion_placed"
    " combat_won:blue_manifestation combat_won:yellow_manifestation combat_won:red_manifestation",
    "euthia/6": "market_opened risen_hit risen_moved wounded:aura acid_fell ally_called:behemoth"
    " ally_called:golem trampled:half_life ritual_performed felled:risen_demon felled:risen_farruga"
    " felled:risen_hydra",
    "euthia/7": "herald_called crossed crystal_broken confronted:entity wounded:arcane_power power_warded"
    " breached combat_began:brasath combat_won:brasath",
}
_TEAM = "joined fighter_fell foe_felled tended transferred"
_FELLOWSHIP = {
    "euthia/2": "purified lair_found",
    "euthia/3": "felled:hydra",
    "euthia/4": "felled:adraghor",
    "euthia/5": "combat_won:red_manifestation",
    "euthia/6": "wounded:area ritual_performed felled:risen_demon felled:risen_farruga felled:risen_hydra",
    "euthia/7": "wounded:area breached combat_won:brasath",
}
_PATHS = "appeared:stone_head appeared:ghost inscribed searched afflicted:curse afflicted:dent boss_located"
_VOID = " ".join(
    (
        *(f"chapter_began:{page}" for page in builtin_pack().setups if page.startswith("void")),
        *(f"legend_closed:{legend}" for legend in builtin_pack().legends),
        *(f"boss_weakened:{colour}" for colour in builtin_pack().magic_towers),
        *(
            f"combat_began:{side[0]}"
            for each in builtin_pack().magic_towers.values()
            for side in (each.red, each.green)
        ),
        *(f"boss_defeated:{tower.figure}" for tower in builtin_pack().magic_towers.values()),
        "rite_completed guardian_placed flew priest_helped boss_banished",
    )
)
_NAMING_ARGUMENTS = (
    "figure",
    "target",
    "token",
    "cause",
    "item",
    "elemental",
    "card",
    "page",
    "legend",
    "colour",
)


def _journey(adventure: str) -> str:
    cards = [(key, card) for key, card in builtin_pack().journeys.items() if card.adventure == adventure]
    return " ".join(
        f"combat_won:{card.tasks[0].enemy}" if card.level == 5 else f"journey_completed:{key}"
        for key, card in cards
    )


EXPECTED = {
    **{("rivals", key): events for key, events in _RIVALS.items()},
    **{("fellowship", key): f"{_TEAM} {events}" for key, events in _FELLOWSHIP.items()},
    **{("paths", f"euthia/paths-{n}"): f"{_journey(name)} {_PATHS}" for n, name in enumerate(ADVENTURES, 1)},
    ("void", "euthia/void"): f"{_TEAM} {_VOID}",
}
"""By the benchmark's part and the scenario."""


def names(event: Event) -> list[str]:
    return [
        event.key,
        *(f"{event.key}:{event.args[name]}" for name in _NAMING_ARGUMENTS if name in event.args),
    ]
