import { childOf, type JsonNode, removeChildren, toJson } from "../json/json-node.ts";
import { FILE } from "../pack-files.ts";
import type { Merge } from "./merge.ts";

function squadsIn(campaign: JsonNode | undefined): string | undefined {
  const squads = childOf(childOf(campaign, "start"), "squads");
  return squads && JSON.stringify(toJson(squads));
}

/** The base's commanders bring armies of their own, which would hide a pack's `start.squads`. */
export function settleCommanders({ documents, fromBase }: Merge, baseCampaign: JsonNode | undefined): void {
  const commanders = documents.roots.get(FILE.commanders);
  if (
    !commanders?.source.inherited ||
    squadsIn(documents.roots.get(FILE.campaign)) === squadsIn(baseCampaign)
  )
    return;
  removeChildren(commanders, () => true);
  fromBase.push({
    file: FILE.commanders.name,
    what: "no commander: the pack has starting squads of its own",
  });
}
