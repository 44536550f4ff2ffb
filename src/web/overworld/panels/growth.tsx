import { PALETTE } from "../../../core/palette.ts";
import { counted, percent } from "../../../core/words.ts";
import type { WorldNode } from "../../../overworld/components.ts";
import { growthOutlook } from "../../../overworld/systems/growth.ts";
import { outlineOf } from "../../figures/icons.ts";
import { Icon } from "../../kit/icon.tsx";
import { Bar } from "../../kit/meters.tsx";
import { useMapContext } from "../controls/context.ts";
import { commanderLook, nodeLook } from "../looks.ts";

type CauseProps = { icon: string; name: string; change: number; onPress: () => void };

function Cause({ icon, name, change, onPress }: CauseProps) {
  return (
    <li>
      <button type="button" class="row map-line" onClick={onPress}>
        <Icon outline={outlineOf(icon)} size={18} colour={PALETTE.muted} />
        <span class="grow map-clipped">{name}</span>
        <b class={change > 0 ? "bad" : "good"}>
          {percent(Math.abs(change))} {change > 0 ? "faster" : "slower"}
        </b>
      </button>
    </li>
  );
}

/** When a threat will grow and, folded away, what speeds or slows it. */
export function Growth({ threat }: { threat: WorldNode }) {
  const { world, view } = useMapContext();
  const { progress, turnsToGrow, interactions, containment } = growthOutlook(world, threat);
  if (threat.intensity >= world.setup.config.threatGrowth.maxThreatIntensity)
    return <p class="muted">It is as strong as a threat can grow.</p>;
  return (
    <details class="map-growth">
      <summary>
        {turnsToGrow === undefined
          ? "Its level is not rising"
          : `Next level in ${counted(turnsToGrow, "turn")}`}
      </summary>
      <Bar value={progress} max={1} colour={PALETTE.gold} />
      <ul>
        {interactions.map(({ node, modifier }) => (
          <Cause
            key={node.id}
            icon={nodeLook(world, node).icon}
            name={node.name}
            change={modifier}
            onPress={() => view.select(node)}
          />
        ))}
        {containment && (
          <Cause
            icon={commanderLook(world, containment.commander).icon}
            name={`${containment.commander.name} near`}
            change={containment.factor - 1}
            onPress={() => view.centre(containment.commander.position)}
          />
        )}
        {interactions.length === 0 && !containment && (
          <li class="muted">Nothing {world.unseen && "that you know of "}speeds or slows it.</li>
        )}
      </ul>
    </details>
  );
}
