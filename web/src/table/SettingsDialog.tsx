import { HintConsent } from "../hints/HintConsent.tsx";
import { t } from "../i18n/language.ts";
import { chimeSetting, ring } from "../play/chime.ts";
import { speed } from "../play/pace.ts";
import { useTable } from "../play/table.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { LanguageSwitch } from "../ui/LanguageSwitch.tsx";
import { labelled, Segments } from "../ui/Segments.tsx";

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const { state, connection } = useTable();
  const words = t().settings;
  return (
    <Dialog title={words.title} onClose={onClose}>
      <LanguageSwitch />
      <Segments
        label={words.speed}
        values={labelled(words.speeds)}
        value={speed.value}
        onChange={(chosen) => {
          speed.value = chosen;
        }}
      />
      <Segments
        label={words.chime}
        values={labelled(words.chimes)}
        value={chimeSetting.value}
        onChange={(chosen) => {
          chimeSetting.value = chosen;
          if (chosen === "on") ring();
        }}
      />
      {state.settings && (
        <div>
          <Segments
            label={words.windows}
            values={labelled(words.windowChoices)}
            value={state.settings.windows}
            onChange={(windows) => connection.configure({ windows })}
          />
          <p class="help">{words.windowHelp[state.settings.windows]}</p>
        </div>
      )}
      <HintConsent titled />
    </Dialog>
  );
}
