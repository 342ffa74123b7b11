/** `getRandomValues` is all of `crypto` that plain http has. */

const draw = (count: number) => [...crypto.getRandomValues(new Uint32Array(count))];

export const newId = () =>
  draw(3)
    .map((number) => number.toString(36))
    .join("");

export const roll = <T>(faces: T[], count: number): T[] =>
  draw(count).flatMap((number) => faces[number % faces.length] ?? []);
