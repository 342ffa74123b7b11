import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { LanguageSwitch } from "../ui/LanguageSwitch.tsx";
import { SeatBadge, shortName } from "../ui/seats.tsx";
import { usePhone } from "./phone.ts";
import { BottomSheet } from "./questions/BottomSheet.tsx";

export function WhosePhone({ onClose }: { onClose: () => void }) {
  const phone = usePhone();
  const { seat: own, phones, screen } = phone.state;
  const become = async (seat: number | null) => (await phone.become(seat)) && onClose();
  const words = t().companion;
  return (
    <BottomSheet title={words.whosePhone} onClose={onClose}>
      <p class="help">{words.whoseHelp}</p>
      <div class="answer-list" data-size="long">
        {screen.names.map((name, seat) => {
          const isTaken = seat !== own && phones.includes(seat);
          return (
            <div key={seat} class="claim">
              <button
                type="button"
                class="button"
                aria-pressed={seat === own}
                disabled={isTaken}
                onClick={() => become(seat)}
              >
                <SeatBadge seat={seat} />
                <span>
                  {t().handOver.confirm(shortName(name))}
                  {isTaken && <small>{words.taken}</small>}
                </span>
                {seat === own && <Glyph name="check" />}
              </button>
              {isTaken && phone.route.host && (
                <button type="button" class="button" onClick={() => phone.free(seat)}>
                  {words.free}
                </button>
              )}
            </div>
          );
        })}
        <button type="button" class="button" aria-pressed={own === null} onClick={() => become(null)}>
          <Glyph name="people" />
          <span>{words.stayShared}</span>
          {own === null && <Glyph name="check" />}
        </button>
      </div>
      <LanguageSwitch />
    </BottomSheet>
  );
}
