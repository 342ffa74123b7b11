import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Failure, type FailureCode } from "../api/http.ts";
import { language, t } from "../i18n/language.ts";
import { Tool } from "./Tool.tsx";

const NEWS_MS = 3_000;
const FAILURE_MS = 10_000;

/** For these the server's own words, though in English, name the cause. */
const DETAILED: FailureCode[] = ["bad_request", "bad_save", "bad_setup", "foreign_host", "foreign_origin"];

const message = signal<string | Failure | null>(null);

export function announce(news: string | Failure | null): void {
  message.value = news;
}

/** Runs a request, shows its failure if it fails, and tells whether it worked. */
export async function attempt(request: () => Promise<unknown>): Promise<boolean> {
  try {
    await request();
    return true;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    announce(error);
    return false;
  }
}

export function FailureText({ failure: { code, detail, neededBy } }: { failure: Failure }) {
  const summary = neededBy ? t().companion.neededBy(neededBy) : (t().failures[code] ?? detail);
  if (!detail || !DETAILED.includes(code)) return <p role="alert">{summary}</p>;
  const cause = <small lang="en">{detail}</small>;
  if (language.value !== "en") {
    return (
      <div role="alert">
        {summary}
        <details>
          <summary>{t().details}</summary>
          {cause}
        </details>
      </div>
    );
  }
  // Of a bad save, the server says all that the summary does, and more.
  if (code === "bad_save") return <p role="alert">{detail}</p>;
  return (
    <p role="alert">
      {summary}
      {cause}
    </p>
  );
}

export function Toast() {
  const news = message.value;
  const failed = news instanceof Failure;
  const toast = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!news) return;
    // Only a popover can lie above an open dialog.
    toast.current?.togglePopover?.(true);
    const timer = setTimeout(() => announce(null), failed ? FAILURE_MS : NEWS_MS);
    return () => clearTimeout(timer);
  }, [news]);
  if (!news) return null;
  return (
    <div ref={toast} popover="manual" class={failed ? "toast failed" : "toast"}>
      {failed ? <FailureText failure={news} /> : <p role="status">{news}</p>}
      <Tool glyph="close" label={t().close} onClick={() => announce(null)} />
    </div>
  );
}
