import { packFromSources } from "../content/load-pack.ts";
import type { Pack } from "../content/pack.ts";
import { withMode } from "./mode.ts";
import { SAVE_FORMAT, type Save } from "./save.ts";
import { damaged, type Opened } from "./stored-format.ts";

/**
 * Gives the save's own pack, once every position in the save has been found sound under it. Making a pack is most
 * of the work, so a caller that opens many saves passes the same `packs` each time.
 */
export function openSave(
  save: Save,
  sources = save.sources,
  packs = new Map<string, Pack>(),
): Opened<{ save: Save; pack: Pack }> {
  try {
    if (!sources) throw new Error("its content is missing");
    const key = JSON.stringify(sources);
    const pack = packs.get(key) ?? packFromSources(sources);
    packs.set(key, pack);
    withMode(pack, save.scenario, (mode) => {
      for (const { state } of [save, ...save.undoPoints]) mode.restore(state);
    });
    return { value: { save, pack } };
  } catch (cause) {
    return damaged(SAVE_FORMAT.kind, cause);
  }
}
