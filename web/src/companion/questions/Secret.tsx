import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { Glyph } from "../../icons/Glyph.tsx";
import { Icon } from "../../icons/Icon.tsx";
import { SeatBadge, shortName } from "../../ui/seats.tsx";
import { usePhone } from "../phone.ts";

interface Props {
  seat: number;
  onSeen: () => void;
  children: ComponentChildren;
}

/** The secret is on the page only between two taps of its owner, and not on a phone that was put down. */
export function Secret({ seat, onSeen, children }: Props) {
  const phone = usePhone();
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const hide = () => setShown(false);
    document.addEventListener("visibilitychange", hide);
    return () => document.removeEventListener("visibilitychange", hide);
  }, []);
  const name = shortName(phone.nameOf(seat));
  const words = t().companion;
  if (shown) {
    const seen = () => {
      setShown(false);
      onSeen();
    };
    return (
      <div key="open" class="secret open">
        {children}
        <button type="button" class="button primary go-on" onClick={seen}>
          <Glyph name="blind" />
          {words.hide}
        </button>
      </div>
    );
  }
  return (
    <div key="shut" class="secret">
      <Icon name="blindfold" />
      <h3>{phone.state.seat === seat ? words.yoursAlone : words.passTo(name)}</h3>
      <p class="help">{words.lookAway}</p>
      <button type="button" class="button primary go-on" onClick={() => setShown(true)}>
        <SeatBadge seat={seat} />
        {t().handOver.confirm(name)}
      </button>
    </div>
  );
}
