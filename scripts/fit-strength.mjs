// Fits `winChance` to the greedy bot's results by maximum likelihood, starting from the plain values below.
import { AbilityWorth } from "../src/battle/ability-worth.ts";
import { OBJECTIVE_IDS } from "../src/battle/files/objectives.ts";
import { Scales } from "../src/battle/strength.ts";
import { clamp, sumBy } from "../src/core/numbers.ts";
import { between, createRandom, pick } from "../src/core/random.ts";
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
  evenOdds: [0.3, "The squads' strength that is a match for one of the mobs'."],
  steepness: [6, "The odds are the ratio of strengths to this power."],
  errandSteepness: [4, "The same, for an objective other than `hold`."],
  range: [0.3, "What each tile of range beyond the first adds to a mob."],
  movement: [0.2, "What each step of movement adds to a mob."],
  defense: [4, "The health that a point of a mob's defense is worth."],
  mobAbilities: [0.5, "The power to which the sparring worth of a mob's abilities counts."],
  squadTraits: [0.4, "The same, for the traits of a squad's role."],
  squadAbilities: [0.3, "The same, for abilities that every squad is given."],
  gifts: [0.4, "The same, for leaders, followers, perks and relics."],
  units: [0.15, "The power to which a squad's size counts, beyond its numbers."],
  kinds: [0.08, "The same, for how many kinds of unit and perks it has, beyond what sparring shows."],
  waves: [0.5, "The waves' sum is divided by their number to this power."],
  passedWaves: [0.8, "The same, for an objective other than `hold`."],
  alongside: [1, "What a boss wave counts for, against one that comes in its turn."],
  ferocity: [0.5, "The power to which a wave's `ferocity` counts."],
  summons: [0.5, "What a mob that is summoned every round adds to its summoner."],
  secondPhase: [1.1, "The factor for a mob with a second phase."],
  creep: [1, "What a nest adds by its creep."],
  blight: [0.3, "What the deepest blight adds to that."],
  nestHealth: [0.3, "Each point of the health of a nest that must be destroyed."],
  leaderWave: [1, "What a leader's own wave counts for."],
  bossWave: [1, "The same, for a boss in its arena."],
  leaderHealth: [0.1, "What each point of a leader's health adds to that."],
  rounds: [0.3, "The power to which a tighter round limit counts."],
  nests: [0.8, "The factor for the objective `nests`."],
  leader: [0.6, "The factor for `leader`."],
  rescue: [1, "The factor for `rescue`."],
  escort: [1.2, "The factor for `escort`."],
  escape: [0.8, "The factor for `escape`."],
  squads: [0.25, "The squads' sum is multiplied by their number to this power."],
  roles: [0.1, "The same, for the number of roles among them."],
  mana: [0.4, "What spells add at full mana."],
  keep: [1.2, "The factor for defending a keep."],
};

const FITTED = 4500;
const CHECKS = 1500;
const STEPS = 5;
const SWEEPS = 40;
const NUDGE = 0.1;
/** Holds a term near its plain value where the battles say little about it. */
const PRIOR = 2;
/** Keeps a step small enough to be nearly linear. */
const DAMPING = 10;

const random = createRandom(2);
const worth = new AbilityWorth(army, battle);

/** The base pack with other numbers of nests and rounds, or the fit could not tell what those are worth. */
function varied() {
  const objectives = battle.settings.objectives.map((objective) => ({
    ...objective,
    nests: Math.max(objective.id === "nests" ? 1 : 0, objective.nests + between(random, -2, 1)),
    rounds: objective.rounds && objective.rounds + between(random, -2, 2),
  }));
  return { ...battle, settings: { ...battle.settings, objectives } };
}

const CONTENTS = Array.from({ length: 12 }, (_, index) => (index % 2 === 0 ? battle : varied()));
const fights = Array.from({ length: FITTED + CHECKS }, (_, seed) => {
  const encounter = randomEncounter(random);
  const content = pick(random, CONTENTS);
  return { encounter, content, won: Number(played(setupOf(encounter, content), seed).outcome.won) };
});
const [fitted, unseen] = [fights.slice(0, FITTED), fights.slice(FITTED)];

function forecasts(fit, sample) {
  const scales = new Map(CONTENTS.map((content) => [content, new Scales(army, content, fit, worth)]));
  return sample.map(({ encounter, content, won }) => ({
    encounter,
    won,
    chance: scales.get(content).winChance(encounter),
  }));
}

const mean = (items, of) => sumBy(items, of) / items.length;
const surprise = ({ won, chance }) => -Math.log(Math.max(1e-4, won ? chance : 1 - chance));

const logOdds = ({ chance }) => Math.log(Math.max(1e-9, chance) / Math.max(1e-9, 1 - chance));
const names = Object.keys(TERMS);
const start = startOf(TERMS);

/** One step of Gauss and Newton, in the terms' logarithms: the log odds are taken as linear in them. */
function improved(fit) {
  const odds = forecasts(fit, fitted).map(logOdds);
  const slopes = names.map((name) =>
    forecasts({ ...fit, [name]: fit[name] * Math.exp(NUDGE) }, fitted).map(
      (forecast, index) => (logOdds(forecast) - odds[index]) / NUDGE,
    ),
  );
  const steps = names.map(() => 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [term, name] of names.entries()) {
      const strayed = Math.log(fit[name] / start[name]) + steps[term];
      let [pull, stiffness] = [-PRIOR * strayed - DAMPING * steps[term], PRIOR + DAMPING];
      for (const [index, slope] of slopes[term].entries()) {
        const chance = 1 / (1 + Math.exp(-odds[index]));
        pull += slope * (fitted[index].won - chance);
        stiffness += slope * slope * chance * (1 - chance);
      }
      const step = clamp(pull / stiffness, -NUDGE, NUDGE);
      steps[term] += step;
      for (const [index, slope] of slopes[term].entries()) odds[index] += step * slope;
    }
  }
  return rounded(Object.fromEntries(names.map((name, term) => [name, fit[name] * Math.exp(steps[term])])));
}

let best = start;
for (let step = 0; step < STEPS; step++) best = improved(best);

const checked = forecasts(best, unseen);
const GROUPS = {
  all: () => true,
  bosses: ({ encounter }) => encounter.tag === "boss",
  ...Object.fromEntries(
    OBJECTIVE_IDS.map((id) => [
      id,
      ({ encounter }) => encounter.objective === id && encounter.tag !== "boss" && !encounter.defence,
    ]),
  ),
  "deep in blight": ({ encounter }) => encounter.blightDepth > 0.5,
  keeps: ({ encounter }) => encounter.defence,
  "no mob abilities": ({ encounter }) => encounter.mobAbilities.length === 0,
  "two mob abilities": ({ encounter }) => encounter.mobAbilities.length === 2,
  "no perk or relic": ({ encounter: { boons, squads } }) =>
    boons.length + sumBy(squads, ({ perks = [] }) => perks.length) === 0,
  "three relics or more": ({ encounter }) => encounter.boons.length >= 3,
  "a squad ability": ({ encounter }) => encounter.squadAbilities.length > 0,
  ...Object.fromEntries(
    battle.settings.factions.map(({ id }) => [id, ({ encounter }) => encounter.faction === id]),
  ),
  "forecast under 20%": ({ chance }) => chance < 0.2,
  "forecast 20 to 50%": ({ chance }) => chance >= 0.2 && chance < 0.5,
  "forecast 50 to 80%": ({ chance }) => chance >= 0.5 && chance < 0.8,
  "forecast 80% or more": ({ chance }) => chance >= 0.8,
};
console.log(`Strength: log loss ${mean(checked, surprise).toFixed(3)} on ${CHECKS} new encounters.`);
for (const [name, belongs] of Object.entries(GROUPS)) {
  const group = checked.filter(belongs);
  const percent = (key) => (100 * mean(group, (fight) => fight[key])).toFixed(1);
  console.log(`  ${name} (${group.length}): forecast ${percent("chance")}%, won ${percent("won")}%`);
}
writeConstants("STRENGTH_FIT", "How `winChance` weighs the two sides.", TERMS, best);
