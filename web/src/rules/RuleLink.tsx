import { signal } from "@preact/signals";
import { t } from "../i18n/language.ts";

/** The number of the rule at which the reference is open: empty for its first page, null when it is shut. */
export const openRule = signal<string | null>(null);

/** It opens the numbered rules at their top. */
export const ALL_RULES = "*";

export function showRule(number: string | null): void {
  openRule.value = number;
}

export function RuleLink({ rule }: { rule?: string }) {
  if (!rule) return null;
  return (
    <button type="button" class="rule-link" aria-label={t().rules.rule(rule)} onClick={() => showRule(rule)}>
      {rule}
    </button>
  );
}
