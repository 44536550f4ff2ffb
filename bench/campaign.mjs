import { greedyCampaignBot, playOut } from "../dist/bots.js";
import { campaignRules, campaignSetup } from "../dist/campaign.js";
import { createRandom } from "../dist/maps.js";
import { openPack } from "../dist/node.js";
import { endTurn } from "../dist/overworld.js";

const WARM_UP = 5;
const CAMPAIGNS = 30;
const TICKS = 30;
const NODES = 1000;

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
    row("Short greedy campaign, median", times[CAMPAIGNS >> 1], 250),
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
    outposts: Array(NODES / 4).fill(1),
    raidReach: 0,
    raidReachPerStrength: 0,
  });
  const start = campaignRules.start(campaignSetup(huge, { size: "standard" }), 1);
  if (start.world.nodes.length < NODES) throw new Error("The crowded world has too few nodes.");
  let state = campaignRules.clone(start);
  const times = timings(TICKS, () => {
    // Unopposed threats breed fast, so the world starts again before it outgrows the size being measured.
    if (state.world.nodes.length > 1.1 * NODES) state = campaignRules.clone(start);
    endTurn(state.world, () => {});
  });
  return row(`Tick with ${start.world.nodes.length} nodes or more on 316×253, median`, times[TICKS >> 1], 20);
}

export default async function measure() {
  const pack = openPack();
  return [...campaignRows(pack), tickRow(pack)];
}
