import { capitalised } from "../../../core/words.ts";
/** "max_moves" and "maxMoves" are both "Max moves". */
export function labelOf(key: string): string {
  const words = key
    .replace(/([a-z])([A-Z]+)/g, (_, last, next) => `${last} ${next.length > 1 ? next : next.toLowerCase()}`)
    .replaceAll("_", " ");
  return capitalised(words);
}

/** The schemas and the loader put names between backticks. */
export function WithCode({ text }: { text: string }) {
  return <>{text.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}

export function Prose({ text }: { text: string | undefined }) {
  if (!text) return null;
  return (
    <p class="muted">
      <WithCode text={text} />
    </p>
  );
}
