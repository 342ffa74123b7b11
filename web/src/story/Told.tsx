import { useState } from "preact/hooks";
import type { Story } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { Answers } from "../table/Answers.tsx";
import { classes } from "../ui/classes.ts";
import { Chronicle } from "./Chronicle.tsx";

/** The story in front of the board, with the scene's buttons. */
export function Told({ story }: { story: Story }) {
  const { scene } = useTable();
  const [peeking, setPeeking] = useState(false);
  return (
    <section class={classes("told", { peeking })} aria-label={story.title}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="story" tabIndex={0}>
        <h2>{story.title}</h2>
        <Chronicle story={story} />
      </div>
      <footer>
        {scene.boards.length > 0 && (
          <button type="button" class="button" onClick={() => setPeeking(!peeking)}>
            {peeking ? t().story.see : t().table.seeBoard}
          </button>
        )}
        <Answers />
      </footer>
    </section>
  );
}
