import { type Signal, signal } from "@preact/signals";

/** A setting that this browser keeps. Where storage is refused, it lasts as long as the page. */
export const remembered = <T extends string>(name: string, values: readonly T[], initial: T) =>
  kept(name, initial, (stored) => values.find((value) => value === stored));

export const rememberedText = (name: string) => kept<string>(name, "", (stored) => stored);

/** A list that this browser keeps. A change starts from what is stored, which another tab may have added to. */
export function rememberedList<T>(name: string) {
  const text = rememberedText(name);
  const parse = (stored: string): T[] => quietly(() => [...JSON.parse(stored)]) ?? [];
  const stored = () => quietly(() => localStorage.getItem(`tablee.${name}`));
  return {
    read(): T[] {
      const own = text.value;
      return parse(stored() ?? own);
    },
    change(edit: (items: T[]) => T[]): void {
      text.value = JSON.stringify(edit(parse(stored() ?? text.peek())));
    },
  };
}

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
