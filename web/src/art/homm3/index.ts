import type { Art } from "../art.ts";
import { FallenKeep, Gate, Keep, Rubble, Wall } from "./castle.tsx";

export const homm3: Art = {
  cells: { keep: Keep, fallen_keep: FallenKeep },
  works: { wall: Wall, gate: Gate, rubble: Rubble },
};
