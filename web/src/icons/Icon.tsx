import { games, own } from "virtual:icons";
import { signal } from "@preact/signals";

const SIDE = 512;
const pictures = signal(own);

/** Fetches a game's pictures. Those already on the page appear as they arrive. */
export async function loadIcons(game: string): Promise<void> {
  const chunk = await games[game]?.();
  pictures.value = { ...pictures.value, ...chunk?.default };
}

/** In a picture's name, before the checksum of an owner's photo. */
export const PHOTO = "photo:";

function shapes(name: string) {
  if (!name.startsWith(PHOTO)) return pictures.value[name]?.map((path) => <path key={path} d={path} />);
  const address = `api/pictures/${encodeURIComponent(name.slice(PHOTO.length))}`;
  return (
    <image class="own-photo" href={address} width={SIDE} height={SIDE} preserveAspectRatio="xMidYMid slice" />
  );
}

/** A game-icons.net picture among text. */
export function Icon({ name }: { name: string }) {
  return (
    <svg class="icon" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
      {shapes(name)}
    </svg>
  );
}

/** The same inside a drawing, centred on a point. */
export function Emblem({ name, size, x = 0, y = 0 }: { name: string; size: number; x?: number; y?: number }) {
  return (
    <g class="emblem" transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / SIDE})`}>
      {shapes(name)}
    </g>
  );
}
