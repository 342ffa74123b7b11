import { Glyph, type GlyphName } from "../icons/Glyph.tsx";

interface Props {
  glyph: GlyphName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
}

/** A button that is only a picture. */
export function Tool({ glyph, label, ...button }: Props) {
  return (
    <button type="button" class={`tool tool-${glyph}`} aria-label={label} title={label} {...button}>
      <Glyph name={glyph} />
    </button>
  );
}
