// The page's storage code is not in the built library, so Vite loads it from its source.
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { openPack } from "../dist/node.js";

const TURNS = 300;
const AROUND = 10;

/** With no doom, no blight and no raids, so that the campaign lasts. */
function endlessPack() {
  const pack = structuredClone(openPack());
  Object.assign(pack.overworld.config.victoryConditions, {
    maxThreatInfluence: 1e6,
    maxHighIntensityThreats: 1e5,
  });
  Object.assign(pack.campaign.sizes.short, { raidReach: 0, raidReachPerStrength: 0 });
  pack.overworld.blight.enabled = false;
  pack.overworld.blight.arc.enabled = false;
  return pack;
}

export default async function measure() {
  const { module } = await runnerImport(fileURLToPath(new URL("autosave-game.ts", import.meta.url)));
  const costs = await module.autosaves(endlessPack(), TURNS);
  return [25, 290].flatMap((turn) => {
    const near = costs.filter((cost) => Math.abs(cost.turn - turn) <= AROUND);
    if (near.length === 0) throw new Error(`The campaign ended before turn ${turn}.`);
    const median = (figure) => near.map((cost) => cost[figure]).sort((a, b) => a - b)[near.length >> 1];
    return [
      {
        name: `Autosave near turn ${turn}, ${median("steps")} actions in, median`,
        value: median("ms"),
        unit: "ms",
      },
      { name: "  written, with its two older copies", value: median("bytes") / 1000, unit: "kB" },
    ];
  });
}
