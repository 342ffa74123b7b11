import { Glyph, type GlyphName } from "../icons/Glyph.tsx";
import { classes } from "./classes.ts";

interface Props {
  glyph: GlyphName;
  label: string;
  shortcut?: string;
  disabled?: boolean;
  onClick: () => void;
}

/** A button that takes a gesture one step on, or back. */
export function Step({ glyph, label, shortcut, ...button }: Props) {
  return (
    <button type="button" class={classes("button step", { primary: glyph === "check" })} {...button}>
      <Glyph name={glyph} />
      <span>{label}</span>
      {shortcut && <kbd>{shortcut}</kbd>}
    </button>
  );
}
