/** Where on the page a beat's subjects are, and the next click of its gesture. */

import type { Guide } from "../api/types.ts";

/** Of each list, the first that is in sight: a small screen keeps some parts behind a button. */
const PARTS: Record<Guide["parts"][number], string[]> = {
  prompt: [".prompt-bar"],
  order: [".track"],
  stats: [".commons .counter"],
  seats: [".side .panel", ".commons .mates", ".tool-log"],
  hand: [".fan-hand [data-card]", ".desk-tabs button:nth-of-type(2)"],
  sheet: [".unit-sheets", ".desk-tabs button:first-of-type"],
  outlook: [".outlook-bar"],
  goal: [".agenda"],
  vitals: [".hero-desk .vitals"],
  tokens: [".hero-desk .coins"],
  fight: [".duel", ".clash"],
  hint: [".tool-bulb, .tool-undo"],
  rules: [".tool-book"],
};

const NEXT_CLICK = [
  ".action-menu .options .button",
  ".bench:has(.held:not(.refused)) .step.primary",
  ".bench .taught",
  ".prompt-buttons .step.primary",
  ".hero-desk ~ .dock .twin",
  ".hit[data-target]",
  "[data-target]",
  '[data-card][data-glow]:not([aria-pressed="true"])',
  ".prompt-buttons [data-role]",
  ".told [data-role]",
  "nav [data-glow]",
];

function inSight(selector: string): Element[] {
  return [...document.querySelectorAll(`.table :is(${selector})`)].filter((element) => {
    const { width, left, right } = element.getBoundingClientRect();
    return width > 0 && right > 0 && left < innerWidth && getComputedStyle(element).visibility === "visible";
  });
}

const firstInSight = (selectors: string[]) => selectors.map(inSight).find(({ length }) => length) ?? [];

function thing(id: string): Element[] {
  const named = (attribute: string) => `[data-${attribute}="${CSS.escape(id)}"]`;
  const hits = ["occupant", "tray", "cell"].map((attribute) => `.hit${named(attribute)}`);
  return firstInSight([named("card"), named("berth"), ...hits]).slice(0, 1);
}

/** The elements of each subject, which share a frame. */
export const subjectsOf = ({ things, parts }: Guide) =>
  [...things.map(thing), ...parts.map((part) => firstInSight(PARTS[part]))].filter(({ length }) => length);

export const nextClick = (): Element | undefined => firstInSight(NEXT_CLICK)[0];
