import { language } from "./language.ts";
import { en } from "./workshop/en.ts";
import { fr } from "./workshop/fr.ts";

/** The workshop's words, apart from `t` so that they are loaded only with it. */
export const w = () => ({ en, fr })[language.value];
