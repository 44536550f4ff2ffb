import type { Pack } from "../../content/pack.ts";
import type { Save } from "../../history/save.ts";
import { isSamePack } from "../../history/which-trail.ts";
import type { Origin } from "../play/session.ts";

/** Where a game is kept. It begins with the game's origin. */
export type Slot = string;

/** Each campaign has a slot of its own. A level or a faction's siege has one for each content, and a trial one in all. */
export function slotFor({ scenario, content, startedAt, seed }: Save, origin: Origin): Slot {
  if (scenario.kind === "campaign") return `${origin}/campaign-${Date.parse(startedAt)}-${seed}`;
  if (origin === "workshop") return `${origin}/${scenario.kind}`;
  if (scenario.kind === "puzzle") return `${origin}/${encodeURIComponent(scenario.level)}-${content}`;
  const { faction } = scenario.skirmish;
  return `${origin}/siege${faction === undefined ? "" : `-${encodeURIComponent(faction)}`}-${content}`;
}

/** Whether two slots are for the same level or siege, whatever the content. */
export function differOnlyInContent(first: Slot, second: Slot): boolean {
  const [game, other] = [first, second].map((slot) => /^(.*)-[0-9a-f]{16}$/.exec(slot)?.[1]);
  return game !== undefined && game === other;
}

/** An import never replaces a game that has gone further. A level of the page's own trail earns stars. */
export function slotForImport(save: Save, savedPack: Pack, pagePack: Pack): Slot {
  const { scenario } = save;
  const onTrail =
    scenario.kind === "puzzle" &&
    isSamePack(savedPack, pagePack) &&
    pagePack.levels.some(({ name }) => name === scenario.level);
  return `${slotFor(save, onTrail ? "trail" : "title")}-${Date.now()}`;
}

/** A restart replaces only the attempt that it ends, which an import keeps in a slot of its own. A campaign stays. */
export function slotForRestart(fresh: Save, ended: Slot): Slot {
  return fresh.scenario.kind === "campaign" ? slotFor(fresh, originOf(ended)) : ended;
}

export function originOf(slot: Slot): Origin {
  return (
    (["trail", "workshop", "file", "link"] as const).find((origin) => slot.startsWith(`${origin}/`)) ??
    "title"
  );
}
