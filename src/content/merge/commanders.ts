import { ROLES } from "../../army/units.ts";
import type { Documents } from "../documents.ts";
import { childOf, removeChildren, toJson } from "../json/json-node.ts";
import { FILE, type PackFile } from "../pack-files.ts";
import type { Merge } from "./merge.ts";

/** The settings that say what a commander who is only a name is called, and starts with. */
function plainArmyIn({ roots }: Documents): string {
  const setting = (file: PackFile, ...path: string[]) => path.reduce(childOf, roots.get(file));
  const settings = [
    setting(FILE.campaign, "start", "squads"),
    setting(FILE.campaign, "names", "commanders"),
    ...ROLES.map((role) => setting(FILE.units, "roles", role, "plainUnit")),
  ];
  return JSON.stringify(settings.map((node) => node && toJson(node)));
}

/** The base's commanders would hide a pack's `start.squads`, its plain units and its `names.commanders`. */
export function settleCommanders({ documents, fromBase }: Merge, base: Documents): void {
  const commanders = documents.roots.get(FILE.commanders);
  if (!commanders?.source.inherited || plainArmyIn(documents) === plainArmyIn(base)) return;
  removeChildren(commanders, () => true);
  fromBase.push({
    file: FILE.commanders.name,
    what: "no commander: the pack has starting squads or commanders' names of its own",
  });
}
