import { packFromSources } from "../content/load-pack.ts";
import type { Pack } from "../content/pack.ts";
import { withMode } from "./mode.ts";
import { SAVE_FORMAT, type Save } from "./save.ts";
import { damaged, type Opened } from "./stored-format.ts";

/** Gives the save's own pack, once every position in the save has been found sound under it. */
export function openSave(save: Save, sources = save.sources): Opened<{ save: Save; pack: Pack }> {
  try {
    if (!sources) throw new Error("its content is missing");
    const pack = packFromSources(sources);
    withMode(pack, save.scenario, (mode) => {
      for (const { state } of [save, ...save.undoPoints]) mode.restore(state);
    });
    return { value: { save, pack } };
  } catch (cause) {
    return damaged(SAVE_FORMAT.kind, cause);
  }
}
