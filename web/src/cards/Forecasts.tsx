import type { Forecast } from "../api/types.ts";
import { percent } from "../i18n/language.ts";
import { Notes } from "./Sheet.tsx";

/** The odds of each result, as bars. */
export function Forecasts({ forecasts }: { forecasts?: Forecast[] }) {
  if (!forecasts?.length) return null;
  return (
    <div class="forecasts">
      {forecasts.map(({ title, odds = [], notes }) => (
        <div class="forecast">
          {title && <b>{title}</b>}
          {odds.map(({ chance, label, tone }) => (
            <div class="odds" data-tone={tone} style={{ "--chance": chance }}>
              <span>{label}</span>
              <span>{percent(chance)}</span>
            </div>
          ))}
          <Notes notes={notes} />
        </div>
      ))}
    </div>
  );
}
