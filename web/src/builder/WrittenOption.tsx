import { useEffect, useMemo, useState } from "preact/hooks";
import type { OptionInfo } from "../api/types.ts";
import { language, t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { Icon, loadIcons } from "../icons/Icon.tsx";
import { Segments } from "../ui/Segments.tsx";
import { Builder } from "./Builder.tsx";
import { Draft, type Setting } from "./draft.ts";
import { writingFor } from "./writing.ts";

/** The preset, or a summary that opens the builder. Only the builder shows secrets. */
export function WrittenOption({ option, setting }: { option: OptionInfo; setting: Setting }) {
  const { game, text, source } = writingFor(setting.scenario, option.id);
  const draft = useMemo(() => new Draft(option, text, setting), []);
  const [open, setOpen] = useState(false);
  const own = source.value === "own";
  const otherOptions = JSON.stringify({ ...setting.options, [option.id]: "" });
  useEffect(() => {
    draft.setting = setting;
    if (!own) return;
    void loadIcons(game);
    draft.refresh();
  }, [own, otherOptions, language.value]);

  const words = t().builder;
  const form = own ? draft.form.value : null;
  const refused = Boolean(form?.objections);
  return (
    <div class="written" data-option={option.id}>
      <Segments
        label={option.label}
        values={[
          { id: "preset", label: option.values[0]?.label ?? "" },
          { id: "own", label: words.own },
        ]}
        value={source.value}
        onChange={(chosen) => {
          source.value = chosen;
          setOpen(chosen === "own" && !text.value);
        }}
      />
      {form && (
        <button
          type="button"
          class="written-summary"
          title={words.edit(option.label)}
          data-kind={form.summary?.kind}
          data-refused={refused || undefined}
          onClick={() => setOpen(true)}
        >
          {form.summary && <Icon name={form.summary.icon} />}
          <span>
            <b>{form.summary?.title}</b>
            <small>{refused ? words.refused : form.summary?.subtitle}</small>
          </span>
          <Glyph name="pencil" />
        </button>
      )}
      {form && open && (
        <Builder title={option.label} form={form} draft={draft} onClose={() => setOpen(false)} />
      )}
    </div>
  );
}
