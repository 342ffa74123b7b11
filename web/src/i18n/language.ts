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

export const percent = (share: number) => share.toLocaleString(language.value, { style: "percent" });

export const dateAndTime = (moment: string) =>
  new Date(moment).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
