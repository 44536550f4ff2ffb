import { strToU8 } from "fflate";
import { type CampaignOptions, campaignSetup } from "../../campaign/setup.ts";
import { type Loaded, loadPack } from "../../content/load-pack.ts";
import type { Files, Pack } from "../../content/pack.ts";
import { FILE } from "../../content/pack-files.ts";
import { LEVELS_FOLDER } from "../../content/paths.ts";
import { hashJson } from "../../core/hash.ts";
import type { Json } from "../../core/json.ts";
import { VERSION } from "../../core/version.ts";
import type { Level } from "../../puzzle/level.ts";
import { puzzleSetup } from "../../puzzle/setup.ts";
import type { SpreadersFile } from "../../puzzle/spreader-kinds.ts";
import type { LinkOf } from "./format.ts";

/** `file` is the level as it is written. Its kinds of spreader go along, so it plays the same under any pack. */
export function levelLink(level: Level, file: Json, spreaders: SpreadersFile): LinkOf<"level"> {
  const kinds = puzzleSetup(level, spreaders).spreaderTypes.map(({ kind }) => kind);
  // The end of a name may give the level its number.
  const name = level.name.replace(/[^\w-]/g, "_").slice(-100) || "level";
  return { kind: "level", name, level: JSON.stringify(file), spreaders: JSON.stringify({ kinds }) };
}

export function loadLevelLink(base: Files, { name, level, spreaders }: LinkOf<"level">): Loaded {
  const files = new Map([
    [`${LEVELS_FOLDER}${name}.json`, strToU8(level)],
    [FILE.spreaders.name, strToU8(spreaders)],
  ]);
  return loadPack(base, files);
}

/** Levels change no campaign. */
function rulesOf({ levels: _levels, ids: _ids, hash: _hash, sources: _sources, ...rules }: Pack): string {
  return hashJson(JSON.parse(JSON.stringify(rules)));
}

/** The options hold what was locked for the sender, so nothing that the receiver has earned changes the island. */
export function campaignLink(pack: Pack, options: CampaignOptions, seed: number): LinkOf<"campaign"> {
  return { kind: "campaign", madeBy: VERSION, rules: rulesOf(pack), seed, options };
}

/** Why the island may not be the sender's, if it may not. */
export function differenceFrom({ madeBy, rules }: LinkOf<"campaign">, pack: Pack): string | undefined {
  // The hash covers defaults too, so it tells of another pack only within one version.
  if (madeBy !== VERSION) return `The link was made with Encroach ${madeBy}, and this is ${VERSION}.`;
  return rules === rulesOf(pack)
    ? undefined
    : "The link was made with another pack than the one in use here.";
}

/** What the pack lacks for it, if anything. */
export function lackFor({ options }: LinkOf<"campaign">, pack: Pack): string | undefined {
  try {
    campaignSetup(pack, options);
    return undefined;
  } catch (cause) {
    if (cause instanceof RangeError) return cause.message;
    throw cause;
  }
}
