import { signal } from "@preact/signals";

function matching(media: string) {
  const query = matchMedia(media);
  const matches = signal(query.matches);
  query.addEventListener("change", () => {
    matches.value = query.matches;
  });
  return matches;
}

/** The desk stands beside the board, with all its cards in sight. It follows styles/desk.css. */
export const isRoomy = matching("(width >= 1100px)");

/** The lobby is one column, with no room for a grid of scenarios. It follows styles/lobby.css. */
export const isNarrow = matching("(width < 640px)");

/** The seats and the log stand beside the board, and not in a drawer. It follows styles/side.css. */
export const hasSide = matching("(width >= 900px)");
