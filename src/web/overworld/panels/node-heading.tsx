import { counted } from "../../../core/words.ts";
import type { WorldNode } from "../../../overworld/components.ts";
import { routeOf } from "../../../overworld/systems/movement.ts";
import { CloseButton } from "../../kit/close-button.tsx";
import { useMapContext } from "../controls/context.ts";
import { tokenOf } from "../looks.ts";
import { TokenPicture } from "./token-picture.tsx";

export function NodeHeading({ node, kind }: { node: WorldNode; kind: string }) {
  const { world, commander, view } = useMapContext();
  const steps = routeOf(world, commander, node.position)?.path.length;
  const whereabouts = steps === 0 ? "is here" : "cannot get here";
  return (
    <div class="row map-node-heading">
      <TokenPicture token={tokenOf(world, node)} size={64} />
      <div class="grow">
        <h2>{node.name}</h2>
        <div class="muted">{kind}</div>
        <div class="muted">
          {steps ? `${counted(steps, "step")} from ${commander.name}` : `${commander.name} ${whereabouts}`}
        </div>
      </div>
      <CloseButton class="map-close" label="Clear the selection" onPress={() => view.cancel()} />
    </div>
  );
}
