import { perkChoices } from "../../campaign/army/queries.ts";
import type { CampaignEvent } from "../../campaign/rules.ts";
import { counted } from "../../core/words.ts";
import { ultimatumsOf } from "../../overworld/diplomacy/ultimatums.ts";
import { sceneWaiting } from "../../overworld/scenes/queries.ts";
import type { World } from "../../overworld/world.ts";
import type { MapDialog } from "./controls/view.ts";

interface Waiting {
  readonly dialog: MapDialog;
  readonly noun: string;
  readonly count: number;
}

/** All that is still to be answered. What End Turn would settle comes first. */
export function waitingIn(world: World): Waiting[] {
  if (world.outcome) return [];
  const all: Waiting[] = [
    { dialog: "scene", noun: "scene", count: sceneWaiting(world) ? 1 : 0 },
    { dialog: "ultimatum", noun: "ultimatum", count: ultimatumsOf(world).length },
    { dialog: "spoils", noun: "reward", count: world.offers.length },
    { dialog: "spoils", noun: "perk", count: perkChoices(world).length },
  ];
  return all.filter(({ count }) => count > 0);
}

/** Each kind by name, for a label. */
export function listWaiting(waiting: readonly Waiting[]): string {
  return new Intl.ListFormat("en-GB").format(waiting.map(({ count, noun }) => counted(count, noun)));
}

/** Short enough for a button. */
export function describeWaiting(waiting: readonly Waiting[]): string {
  const total = waiting.reduce((sum, { count }) => sum + count, 0);
  return waiting.length > 1 ? counted(total, "choice") : listWaiting(waiting);
}

/** The dialogs that open by themselves after these events. The spoils of a fight follow its result instead. */
export function dialogsAfter(events: readonly CampaignEvent[]): MapDialog[] {
  return events.flatMap((event): MapDialog[] => {
    if (event.type === "scene_opened") return ["scene"];
    if (event.type === "ultimatum_given") return ["ultimatum"];
    return event.type === "reward_offered" && event.offer.gift ? ["spoils"] : [];
  });
}
