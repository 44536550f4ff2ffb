import spyglass from "virtual:icon/spyglass";
import { stepsFrom } from "../../../bots/campaign/marching.ts";
import { leadsOf } from "../../../bots/campaign/scouting.ts";
import { wouldScout } from "../../../campaign/finality.ts";
import type { CampaignAction } from "../../../campaign/rules.ts";
import type { Point } from "../../../core/grid.ts";
import { bestBy } from "../../../core/order.ts";
import { PALETTE } from "../../../core/palette.ts";
import { counted } from "../../../core/words.ts";
import type { Commander } from "../../../overworld/components.ts";
import type { World } from "../../../overworld/world.ts";
import { Icon } from "../../kit/icon.tsx";
import { useMapContext } from "../controls/context.ts";
import { march } from "../controls/pointing.ts";
import { SCOUTS } from "./words.ts";

/** Says beforehand that an order will be final. */
export function ScoutingNote({ action }: { action: CampaignAction }) {
  const { state, controller } = useMapContext();
  if (controller.watching || !wouldScout(state, action)) return null;
  return (
    <p class="row muted">
      <Icon outline={spyglass} size={16} colour={PALETTE.gold} />
      {SCOUTS}
    </p>
  );
}

interface Hunch {
  readonly to: Point;
  readonly steps: number;
}

/** Where a commander would do best to look for threats, if any are unknown. */
export function hunchOf(world: World, commander: Commander): Hunch | undefined {
  const leads = leadsOf(world);
  if (leads.length === 0) return undefined;
  const stepsTo = stepsFrom(world, commander);
  const reachable = leads.filter(({ position }) => Number.isFinite(stepsTo(position)));
  const best = bestBy(reachable, ({ position, worth }) => worth / stepsTo(position));
  return best && { to: best.position, steps: stepsTo(best.position) };
}

export function ScoutButton({ to, steps }: Hunch) {
  const context = useMapContext();
  const { state, commander } = context;
  const isFinal = wouldScout(state, { type: "move", commander: commander.id, to });
  return (
    <button type="button" class="card row map-line" data-landmark="scout" onClick={() => march(context, to)}>
      <Icon outline={spyglass} size={20} colour={PALETTE.gold} />
      <span class="grow map-clipped">Go scouting</span>
      <span class="muted">
        {counted(steps, "step")}
        {isFinal && ", no undo"}
      </span>
    </button>
  );
}
