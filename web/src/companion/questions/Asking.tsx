import { useLayoutEffect, useRef } from "preact/hooks";
import type { ShownAnswer, ShownQuestion } from "../../api/types.ts";
import { t } from "../../i18n/language.ts";
import { Glyph } from "../../icons/Glyph.tsx";
import { Diagram } from "../items/Diagram.tsx";
import { Remark, Remarks } from "../items/Remark.tsx";
import { rolledIn, usePhone } from "../phone.ts";
import type { Reply } from "../taps.ts";
import { Amounts } from "./Amounts.tsx";
import { BottomSheet } from "./BottomSheet.tsx";
import { OneNumber } from "./Numbers.tsx";
import { Picks, Several } from "./Picks.tsx";
import { QuotedRule } from "./QuotedRule.tsx";
import { Secret } from "./Secret.tsx";
import { Rolled, Throw } from "./Throw.tsx";
import { Words } from "./Words.tsx";

const GO_ON = 1;

/** The sheet that rises from the bottom while a chore has questions. */
export function Asking() {
  const { taps, feed } = usePhone();
  const errand = taps.current;
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!panel.current?.contains(document.activeElement)) panel.current?.focus();
  }, [errand?.tap.id, errand?.round]);
  if (!errand?.question) return null;
  const { question, isSent } = errand;
  return (
    <BottomSheet key={errand.tap.id} title={errand.title} onClose={() => taps.cancel()}>
      {feed.live.offline.value && <p class="warning">{t().table.offline}</p>}
      <Rolled throws={rolledIn(errand)} />
      <div
        key={errand.round}
        ref={panel}
        tabIndex={-1}
        class="question"
        data-asks={question.kind}
        data-question={question.id}
        aria-busy={isSent}
      >
        <Body question={question} onAnswer={(reply, rolled) => taps.answer(reply, rolled)} />
      </div>
      <footer>
        <button type="button" class="button" disabled={isSent} onClick={() => taps.back()}>
          <Glyph name="back" />
          {t().back}
        </button>
        <button type="button" class="button" onClick={() => taps.cancel()}>
          {t().cancel}
        </button>
      </footer>
    </BottomSheet>
  );
}

interface Props {
  question: ShownQuestion;
  onAnswer: (reply: Reply, rolled?: ShownAnswer[]) => void;
}

function Body({ question, onAnswer }: Props) {
  const { kind, ask, seat } = question;
  const statement = (
    <div class="ask" role="alert">
      <Remarks remarks={question.notes} />
      <Remark remark={kind === "doubt" ? { ...ask, tone: "bad" } : ask} />
      {question.is_printed && (
        <p class="read-it">
          <Glyph name="cards" />
          {t().companion.printed}
        </p>
      )}
    </div>
  );
  if (kind === "secret") {
    return (
      <Secret seat={seat ?? 0} onSeen={() => onAnswer(GO_ON)}>
        {statement}
      </Secret>
    );
  }
  return (
    <>
      {statement}
      <Answers question={question} onAnswer={onAnswer} />
    </>
  );
}

function Answers({ question, onAnswer }: Props) {
  const { kind, ask, diagram, answers = [], amounts = [] } = question;
  const words = t().companion;
  if (kind === "spot" && diagram) {
    const isOffered = (id: string) => answers.some(({ value }) => value === id);
    return (
      <Diagram diagram={diagram} actionOf={({ id }) => (isOffered(id) ? () => onAnswer(id) : undefined)} />
    );
  }
  if (kind === "number" && amounts[0])
    return <OneNumber label={ask.text} amount={amounts[0]} onAnswer={onAnswer} />;
  if (kind === "numbers") return <Amounts question={question} onAnswer={onAnswer} />;
  if (kind === "pick") return <Picks answers={answers} onPick={onAnswer} />;
  if (kind === "several") return <Several question={question} onAnswer={onAnswer} />;
  if (kind === "dice") return <Throw question={question} onAnswer={onAnswer} />;
  if (kind === "text") return <Words label={ask.text} onAnswer={onAnswer} />;
  return (
    <>
      {kind === "doubt" && ask.rule && <QuotedRule number={ask.rule} />}
      <button
        type="button"
        class={kind === "doubt" ? "button go-on" : "button primary go-on"}
        onClick={() => onAnswer(GO_ON)}
      >
        {kind === "doubt" ? words.anyway : words.done}
      </button>
    </>
  );
}
