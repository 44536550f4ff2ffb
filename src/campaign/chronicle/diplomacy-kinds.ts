import * as z from "zod";
import { formatResources } from "../../army/resources.ts";
import { pointSchema } from "../../core/grid.ts";
import { counted } from "../../core/words.ts";
import { CAUSE_WORDS } from "../../overworld/diplomacy/queries.ts";
import { CAUSES, DEALS } from "../../overworld/files/diplomacy.ts";
import { figure, flag, named, resources, site, subject } from "./facts.ts";
import { kind } from "./kind.ts";

const faction = subject;

/** Deals, ultimatums and the factions' own wars in the chronicle. */
export const DIPLOMACY_KINDS = {
  disposition_changed: kind(
    { faction, cause: z.enum(CAUSES), change: figure, disposition: figure },
    ({ faction, cause, change, disposition }) =>
      `${CAUSE_WORDS[cause]} ${change > 0 ? "raise" : "lower"} the disposition of the ${faction.name} to ${disposition}.`,
  ),
  deal_made: kind({ faction, deal: z.enum(DEALS), price: resources, rival: named.optional() }, (made) => {
    const deed = {
      truce: "grant a truce",
      feud: `fall on the ${made.rival?.name}`,
      alliance: "become your allies",
    };
    return `The ${made.faction.name} ${deed[made.deal]}, for ${formatResources(made.price)}.`;
  }),
  truce_ended: kind({ faction, broken: flag }, ({ faction, broken }) =>
    broken
      ? `You break the truce with the ${faction.name}, and all hear of it.`
      : `The truce with the ${faction.name} is over.`,
  ),
  feud_ended: kind(
    { faction, rival: named },
    ({ faction, rival }) => `The feud of the ${faction.name} with the ${rival.name} is over.`,
  ),
  ultimatum_given: kind(
    { faction, node: site, price: resources, intensity: figure, turns: figure },
    ({ faction, node, price, turns }) =>
      `The ${faction.name} demand ${formatResources(price)} within ${counted(turns, "turn")}, or they raid ${node.name}.`,
  ),
  ultimatum_refused: kind({ faction }, ({ faction }) => `The ${faction.name} go unpaid.`),
  ultimatum_withdrawn: kind({ faction }, ({ faction }) => `The ultimatum of the ${faction.name} lapses.`),
  factions_clashed: kind(
    { faction, rival: subject, tiles: z.array(pointSchema).readonly() },
    ({ faction, rival, tiles }) =>
      `The ${faction.name} take ${counted(tiles.length, "tile")} from the ${rival.name}.`,
  ),
};
