import { greedyCampaignBot, playOut } from "../dist/bots.js";
import { campaignRules, campaignSetup } from "../dist/campaign.js";
import { createRandom } from "../dist/maps.js";
import { openPack } from "../dist/node.js";
import { endTurn, newWorld } from "../dist/overworld.js";

const WARM_UP = 5;
const CAMPAIGNS = 30;
const TICKS = 30;

/** The milliseconds that each of `count` calls took, fastest first, after a few to warm up. */
function timings(count, run) {
  const times = Array.from({ length: WARM_UP + count }, (_, index) => {
    const start = performance.now();
    run(index);
    return performance.now() - start;
  });
  return times.slice(WARM_UP).sort((first, second) => first - second);
}

function row(name, value, limit) {
  return { name, value, unit: "ms", target: `under ${limit}`, met: value < limit };
}

function campaignRows(pack) {
  const setup = campaignSetup(pack);
  const times = timings(CAMPAIGNS, (seed) =>
    playOut(campaignRules, campaignRules.start(setup, seed), greedyCampaignBot(), createRandom(seed, "bot"), {
      maxTurns: 300,
    }),
  );
  return [
    row("Short greedy campaign, median", times[CAMPAIGNS >> 1], 1000),
    row(`Short greedy campaign, slowest of ${CAMPAIGNS}`, times.at(-1), 1000),
  ];
}

/** Ten times the standard map's area, with a thousand threats and no doom to end the game. */
function tickRow(pack) {
  const huge = structuredClone(pack);
  const { config } = huge.overworld;
  config.mapDimensions = { defaultMapWidth: 316, defaultMapHeight: 253 };
  Object.assign(config.victoryConditions, { maxThreatInfluence: 1e6, maxHighIntensityThreats: 1e5 });
  Object.assign(huge.campaign.sizes.standard, {
    outposts: Array(250).fill(1),
    raidReach: 0,
    raidReachPerStrength: 0,
  });
  const world = newWorld(campaignSetup(huge, { size: "standard" }).world, 1);
  const nodes = world.nodes.length;
  const times = timings(TICKS, () => endTurn(world, () => {}));
  if (nodes < 1000 || world.outcome) throw new Error("The crowded world did not play as intended.");
  return row(`Tick with ${nodes} to ${world.nodes.length} nodes on 316×253, median`, times[TICKS >> 1], 20);
}

export default async function measure() {
  const pack = openPack();
  return [...campaignRows(pack), tickRow(pack)];
}
