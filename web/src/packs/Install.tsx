import { useEffect, useState } from "preact/hooks";
import type { PackProblem, PackReport, PackSummary } from "../api/types.ts";
import { w } from "../i18n/workshop.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { takeDown } from "../lobby/choice.ts";
import { LOBBY } from "../route.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { useCalls } from "./calls.ts";
import { Refusal, useRequest } from "./Problems.tsx";

interface Props {
  pack: PackSummary;
  linkTo: (problem: PackProblem) => string | undefined;
  onClose: () => void;
}

/** Has a draft checked and played by bots. If it is closed meanwhile, the server goes on. */
export function InstallDialog({ pack, linkTo, onClose }: Props) {
  const [calls, { run, failure }] = [useCalls(), useRequest()];
  const [report, setReport] = useState<PackReport>();
  useEffect(() => void run(async () => setReport(await calls.install(pack.id))), []);
  const words = w().install;
  return (
    <Dialog title={words.title} class="wide" onClose={onClose}>
      {report ? (
        <Installed report={report} />
      ) : failure ? (
        <>
          <p>{words.refused}</p>
          <Refusal failure={failure} linkTo={linkTo} />
        </>
      ) : (
        <Working>{words.working}</Working>
      )}
    </Dialog>
  );
}

export function Working({ children }: { children: string }) {
  return (
    <div class="working">
      <p role="status">{children}</p>
      <progress aria-label={children} />
    </div>
  );
}

export function Installed({ report: { pack, games = 0 } }: { report: PackReport }) {
  return (
    <>
      <p role="status">
        <b class="good">{w().install.done(pack.name)}</b> {w().install.vouched(games)}
      </p>
      <div class="button-row">
        <PlayLink pack={pack} />
      </div>
    </>
  );
}

export function PlayLink({ pack }: { pack: PackSummary }) {
  return (
    <a class="button primary" href={LOBBY} onClick={() => takeDown(pack.game, pack.name)}>
      <Glyph name="play" />
      {w().install.play}
    </a>
  );
}
