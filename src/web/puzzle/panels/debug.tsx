import type { PuzzleEvent } from "../../../puzzle/events.ts";
import { Button } from "../../kit/button.tsx";
import type { PuzzleInput } from "../use-input.ts";

export function DebugPanel({ input, log }: { input: PuzzleInput; log: readonly PuzzleEvent[] }) {
  const lines = log.map(({ type, ...fields }) => `${type} ${JSON.stringify(fields)}`).reverse();
  return (
    <section class="puzzle-debug panel stack">
      <h2 class="heading">Debug</h2>
      <Button
        class="small"
        pressed={input.tool.value === "add_spreader"}
        onPress={() => input.toggleTool("add_spreader")}
      >
        Add spreaders
      </Button>
      <textarea readOnly rows={7} wrap="off" aria-label="Event log, newest first" value={lines.join("\n")} />
    </section>
  );
}
