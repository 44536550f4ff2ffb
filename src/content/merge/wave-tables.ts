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
    const leaveOut = (field: string, named: readonly string[], overridden: boolean, instead: string) => {
      const table = childOf(style, field);
      if (!table?.source.inherited || (!overridden && named.every((id) => waveIds.has(id)))) return;
      removeChildren(style, (child) => child === table);
      fromBase.push({
        file: FILE.battle.name,
        what: `not the ${field} of ${idOf(style, fightingStyles)}: they send ${instead}`,
      });
    };
    const sent = childrenOf(childOf(style, "intensities")).flatMap((row) => textsOf(row, "waves"));
    leaveOut("intensities", sent, !common?.source.inherited, "the common ones");
    leaveOut("siege", textsOf(style, "siege"), false, "the wave file");
  }
}
