import { useEffect, useRef } from "preact/hooks";
import type { Objection } from "../api/types.ts";

export function Objections({ objections }: { objections: Objection[] }) {
  return (
    <>
      {objections.map(({ text }) => (
        <Reason key={text} text={text} />
      ))}
    </>
  );
}

function Reason({ text }: { text: string }) {
  const line = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    line.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <p ref={line} class="objection" role="alert">
      {text}
    </p>
  );
}
