import type { ShownButton } from "../../api/types.ts";
import { Icon } from "../../icons/Icon.tsx";
import { classes } from "../../ui/classes.ts";
import { usePhone } from "../phone.ts";

export function Action({ button, primary = false }: { button: ShownButton; primary?: boolean }) {
  const { taps } = usePhone();
  const { target, label, short, icon, tone } = button;
  return (
    <button
      type="button"
      class={classes("button action", { primary })}
      data-target={target}
      data-tone={tone}
      title={short ? label : undefined}
      aria-busy={taps.isWaiting(target)}
      // A key held down would run one step after another.
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      onClick={() => taps.press(button)}
    >
      {icon && <Icon name={icon} />}
      <span aria-hidden={Boolean(short) && label.includes(short ?? "")}>{short || label}</span>
      {short && <span class="read-aloud">{label}</span>}
    </button>
  );
}

/** Each is keyed by its chore, so that one which takes another's place is a new button. */
export function Actions({ buttons = [], leading = false }: { buttons?: ShownButton[]; leading?: boolean }) {
  if (!buttons.length) return null;
  return (
    <div class="actions">
      {buttons.map((button, place) => (
        <Action key={button.target} button={button} primary={leading && place === 0} />
      ))}
    </div>
  );
}
