import { useRef } from "preact/hooks";
import { Glyph, type GlyphName } from "../icons/Glyph.tsx";

interface Props {
  label: string;
  accept: string;
  glyph?: GlyphName;
  class?: string;
  disabled?: boolean;
  onPick: (file: File) => void;
}

export function FilePicker({ label, accept, glyph = "upload", class: kind = "", disabled, onPick }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.[0]) onPick(input.files[0]);
    // Otherwise picking the same file again would do nothing.
    input.value = "";
  };
  return (
    <>
      <button
        type="button"
        class={`button ${kind}`}
        disabled={disabled}
        onClick={() => picker.current?.click()}
      >
        <Glyph name={glyph} />
        {label}
      </button>
      <input ref={picker} type="file" accept={accept} hidden onChange={pick} />
    </>
  );
}
