import type { Art } from "../art.ts";
import { Bastion, Stockade } from "./bastion.tsx";
import { City, Forge, Stone } from "./buildings.tsx";
import { Boulders, Crack, Seam } from "./edges.tsx";
import { Cinders, Clearing, Plain, Plaza } from "./grounds.tsx";
import { Capital, Factory, Prison } from "./hubs.tsx";
import { Sea } from "./sea.tsx";
import { OwnPortal, Portal, Prisoner, Quake, Rift } from "./tokens.tsx";
import { Vista } from "./vista.tsx";

export const clashOfRage: Art = {
  cells: {
    plain: Plain,
    city: Plaza,
    capital: Plaza,
    prison: Plaza,
    forge: Cinders,
    factory: Cinders,
    stone: Clearing,
    bastion: Stockade,
  },
  features: {
    city: City,
    forge: Forge,
    stone: Stone,
    bastion: Bastion,
    prison: Prison,
    factory: Factory,
    capital: Capital,
  },
  tokens: { portal: Portal, own_portal: OwnPortal, rift: Rift, quake: Quake, prisoner: Prisoner },
  edges: { boulder: Boulders, crack: Crack, seam: Seam },
  Wilds: Sea,
  Vista,
};
