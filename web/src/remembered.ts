import { type Signal, signal } from "@preact/signals";

/** A setting that this browser keeps. Where storage is refused, it lasts as long as the page. */
export function remembered<T extends string>(name: string, values: readonly T[], initial: T): Signal<T> {
  const key = `tablee.${name}`;
  const stored = quietly(() => localStorage.getItem(key));
  const setting = signal(values.find((value) => value === stored) ?? initial);
  setting.subscribe((value) => {
    // An untouched setting is not stored, so that it goes on following its default.
    if (value !== initial || quietly(() => localStorage.getItem(key))) {
      quietly(() => localStorage.setItem(key, value));
    }
  });
  return setting;
}

function quietly<T>(useStorage: () => T): T | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}
