import { useState } from "preact/hooks";
import { company } from "../api/company.ts";
import { useTable } from "../play/table.ts";
import { sitAgain } from "../route.ts";
import { Question } from "../ui/Question.tsx";
import { attempt } from "../ui/Toast.tsx";

interface Props {
  hostKey: string;
  /** Null for the spectators. */
  seat: number | null;
  verb: string;
  question: string;
  /** Not called if this screen's own keys have changed: the table then opens again, on its links. */
  onDone: () => void;
}

/** The host's button that makes a new link, after asking. */
export function Relink({ hostKey, seat, verb, question, onDone }: Props) {
  const { state } = useTable();
  const [asking, setAsking] = useState(false);
  const relink = () => {
    setAsking(false);
    void attempt(async () => {
      if (!sitAgain(await company.relink(state.id, hostKey, seat), { toInvite: true })) onDone();
    });
  };
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {verb}
      </button>
      {asking && (
        <Question verb={verb} onAnswer={relink} onClose={() => setAsking(false)}>
          <p>{question}</p>
        </Question>
      )}
    </>
  );
}
