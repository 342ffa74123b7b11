import { useRef } from "preact/hooks";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { useTable } from "../play/table.ts";

const HOLD_MS = 400;

/** Turns up a hand that rivals could see: for as long as it is held, or from one tap to the next. */
export function Peek() {
  const { present, peeking } = useTable().connection.seating.onlookers;
  const pressedAt = useRef(0);
  if (!present.value) return null;
  const toggle = () => {
    peeking.value = !peeking.value;
  };
  const press = (event: PointerEvent) => {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    pressedAt.current = event.timeStamp;
    toggle();
  };
  const release = ({ timeStamp, type }: PointerEvent) => {
    if (type === "pointercancel" || timeStamp - pressedAt.current > HOLD_MS) peeking.value = false;
  };
  const words = t().desk;
  return (
    <button
      type="button"
      class="button peek"
      title={words.peekHelp}
      onPointerDown={press}
      onPointerUp={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail }) => detail || toggle()}
    >
      <Glyph name={peeking.value ? "blind" : "eye"} />
      {peeking.value ? words.hide : words.peek}
    </button>
  );
}
