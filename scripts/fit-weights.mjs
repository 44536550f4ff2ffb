// Finds the greedy battle bot's weights with an evolution strategy, starting from the plain values below.
import { OBJECTIVE_IDS } from "../src/battle/files/objectives.ts";
import { objectiveRule } from "../src/battle/objectives/registry.ts";
import { skirmishSchema, skirmishSetup } from "../src/battle/skirmish.ts";
import { hasBanner } from "../src/battle/state.ts";
import { WEIGHTS } from "../src/bots/battle/weights.ts";
import { sumBy } from "../src/core/numbers.ts";
import { between, chance, createRandom, drawSeed, pick } from "../src/core/random.ts";
import {
  army,
  battle,
  played,
  randomEncounter,
  rounded,
  setupOf,
  startOf,
  writeConstants,
} from "./fit-support.mjs";

const TERMS = {
  mobAlive: [2.3, "A mob, whatever its health."],
  mobBlow: [0.5, "Each point of health that a mob takes in a round."],
  mobRanged: [1.5, "A mob that attacks from afar."],
  mobHealth: [0.7, "Each point of a mob's health."],
  mobRootOfHealth: [0.7, "The square root of a mob's health."],
  squadAlive: [30, "A squad, whatever its health."],
  squadHealth: [0.15, "Each point of a squad's health."],
  squadRootOfHealth: [4, "The square root of a squad's health."],
  decided: [220, "A battle won or lost as the round ends."],
  bannerHealth: [0.15, "Each point of the banner's health."],
  bannerRootOfHealth: [25, "The square root of the banner's health."],
  statuses: [3, "Statuses that change all that a fighter deals or takes next round."],
  straggler: [4, "A mob that is marked to arrive after its wave has begun."],
  mana: [2.3, "Each point of mana."],
  distress: [1.5, "How much cheaper the squads' wounds make mana."],
  opening: [1, "Each point of damage that statuses add to attacks still to be made."],
  intents: [1.3, "What the mobs' turn will do, against what is done already."],
  pendingSquad: [0.4, "Each squad that has still to attack may yet stop an intent."],
  cover: [0.35, "Standing in cover."],
  stepFromBanner: [0.5, "Each step between a squad and the banner."],
  stepFromMobs: [1.2, "Each step between the mobs and a squad with nothing to hit."],
  stepFromMarks: [0.4, "Each step between a squad and a wave that is only marked."],
  exposure: [0.35, "Each point of damage that could reach a squad next round."],
  onCreep: [0.5, "Starting the next round on creep."],
  rooted: [2, "A move that will be missed."],
  secondPhase: [12, "A mob that has its second phase still to come."],
  nestHealth: [0.2, "Each point of a nest's health."],
  creepTile: [0.2, "Each tile of creep, for each round to come."],
  spreadTile: [1.4, "Each tile that a source spreads, for each round to come."],
  creepNearCaptives: [2, "Multiplies what creep costs while captives wait."],
  haste: [10, "What the last round adds to all that the objective is worth."],
  nestToBurn: [15, "A third of a nest that must be destroyed."],
  leaderHealth: [2, "Each point of the leader's health, beyond a mob's."],
  captiveFreed: [25, "A captive who is freed."],
  captiveAlive: [25, "A captive who is not lost."],
  wagonStep: [12, "Each step of the wagon."],
  stepFromTarget: [2, "Each step that a squad is out of range of the nests or the leader."],
  stepFromCaptive: [3, "Each step between a squad and its captive."],
  stepFromWagon: [1, "Each step that a squad is too far from the wagon to escort it."],
  stepFromExit: [3, "Each step between a squad and the way out."],
};

const GENERATIONS = 14;
const PAIRS = 24;
const BATTLES = 32;
/** A trial multiplies or divides each weight by this. */
const SPREAD = 1.5;
const PACE = 0.7;
const CHECKS = 1000;

const random = createRandom(1);

/** Half are the lab's hard skirmishes, half are like a campaign's. */
function randomFight() {
  const intensity = between(random, 3, 5);
  const faction = pick(random, battle.settings.factions).id;
  const skirmish = skirmishSchema.parse({
    faction,
    intensity,
    level: intensity - 1,
    tag: pick(random, ["common", "common", "elite", "elite", "boss"]),
    objective: pick(random, OBJECTIVE_IDS),
  });
  const setup = chance(random, 0.5)
    ? skirmishSetup(army, battle, skirmish)
    : setupOf(randomEncounter(random));
  return { setup, seed: drawSeed(random) };
}

/** A win counts most. Health kept and progress made tell more from fewer battles, and a campaign needs health and mana. */
function rewardOf(state) {
  const { outcome, setup, banner, squads } = state;
  const { done, of } = objectiveRule(setup).progress(state);
  if (!outcome.won) return (0.3 * done) / Math.max(1, of);
  const friends = hasBanner(state) ? [banner, ...squads] : squads;
  const health = sumBy(friends, ({ health, profile }) => health / profile.maxHealth) / friends.length;
  return 0.6 + 0.6 * health + (0.08 * state.mana) / army.maxMana;
}

function meanOf(weights, fights, measure = rewardOf) {
  Object.assign(WEIGHTS, weights);
  return sumBy(fights, ({ setup, seed }) => measure(played(setup, seed))) / fights.length;
}

const names = Object.keys(TERMS);
const moved = (weights, stepOf) =>
  Object.fromEntries(names.map((name) => [name, weights[name] * SPREAD ** stepOf(name)]));

let weights = startOf(TERMS);
for (let generation = 0; generation < GENERATIONS; generation++) {
  // The two of a pair go opposite ways and fight the same battles, so that luck cancels out.
  const pairs = Array.from({ length: PAIRS }, () => {
    const signs = Object.fromEntries(names.map((name) => [name, pick(random, [-1, 1])]));
    const fights = Array.from({ length: BATTLES }, randomFight);
    const [ahead, behind] = [1, -1].map((way) =>
      meanOf(
        moved(weights, (name) => way * signs[name]),
        fights,
      ),
    );
    return { signs, gain: ahead - behind };
  });
  weights = rounded(moved(weights, (name) => PACE * sumBy(pairs, ({ signs, gain }) => signs[name] * gain)));
}

const unseen = Array.from({ length: CHECKS }, randomFight);
const [before, after] = [startOf(TERMS), weights].map((tried) =>
  meanOf(tried, unseen, ({ outcome }) => 100 * outcome.won).toFixed(1),
);
console.log(`Weights: of ${CHECKS} new battles the plain values win ${before}%, the fitted ones ${after}%.`);
writeConstants("WEIGHTS", "What the greedy bot cares about.", TERMS, weights);
