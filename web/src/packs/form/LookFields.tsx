/** How a row shows: its names above its figures, and its picture, text and source below them. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Input } from "../../api/types.ts";
import { language } from "../../i18n/language.ts";
import { w } from "../../i18n/workshop.ts";
import { Icon } from "../../icons/Icon.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { attempt } from "../../ui/Toast.tsx";
import { useCalls } from "../calls.ts";
import { FilePicker } from "../FilePicker.tsx";
import { Field } from "./Field.tsx";

interface Props {
  inputs: Input[];
  look: Record<string, string>;
  onChange: (look: Record<string, string>) => void;
  children: ComponentChildren;
}

export function LookFields({ inputs, look, onChange, children }: Props) {
  // A photo arrives after a while, during which other fields may have been typed in.
  const latest = useRef({ look, onChange });
  latest.current = { look, onChange };
  const set = (changes: Record<string, string>) =>
    latest.current.onChange({ ...latest.current.look, ...changes });
  const isForeign = ({ key }: Input) => Number(!key?.endsWith(`_${language.value}`));
  const fields = (start: string) =>
    inputs
      .filter(({ key }) => key?.startsWith(start))
      .toSorted((a, b) => isForeign(a) - isForeign(b))
      .map((input) => {
        const { key = "" } = input;
        return (
          <Field
            key={key}
            input={input}
            value={look[key]}
            place={[key]}
            onChange={(text) => set({ [key]: `${text}` })}
          />
        );
      });
  const icons = inputs.find(({ key }) => key === "icon")?.choices?.map(({ id }) => id);
  return (
    <>
      <div class="parts">{fields("name_")}</div>
      {inputs.some(({ key }) => key === "photo") && <Portrait icons={icons} look={look} set={set} />}
      {children}
      <div class="parts">
        {fields("text_")}
        {fields("source")}
      </div>
    </>
  );
}

interface PortraitProps {
  /** None for a row that is drawn otherwise. */
  icons?: string[];
  look: Record<string, string>;
  set: (changes: Record<string, string>) => void;
}

function Portrait({ icons, look: { icon = "", photo }, set }: PortraitProps) {
  const calls = useCalls();
  const [state, setState] = useState<"choosing" | "sending" | null>(null);
  const keep = async (file: File) => {
    setState("sending");
    await attempt(async () => set({ photo: await calls.keepPhoto(file) }));
    setState(null);
  };
  const choose = (icon: string) => {
    set({ icon, photo: "" });
    setState(null);
  };
  const words = w().look;
  return (
    <div class="portrait-tools">
      {icons && (
        <button type="button" class="button" onClick={() => setState("choosing")}>
          <Icon name={icon} />
          {words.icon}
        </button>
      )}
      <FilePicker
        glyph="camera"
        accept="image/jpeg,image/png,image/webp"
        label={state === "sending" ? words.sending : words.photo}
        disabled={state === "sending"}
        onPick={keep}
      />
      {photo && (
        <button type="button" class="button" onClick={() => set({ photo: "" })}>
          <Icon name={`photo:${photo}`} />
          {words.removePhoto}
        </button>
      )}
      {state === "choosing" && (
        <Dialog title={words.icon} class="wide" onClose={() => setState(null)}>
          <div class="icon-choices">
            {icons?.map((name) => (
              <button
                key={name}
                type="button"
                aria-label={name}
                aria-pressed={name === icon}
                onClick={() => choose(name)}
              >
                <Icon name={name} />
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
