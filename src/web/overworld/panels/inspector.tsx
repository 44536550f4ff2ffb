import { isHostile } from "../../../overworld/sides.ts";
import { type MapContext, useMapContext } from "../controls/context.ts";
import { BuildPanel } from "./build-panel.tsx";
import { PlacePanel } from "./place-panel.tsx";
import { ThreatPanel } from "./threat-panel.tsx";
import { WarPanel } from "./war-panel.tsx";

function contentsOf(context: MapContext) {
  const { node, view } = context;
  const mode = view.mode.value;
  if (mode.kind === "build") return <BuildPanel chosen={mode.nodeType} />;
  if (!node) return <WarPanel />;
  return isHostile(context.world, node) ? <ThreatPanel node={node} /> : <PlacePanel place={node} />;
}

export function Inspector() {
  const context = useMapContext();
  const { kind } = context.view.mode.value;
  return (
    <section
      class={`panel crowned map-inspector ${kind} ${context.node ? "" : "idle"}`}
      aria-label="Selection"
      data-landmark="selection"
    >
      <div class="stack">{contentsOf(context)}</div>
    </section>
  );
}
