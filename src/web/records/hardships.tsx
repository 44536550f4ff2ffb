import { counted } from "../../core/words.ts";
import type { WorldSetup } from "../../overworld/setup.ts";

/** The ladder's hardships that are in force, the newest first. */
export function Hardships({ setup: { hardships } }: { setup: WorldSetup }) {
  if (hardships.length === 0) return null;
  return (
    <details class="muted">
      <summary>
        <b class="bad">Ladder, step {hardships.length}.</b> {counted(hardships.length, "hardship")}
      </summary>
      <ul>
        {hardships.toReversed().map(({ name, description }) => (
          <li key={name}>
            <b class="gold">{name}.</b> {description}
          </li>
        ))}
      </ul>
    </details>
  );
}
