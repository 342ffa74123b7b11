import { remembered } from "../remembered.ts";
import { en } from "./en.ts";
import { fr } from "./fr.ts";

export const CATALOGUES = { en, fr };
export type Language = keyof typeof CATALOGUES;
export const LANGUAGES = Object.keys(CATALOGUES) as Language[];

const preferred = navigator.languages.flatMap((tag) => LANGUAGES.filter((known) => tag.startsWith(known)));

export const language = remembered("language", LANGUAGES, preferred[0] ?? "en");

/** The page's own words. A component that calls it is redrawn when the language changes. */
export const t = () => CATALOGUES[language.value];

/** Rounding must not make a chance look like a certainty. */
export function percent(share: number): string {
  const written = (shown: number) => shown.toLocaleString(language.value, { style: "percent" });
  if (share > 0.99 && share < 1 - 1e-9) return `>${written(0.99)}`;
  return share > 1e-9 && share < 0.01 ? `<${written(0.01)}` : written(share);
}

/** The reader's own variety of the language, which says how dates are written. */
export const locale = () =>
  navigator.languages.find((tag) => new RegExp(`^${language.value}-[A-Z]{2}$`).test(tag)) ?? language.value;

export const dateAndTime = (moment: string) =>
  new Date(moment).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
