import type { ComponentChildren } from "preact";
import type { Point } from "../../../core/grid.ts";
import { counted } from "../../../core/words.ts";
import type { WorldNode } from "../../../overworld/components.ts";
import { routeOf } from "../../../overworld/systems/movement.ts";
import { CloseButton } from "../../kit/close-button.tsx";
import { useMapContext } from "../controls/context.ts";
import { tokenOf } from "../looks.ts";
import { QuestNotes } from "../quests/quest-note.tsx";
import { TokenPicture } from "./token-picture.tsx";

interface SiteProps {
  at: Point;
  name: string;
  kind: string;
  /** Its picture. */
  children: ComponentChildren;
}

/** What is selected, how far it is, and any quest that is about it. */
export function SiteHeading({ at, name, kind, children }: SiteProps) {
  const { world, commander, view } = useMapContext();
  const steps = routeOf(world, commander, at)?.path.length;
  const whereabouts = steps === 0 ? "is here" : "cannot get here";
  return (
    <>
      <div class="row map-node-heading">
        {children}
        <div class="grow">
          <h2>{name}</h2>
          <div class="muted">{kind}</div>
          <div class="muted">
            {steps ? `${counted(steps, "step")} from ${commander.name}` : `${commander.name} ${whereabouts}`}
          </div>
        </div>
        <CloseButton class="map-close" label="Clear the selection" onPress={() => view.cancel()} />
      </div>
      <QuestNotes at={at} />
    </>
  );
}

export function NodeHeading({ node, kind }: { node: WorldNode; kind: string }) {
  const { world } = useMapContext();
  return (
    <SiteHeading at={node.position} name={node.name} kind={kind}>
      <TokenPicture token={tokenOf(world, node)} size={64} />
    </SiteHeading>
  );
}
