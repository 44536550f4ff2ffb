import { catalogueNamed } from "../catalogues.ts";
import { childOf, childrenOf, type JsonNode, removeChildren, textOf } from "../json/json-node.ts";
import { FILE } from "../pack-files.ts";
import { entriesOf, idOf } from "./entries.ts";
import type { Merge } from "./merge.ts";

const mobs = catalogueNamed("mobs");
const waves = catalogueNamed("waves");
const fightingStyles = catalogueNamed("fightingStyles");

const textsOf = (node: JsonNode | undefined, field: string) => childrenOf(childOf(node, field)).map(textOf);

/**
 * A base faction's own waves must not hide a pack's. It keeps them only while the pack has all of them and their
 * mobs, and has not written the common `intensities` itself.
 */
export function settleWaveTables({ documents, fromBase }: Merge): void {
  const common = childOf(documents.roots.get(FILE.battle), "intensities");
  const mobIds = new Set(entriesOf(documents, mobs).map((mob) => idOf(mob, mobs)));
  const whole = entriesOf(documents, waves).filter((wave) =>
    textsOf(wave, "specific_mobs").every((id) => mobIds.has(id)),
  );
  const waveIds = new Set(whole.map((wave) => idOf(wave, waves)));
  for (const style of entriesOf(documents, fightingStyles)) {
    const table = childOf(style, "intensities");
    if (!table?.source.inherited) continue;
    const named = childrenOf(table).flatMap((row) => textsOf(row, "waves"));
    if (common?.source.inherited && named.every((id) => waveIds.has(id))) continue;
    removeChildren(style, (field) => field === table);
    const what = `not the waves of ${idOf(style, fightingStyles)}: they send the pack's, by the common intensities`;
    fromBase.push({ file: FILE.battle.name, what });
  }
}
