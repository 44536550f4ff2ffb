import "./low-window.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ruinAt } from "../../../overworld/scenes/ruins.ts";
import { factionHolding, isHostile } from "../../../overworld/sides.ts";
import { type MapContext, useMapContext } from "../controls/context.ts";
import { PeacePanel } from "../diplomacy/peace-panel.tsx";
import { MarkPanel } from "../quests/mark-panel.tsx";
import { RuinPanel } from "../scenes/ruin-panel.tsx";
import { BuildPanel } from "./build-panel.tsx";
import { FoldButton } from "./fold-button.tsx";
import { ParleyTool } from "./parley-tool.tsx";
import { PlacePanel } from "./place-panel.tsx";
import { ThreatPanel } from "./threat-panel.tsx";
import { WarPanel } from "./war-panel.tsx";

function contentsOf(context: MapContext) {
  const { world, node, spot, view } = context;
  const mode = view.mode.value;
  if (mode.kind === "build") return <BuildPanel chosen={mode.nodeType} />;
  if (spot) return ruinAt(world, spot) ? <RuinPanel at={spot} /> : <MarkPanel at={spot} />;
  if (!node) return <WarPanel />;
  const faction = factionHolding(world, node);
  if (!faction) return <PlacePanel place={node} />;
  return isHostile(world, node) ? <ThreatPanel node={node} /> : <PeacePanel node={node} faction={faction} />;
}

/** On a phone it shows a heading, odds, orders and what is marked `map-gist`, until it is unfolded. */
export function Inspector() {
  const context = useMapContext();
  const { kind } = context.view.mode.value;
  const [unfolded, setUnfolded] = useState(false);
  const idle = !context.node && !context.spot;
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    setUnfolded(false);
    scroller.current?.scrollTo(0, 0);
  }, [kind, context.node?.id, context.spot, context.world.tick]);
  return (
    <section
      class={`panel crowned map-inspector ${kind} ${idle ? "idle" : ""} ${unfolded ? "unfolded" : ""}`}
      aria-label="Selection"
      data-landmark="selection"
    >
      <div ref={scroller} class="stack">
        {contentsOf(context)}
      </div>
      {idle && kind === "look" && !unfolded && <ParleyTool />}
      <FoldButton
        label={unfolded ? "Show less" : "Show all"}
        unfolded={unfolded}
        onPress={() => setUnfolded(!unfolded)}
      />
    </section>
  );
}
