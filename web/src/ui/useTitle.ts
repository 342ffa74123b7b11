import { useEffect } from "preact/hooks";
import { listed } from "./listed.ts";

/** Names the browser's tab for as long as the component is shown. */
export function useTitle(...parts: (string | undefined)[]): void {
  const title = listed(...parts, "Tablée");
  useEffect(() => {
    document.title = title;
    return () => {
      document.title = "Tablée";
    };
  }, [title]);
}
