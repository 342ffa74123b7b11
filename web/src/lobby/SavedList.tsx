import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Failure } from "../api/http.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { announce, attempt, FailureText } from "../ui/Toast.tsx";

interface Props {
  words: Record<"title" | "none" | "import" | "imported", string>;
  isEmpty: boolean;
  failure?: Failure;
  pager?: ComponentChildren;
  onImport?: (file: File) => Promise<unknown>;
  children: ComponentChildren;
}

/** Tables, or sittings, to come back to. */
export function SavedList({ words, isEmpty, failure, pager, onImport, children }: Props) {
  const picker = useRef<HTMLInputElement>(null);

  const importFile = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file && onImport && (await attempt(() => onImport(file)))) announce(words.imported);
    // Otherwise picking the same file again would do nothing.
    input.value = "";
  };

  return (
    <section class="saved" aria-label={words.title}>
      <header>
        <h2>{words.title}</h2>
        {onImport && (
          <button type="button" class="button" onClick={() => picker.current?.click()}>
            <Glyph name="upload" />
            {words.import}
          </button>
        )}
        <input
          ref={picker}
          type="file"
          accept=".json"
          hidden
          onChange={(event) => importFile(event.currentTarget)}
        />
      </header>
      {failure && <FailureText failure={failure} />}
      {isEmpty && <p class="help">{words.none}</p>}
      <ul>{children}</ul>
      {pager}
    </section>
  );
}
