import { useState } from "preact/hooks";

/** For a button that is disabled while its request runs, so that a double tap makes only one table. */
export function useBusy() {
  const [busy, setBusy] = useState(false);
  const run = async (work: () => Promise<unknown>) => {
    setBusy(true);
    await work();
    setBusy(false);
  };
  return [busy, run] as const;
}
