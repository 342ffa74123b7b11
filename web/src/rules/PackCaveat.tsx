import { t } from "../i18n/language.ts";

/** The reference is written for the built-in pack, whose numbers another may have changed. */
export function PackCaveat({ pack }: { pack: string }) {
  return pack ? <p class="help">{t().rules.builtIn(pack)}</p> : null;
}
