import { useState } from "preact/hooks";
import { api } from "../api/http.ts";
import type { Line } from "../api/types.ts";
import { attempt } from "../ui/Toast.tsx";
import type { Connection } from "./connection.ts";
import { UNREAD } from "./frames.ts";

/** The log from the place `start` on: what states have brought, after the older lines asked for so far. */
export function useWholeLog({ playback, route, seating }: Connection) {
  const all = playback.lines.value;
  const first = all.lastIndexOf(UNREAD) + 1;
  const [read, setRead] = useState<{ lines: Line[]; end: number; next?: Line }>({ lines: [], end: 0 });
  // Another seat, another language or an undo has another log, which they do not lead up to.
  const earlier = read.end === first && read.next === all[first] ? read.lines : [];
  const start = first - earlier.length;
  const readEarlier = () =>
    attempt(async () => {
      const { lines } = await api.log(route.table, seating.key, start);
      setRead({ lines: [...lines, ...earlier], end: first, next: all[first] });
    });
  return { start, lines: [...earlier, ...all.slice(first)], readEarlier };
}
