import type { ComponentChildren } from "preact";
import { t } from "../../i18n/language.ts";
import { Tool } from "../../ui/Tool.tsx";

interface Props {
  label: string;
  onStep: (by: number) => void;
  children: ComponentChildren;
}

/** It knows no bound: a number that breaks a rule is questioned, and may stand. */
export function Stepper({ label, onStep, children }: Props) {
  const words = t().builder;
  return (
    <div class="stepper">
      <Tool glyph="minus" label={words.fewer(label)} onClick={() => onStep(-1)} />
      {children}
      <Tool glyph="plus" label={words.more(label)} onClick={() => onStep(1)} />
    </div>
  );
}
