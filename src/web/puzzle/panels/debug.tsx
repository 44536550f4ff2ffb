import type { PuzzleEvent } from "../../../puzzle/events.ts";
import { Button } from "../../kit/button.tsx";
import type { Hand } from "../use-hand.ts";

export function DebugPanel({ hand, log }: { hand: Hand; log: readonly PuzzleEvent[] }) {
  const lines = log.map(({ type, ...fields }) => `${type} ${JSON.stringify(fields)}`).reverse();
  return (
    <section class="puzzle-debug panel stack">
      <h2 class="heading">Debug</h2>
      <Button
        class="small"
        pressed={hand.tool.value === "add_spreader"}
        onPress={() => hand.toggleTool("add_spreader")}
      >
        Add spreaders
      </Button>
      <textarea readOnly rows={7} wrap="off" aria-label="Event log, newest first" value={lines.join("\n")} />
    </section>
  );
}
