/** What sets one kind of town apart, beside its palette. A skyline is 1000 wide, and the land begins at y = 190. */

import type { Roofs } from "./masonry.tsx";

export interface Style extends Roofs {
  skyline: string;
  /** Snow, lava or a cavern's ceiling, over the skyline. */
  accent: string;
  /** It stands on the origin, and is about 40 high. */
  plant: string;
}

const PEAKS =
  "M0 150l70-62 44 38 78-86 70 82 46-30 74 62 70-70 60 52 66-84 84 92 58-44 52 36 82-96 76 84 70-40V260H0z";
const SNOW =
  "M192 40l-30 33 20-6 10 14 12-16 17 9zM578 52l-25 32 17-7 10 12 10-13 17 8zM854 40l-29 34 19-8 11 14 11-15 18 8zM452 84l-20 20 14-3 7 8 7-9 15 4z";
const DOWNS = "M0 140q70-70 160-30t170-10 190 20 170-30 160 20 150-10V260H0z";
const FIR = "M-2 0v-6h-12l9-12h-6l8-12h-4l7-14 7 14h-4l8 12H5l9 12H2v6z";
const OAK = "M-2 0v-11a10 10 0 01-11-15 11 11 0 0113-13 11 11 0 0113 13A10 10 0 012-11V0z";
const SNAG = "M-3 0l1-16-10-8-3-10 6 8 7 4-1-12 3-10 2 14 8-7-7 12v7l11-6-11 11L4 0z";
const SHARDS = "M-14 0l2-18 6 10 5-32 6 28 6-12 4 24z";

const CASTLE: Style = {
  spire: "M-12 0L0-24 12 0z",
  gable: "M-11.5 0L-7-8H7l4.5 8z",
  skyline: PEAKS,
  accent: SNOW,
  plant: OAK,
};

const STYLES: Record<string, Style> = {
  necropolis: {
    spire: "M-13 0Q-3-7 0-28 3-7 13 0z",
    gable: "M-12 0l1-5 2 3Q-3-5 0-13 3-5 9-2l2-3 1 5z",
    skyline:
      "M0 170l50-40 20-70 26 74 60 16 50-50 16-60 24 84 90 36 80-30 30-64 22 70 110 26 70-50 20-72 26 86 96 30 70-44 22-62 24 76 94 24V260H0z",
    accent:
      "M60 70q90-22 200-4-90 14-200 4zM640 84q130-26 300-4-150 18-300 4zM380 44q80-14 170 0-80 12-170 0z",
    plant: SNAG,
  },
  dungeon: {
    spire: "M-12 0l2-15 5 6 5-17 5 16 5-7 2 17z",
    gable: "M-11.5 0l1.5-7 3 2 3-5 4 2 4-3 3 6 3-2 1.5 7z",
    skyline:
      "M0 190l30-90 26 70 40-30 30 40 44-110 36 104 60-20 40 26 40-84 34 80 90 6 50-70 30 66 70-16 40-96 40 108 70-26 44 28 40-100 40 96 50-50 56 60V260H0z",
    accent:
      "M0 0h1000v40l-30 70-24-76-50 20-30-26-30 52-26-56-80 14-24 50-22-58-90 6-30 30-26-36-80 10-26 54-24-60-90 4-34 44-26-48-70 16-26 60-28-72-60 12L0 96z",
    plant: SHARDS,
  },
  rampart: {
    spire: "M-15 2Q-14-13 0-21 14-13 15 2 0-3-15 2z",
    gable: "M-12 1Q-10-9 0-10 10-9 12 1 0-2-12 1z",
    skyline: DOWNS,
    accent:
      "M120 60a22 22 0 0138-14 26 26 0 0146 6q22-4 26 14H116zM700 50a18 18 0 0132-12 24 24 0 0142 6q20-2 22 12H696z",
    plant: FIR,
  },
  fortress: {
    spire: "M-16 3L-2-15l-4-7 6 4 6-4-4 7L16 3 10 0 5 3 0 0l-5 3-5-3z",
    gable: "M-13 2L-6-8l-1-3 3 2h8l3-2-1 3 7 10-4-2-3 2-3-2-3 2-3-2-3 2-3-2z",
    skyline:
      "M0 170q40-60 90-30 30-50 90-10 60-30 90 20 70-40 130 0 40-60 110-20 60-30 100 20 50-70 120-30 50-30 90 20 80-60 180 10V260H0z",
    accent: "M0 150q200-26 420 0-220 16-420 0zM520 164q240-30 480-4-240 22-480 4z",
    plant:
      "M-3 0q2-14 0-24-8 0-10 16-2-10-1-14-4 4-5 10-2-26 19-28 21 2 19 28-1-6-5-10 1 4-1 14-2-16-10-16Q1-14 3 0z",
  },
  inferno: {
    spire: "M-11 0q-7-13 1-26 0 14 7 16l3-8 3 8q7-2 7-16 8 13 1 26z",
    gable: "M-11 0q-3-5 0-10 0 5 4 5l7-5 7 5q4 0 4-5 3 5 0 10z",
    skyline: "M0 160l80-50 50 30 90-96h44l96 110 70-36 70 40 80-50 60 30 110-104h50l100 110 100-30V260H0z",
    accent:
      "M220 44h44l12 16-16-4 6 46-16-34-10 22-6-30-24-4zM750 34h50l14 16-18-4 10 60-20-44-8 26-8-38-32-4z",
    plant: SHARDS,
  },
  tower: {
    spire: "M-9 0q-8-10 4-16 4-3 5-11 1 8 5 11Q17-10 9 0z",
    gable: "M-11 0v-1.5h3q0-8 7-9l1-3 1 3q7 1 7 9h3V0z",
    skyline: PEAKS,
    accent: SNOW,
    plant: FIR,
  },
};

export const styleOf = (kind: string): Style => STYLES[kind] ?? CASTLE;
