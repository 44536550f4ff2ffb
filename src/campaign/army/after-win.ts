import type { Emit } from "../../core/rules.ts";
import { tellActed } from "../../overworld/boons.ts";
import type { Commander } from "../../overworld/components.ts";
import type { FigureName } from "../../overworld/figure-names.ts";
import { figureOf, settingOf } from "../../overworld/figures.ts";
import { find, put } from "../../overworld/store.ts";
import { restore } from "../../overworld/systems/upkeep.ts";
import type { World } from "../../overworld/world.ts";
import type { CampaignMap } from "../briefing.ts";
import type { CampaignEvent } from "../events.ts";
import type { Sides } from "../open-encounter.ts";
import { makeOffer } from "./offers.ts";

function refresh(world: World, commander: Commander, emit?: Emit<CampaignEvent>): void {
  const { id } = commander;
  const figure = (name: FigureName) => figureOf(world, id, name, 0);
  const acted = (name: FigureName) => tellActed(world, commander, name, emit);
  if (restore(world, commander, { healing: figure("winHealing") }, emit)) acted("winHealing");
  if (restore(world, commander, { mana: Math.round(figure("winMana")) }, emit)) acted("winMana");
  const steps = Math.min(
    Math.round(figure("winMovement")),
    settingOf(world, id, "movement") - commander.movesLeft,
  );
  if (steps > 0) {
    commander.movesLeft += steps;
    acted("winMovement");
  }
  const used = find(world.extraFights, id)?.used ?? 0;
  if (used < Math.round(figure("extraFights"))) {
    put(world.extraFights, { id, used: used + 1 });
    commander.hasFought = false;
    acted("extraFights");
  }
}

/** What a win brings while the campaign goes on: whatever relics and traits give its commander, and an offer. */
export function afterWin(
  state: CampaignMap,
  { briefing, commander }: Sides,
  emit?: Emit<CampaignEvent>,
): void {
  if (commander) refresh(state.world, commander, emit);
  makeOffer(state, briefing, emit);
}
