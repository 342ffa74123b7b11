import { useRef } from "preact/hooks";
import type { Gauge } from "../api/types.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { classes } from "../ui/classes.ts";

const LOW = 1 / 3;

export function Health({ gauge: { value, most, label } }: { gauge: Gauge }) {
  const share = Math.max(0, value) / (most || 1);
  const first = useRef(value).current;
  return (
    <span
      class={classes("life", { low: share <= LOW })}
      role="img"
      aria-label={label}
      style={{ "--share": share }}
    >
      <Glyph name="heart" />
      <b key={value} data-changed={value !== first}>
        {value}
      </b>{" "}
      / {most}
    </span>
  );
}
