import type { Art } from "../art.ts";
import { Blight, Fog, Forest, Meadow, Swamp } from "./country.tsx";
import { Arcane, Barrier, Crystal, Entity, Relic, Rift } from "./dimension.tsx";
import { Air, Corrupted, Earth, Fire, Water } from "./elementals.tsx";
import { ArcanePortal, Brasath, Chapel, Dragonslayers, Encounter, Lair, Rotunda } from "./hubs.tsx";
import { Cave, Lake, Mountain } from "./mines.tsx";
import { Alchemists, Merchants } from "./posts.tsx";
import { DarkBarrier, ElementalRitual, Ghost, RuinedLibrary, Runestone, StoneHead } from "./quests.tsx";
import { abyss, Void } from "./ruin.tsx";
import {
  BlankToken,
  Carcass,
  Cemetery,
  Clue,
  Defence,
  Errand,
  HalfLife,
  HeroToken,
  InteractionToken,
  Loot,
  PinnedErrand,
  Priest,
  Seam,
  TradeToken,
} from "./tokens.tsx";
import { RuinedTower, tower } from "./towers.tsx";
import { Coffer, Hoard, Plundered, Purse } from "./treasures.tsx";
import { Vista } from "./vista.tsx";
import { Wilds } from "./wilds.tsx";
import { Colony, Portal, Ritual, Roost } from "./wonders.tsx";

export const euthia: Art = {
  cells: {
    meadow: Meadow,
    forest: Forest,
    swamp: Swamp,
    blight: Blight,
    fog: Fog,
    mountain: Mountain,
    lake: Lake,
    cave: Cave,
    merchants: Merchants,
    alchemists: Alchemists,
    treasure1: Purse,
    treasure2: Coffer,
    treasure3: Hoard,
    plundered: Plundered,
    air: Air,
    earth: Earth,
    fire: Fire,
    water: Water,
    corrupted: Corrupted,
    portal: Portal,
    ritual: Ritual,
    roost: Roost,
    colony: Colony,
    void: Void,
    "abyss-blue": abyss("blue"),
    "abyss-yellow": abyss("yellow"),
    "abyss-red": abyss("red"),
    arcane: Arcane,
    crystal: Crystal,
    entity: Entity,
    barrier: Barrier,
    "arcane-void": Rift,
    loot: Relic,
    chapel: Chapel,
    rotunda: Rotunda,
    dragonslayers: Dragonslayers,
    encounter: Encounter,
    "tower-blue": tower("blue"),
    "tower-yellow": tower("yellow"),
    "tower-red": tower("red"),
    "tower-green": tower("green"),
    "tower-ruin": RuinedTower,
    lair: Lair,
    "arcane-portal": ArcanePortal,
    brasath: Brasath,
    "legend-pay": ElementalRitual,
    "legend-combat": RuinedLibrary,
    "legend-strike": DarkBarrier,
  },
  // A site is drawn with its terrain. Its feature only explains it.
  features: { site: () => null, errand: PinnedErrand },
  tokens: {
    "hero-token": HeroToken,
    "trade-token": TradeToken,
    "blank-token": BlankToken,
    "interaction-token": InteractionToken,
    cemetery: Cemetery,
    "half-life": HalfLife,
    carcass: Carcass,
    loot: Loot,
    errand: Errand,
    priest: Priest,
    clue: Clue,
    defence: Defence,
  },
  pieces: { "stone-head": StoneHead, ghost: Ghost, runestone: Runestone },
  edges: { seam: Seam },
  Wilds,
  Vista,
};
