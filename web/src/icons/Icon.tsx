import { games, own } from "virtual:icons";
import { signal } from "@preact/signals";
import { apiUrl } from "../api/http.ts";

const SIDE = 512;
const pictures = signal(own);

/** A game that was installed apart has no pictures of its own in the bundle, and borrows the others'. */
export const borrowsIcons = (game: string) => !(game in games);

/** Fetches a game's pictures. Those already on the page appear as they arrive. */
export async function loadIcons(game: string): Promise<void> {
  const lists = Object.entries(games).filter(([id]) => id === game || borrowsIcons(game));
  const chunks = await Promise.all(lists.map(([, load]) => load()));
  pictures.value = Object.assign({}, pictures.value, ...chunks.map((chunk) => chunk.default));
}

/** In a picture's name, before the checksum of an owner's photo. */
const PHOTO = "photo:";
/** For a photo that this server lacks, as when a game was imported without its pack. */
const STAND_IN = "round-table";
const lost = signal<string[]>([]);

export const isPhoto = (name: string) => name.startsWith(PHOTO) && !lost.value.includes(name);

const shapes = (name: string) =>
  pictures.value[name.startsWith(PHOTO) ? STAND_IN : name]?.map((path) => <path key={path} d={path} />);

export const photoAddress = (name: string) =>
  apiUrl(`pictures/${encodeURIComponent(name.slice(PHOTO.length))}`);

function Photo({ name, side }: { name: string; side: number | string }) {
  return (
    <image
      href={photoAddress(name)}
      width={side}
      height={side}
      preserveAspectRatio="xMidYMid slice"
      onError={() => {
        lost.value = [...lost.value, name];
      }}
    />
  );
}

/** A game-icons.net picture, or a photo, among text. */
export function Icon({ name }: { name: string }) {
  return isPhoto(name) ? (
    <svg class="icon photographed" aria-hidden="true">
      <Photo name={name} side="100%" />
    </svg>
  ) : (
    <svg class="icon" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
      {shapes(name)}
    </svg>
  );
}

/** The same inside a drawing, centred on a point. */
export function Emblem({ name, size, x = 0, y = 0 }: { name: string; size: number; x?: number; y?: number }) {
  return (
    <g class="emblem" transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / SIDE})`}>
      {isPhoto(name) ? <Photo name={name} side={SIDE} /> : shapes(name)}
    </g>
  );
}
