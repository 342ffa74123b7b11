import type { Art } from "../art.ts";
import { Cave, Gate, Plot } from "./buildings.tsx";
import { Crags, Forest, Meadow, Swamp, Thicket } from "./nature.tsx";
import { ArcherTower, Barracks, Bombard, MageTower } from "./towers.tsx";
import { Vista } from "./vista.tsx";

export const kingdomRush: Art = {
  cells: { grass: Meadow, site: Plot, white_site: Plot },
  features: {
    spawn: Cave,
    exit: Gate,
    wasteland_forest: Thicket,
    wasteland_rock: Crags,
    wasteland_water: Swamp,
  },
  pieces: { archer: ArcherTower, mage: MageTower, artillery: Bombard, barracks: Barracks },
  Forest,
  Vista,
};
