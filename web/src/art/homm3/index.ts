import type { Art } from "../art.ts";
import { FallenKeep, Flagstones, Gate, Keep, Rubble, Wall } from "./castle.tsx";
import { Vista } from "./vista.tsx";

export const homm3: Art = {
  cells: { courtyard: Flagstones, keep: Keep, fallen_keep: FallenKeep },
  works: { wall: Wall, gate: Gate, rubble: Rubble },
  Vista,
};
