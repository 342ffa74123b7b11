import { lessons } from "../api/lessons.ts";
import type { GameInfo } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { sitAsHost } from "../route.ts";
import { classes } from "../ui/classes.ts";
import { attempt } from "../ui/Toast.tsx";
import { useBusy } from "../ui/useBusy.ts";
import { hasPlayed } from "./played.ts";

export function LearnButton({ game }: { game: GameInfo }) {
  const [starting, run] = useBusy();
  if (game.lesson_minutes === null) return null;
  const start = () => attempt(async () => sitAsHost(await lessons.start(game.id)));
  return (
    <button
      type="button"
      class={classes("button learn", { primary: !hasPlayed(game.id) })}
      disabled={starting}
      onClick={() => run(start)}
    >
      <Glyph name="bulb" />
      {t().guide.learn(game.lesson_minutes)}
    </button>
  );
}
