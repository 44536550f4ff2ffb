import { isHostile } from "../../../overworld/sides.ts";
import type { Desk } from "../controls/desk.ts";
import { BuildPanel } from "./build-panel.tsx";
import { PlacePanel } from "./place-panel.tsx";
import { ThreatPanel } from "./threat-panel.tsx";
import { WarPanel } from "./war-panel.tsx";

function contentsOf(desk: Desk) {
  const { node, view } = desk;
  const mode = view.mode.value;
  if (mode.kind === "build") return <BuildPanel desk={desk} chosen={mode.nodeType} />;
  if (!node) return <WarPanel desk={desk} />;
  return isHostile(desk.world, node) ? (
    <ThreatPanel desk={desk} node={node} />
  ) : (
    <PlacePanel desk={desk} place={node} />
  );
}

export function Inspector({ desk }: { desk: Desk }) {
  const { kind } = desk.view.mode.value;
  return (
    <section
      class={`panel crowned map-inspector ${kind} ${desk.node ? "" : "idle"}`}
      aria-label="Selection"
      data-landmark="selection"
    >
      <div class="stack">{contentsOf(desk)}</div>
    </section>
  );
}
