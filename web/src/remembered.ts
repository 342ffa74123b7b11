import { type Signal, signal } from "@preact/signals";

/** A setting that this browser keeps. Where storage is refused, it lasts as long as the page. */
export const remembered = <T extends string>(name: string, values: readonly T[], initial: T) =>
  kept(name, initial, (stored) => values.find((value) => value === stored));

export const rememberedText = (name: string) => kept<string>(name, "", (stored) => stored);

function kept<T extends string>(
  name: string,
  initial: T,
  read: (stored: string) => T | undefined,
): Signal<T> {
  const key = `tablee.${name}`;
  const setting = signal(read(quietly(() => localStorage.getItem(key)) ?? initial) ?? initial);
  setting.subscribe((value) => {
    // An untouched setting is not stored, so that it goes on following its default.
    if (value !== initial || quietly(() => localStorage.getItem(key))) {
      quietly(() => localStorage.setItem(key, value));
    }
  });
  return setting;
}

export function quietly<T>(useStorage: () => T): T | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}
