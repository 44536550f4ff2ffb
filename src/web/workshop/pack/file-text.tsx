import { useEffect, useRef } from "preact/hooks";
import type { Diagnostic } from "../../../content/diagnostic.ts";
import { decodeJson } from "../../../content/json/parse-json.ts";
import { sumBy } from "../../../core/numbers.ts";
import type { Draft } from "../draft/draft.ts";
import { Problems } from "../forms/problems.tsx";

const MOST_SHOWN = 4;

interface FileTextProps {
  draft: Draft;
  file: string;
  /** A problem to put the caret at. */
  caret?: Diagnostic;
}

/** A file as text, for mending what no form can show. */
export function FileText({ draft, file, caret }: FileTextProps) {
  const area = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (!area.current || caret?.file !== file) return;
    const above = area.current.value.split("\n").slice(0, caret.line - 1);
    const offset = sumBy(above, ({ length }) => length + 1) + caret.column - 1;
    area.current.setSelectionRange(offset, offset);
    area.current.focus();
  }, [caret]);
  const text = decodeJson(file, draft.bytes(file) ?? new Uint8Array());
  const write = (typed: string) => {
    // A text area reports every line break as LF.
    const kept = String(text).includes("\r\n") ? typed.replaceAll("\n", "\r\n") : typed;
    draft.put(file, new TextEncoder().encode(kept), `text of ${file}`);
  };
  return (
    <>
      {typeof text === "string" && (
        <textarea
          ref={area}
          class="workshop-text"
          aria-label={`Text of ${file}`}
          spellcheck={false}
          value={text.replaceAll("\r\n", "\n")}
          onInput={(event) => write(event.currentTarget.value)}
        />
      )}
      <Problems problems={draft.problemsIn(file).slice(0, MOST_SHOWN)} located />
    </>
  );
}
