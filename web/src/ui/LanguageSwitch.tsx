import { CATALOGUES, LANGUAGES, language, t } from "../i18n/language.ts";
import { Segments } from "./Segments.tsx";

export function LanguageSwitch() {
  return (
    <Segments
      label={t().language}
      values={LANGUAGES.map((id) => ({ id, label: CATALOGUES[id].languageName }))}
      value={language.value}
      onChange={(chosen) => {
        language.value = chosen;
      }}
    />
  );
}
