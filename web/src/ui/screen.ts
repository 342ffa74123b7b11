import { signal } from "@preact/signals";

const query = matchMedia("(width >= 1100px)");

/** The desk stands beside the board, with all its cards in sight. It follows styles/desk.css. */
export const isRoomy = signal(query.matches);

query.addEventListener("change", () => {
  isRoomy.value = query.matches;
});
