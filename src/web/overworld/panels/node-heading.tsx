import { counted } from "../../../core/words.ts";
import type { WorldNode } from "../../../overworld/components.ts";
import { routeOf } from "../../../overworld/systems/movement.ts";
import { CloseButton } from "../../kit/close-button.tsx";
import type { Desk } from "../controls/desk.ts";
import { tokenOf } from "../looks.ts";
import { TokenPicture } from "./token-picture.tsx";

export function NodeHeading({ desk, node, kind }: { desk: Desk; node: WorldNode; kind: string }) {
  const { world, commander, view } = desk;
  const steps = routeOf(world, commander, node.position)?.path.length;
  return (
    <div class="row map-node-heading">
      <TokenPicture token={tokenOf(world, node)} size={64} />
      <div class="grow">
        <h2>{node.name}</h2>
        <div class="muted">{kind}</div>
        <div class="muted">
          {steps ? `${counted(steps, "step")} from ${commander.name}` : `${commander.name} is here`}
        </div>
      </div>
      <CloseButton class="map-close" label="Clear the selection" onPress={() => view.cancel()} />
    </div>
  );
}
