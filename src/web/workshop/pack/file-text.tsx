import { decodeJson } from "../../../content/json/parse-json.ts";
import type { Draft } from "../draft/draft.ts";
import { Problems } from "../forms/problems.tsx";

const MOST_SHOWN = 4;

/** A file as text, for mending what no form can show. */
export function FileText({ draft, file }: { draft: Draft; file: string }) {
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
