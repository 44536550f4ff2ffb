import { perksFileSchema } from "../../src/army/perks.ts";
import type { CampaignState } from "../../src/campaign/rules.ts";
import { gainRelic, relicOf } from "../../src/overworld/boons.ts";
import { commandersFileSchema } from "../../src/overworld/files/commanders.ts";
import { relicsFileSchema } from "../../src/overworld/files/relics.ts";
import type { Change } from "../overworld/lands.ts";

export const sharper = (add: number) => ({ modifiers: [{ figure: "damage", add }] });

const named = (entries: readonly { id: string }[]) => entries.map((entry) => ({ name: entry.id, ...entry }));

const RELICS = [
  ...["a", "b", "c", "d", "e", "f"].map((id) => ({ id, squads: sharper(1) })),
  ...["x", "y", "z"].map((id) => ({ id, rarity: "rare", squads: sharper(2) })),
];

const PERKS = [
  { id: "edge", level: 2, role: "melee", ...sharper(6) },
  { id: "polish", level: 2, role: "melee", modifiers: [{ figure: "experience", add: 1 }] },
  { id: "aim", level: 2, role: "ranged", ...sharper(1) },
  ...["grit", "guile", "grace"].map((id) => ({ id, level: 4, ...sharper(1) })),
];

const COMMANDERS = [
  {
    id: "swift",
    island: [{ figure: "movement", add: 3 }],
    squads: [["giant", "bow"], ["seer"]],
    spell: "blast",
  },
  { id: "miser", island: [{ figure: "hirePrice", times: 0.5 }], squads: [["guard"]] },
  { id: "warden", island: [{ figure: "raidWarning", add: 1 }], squads: [["bow"], ["guard"]] },
].map(({ island, ...entry }) => ({
  ...entry,
  portrait: { head: "hood", colour: "#336699" },
  trait: { id: `${entry.id} trait`, name: entry.id, island, squads: sharper(1) },
}));

/** Six common relics and three rare ones, a few perks and three commanders. */
export function withArmy(more?: Change, relics: readonly { id: string }[] = RELICS): Change {
  return (lands) => {
    Object.assign(lands, {
      relics: relicsFileSchema.parse(named(relics)),
      commanders: commandersFileSchema.parse(named(COMMANDERS)),
      army: { ...lands.army, perks: perksFileSchema.parse(named(PERKS)) },
    });
    more?.(lands);
  };
}

/** The only relic is "charm", which adds to these figures of the island. */
export function withCharm(figures: Record<string, number>, more?: Change): Change {
  const charm = { id: "charm", island: Object.entries(figures).map(([figure, add]) => ({ figure, add })) };
  return withArmy(more, [charm]);
}

export function holding(state: CampaignState, ...relics: string[]): CampaignState {
  for (const id of relics) gainRelic(state.world, relicOf(state.world, id));
  return state;
}
