import spyglass from "virtual:icon/spyglass";
import { wouldScout } from "../../../campaign/finality.ts";
import type { CampaignAction } from "../../../campaign/rules.ts";
import { PALETTE } from "../../../core/palette.ts";
import { counted } from "../../../core/words.ts";
import { Icon } from "../../kit/icon.tsx";
import { useMapContext } from "../controls/context.ts";
import { march } from "../controls/pointing.ts";
import type { Hunch } from "./hunch.ts";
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
