import "./scenes.css";
import type { Consequence } from "../../../overworld/scenes/queries.ts";

/** Gains and costs, each on a chip. */
export function Consequences({ of }: { of: readonly Consequence[] }) {
  return (
    <span class="scene-consequences">
      {of.map(({ words, good }) => (
        <span key={words} class={good ? "good" : "bad"}>
          {words}
          <span class="unseen">. </span>
        </span>
      ))}
    </span>
  );
}
