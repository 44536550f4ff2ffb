// Fits `winChance` to the greedy bot's results by maximum likelihood, starting from the plain values below.
import { AbilityWorth } from "../src/battle/ability-worth.ts";
import { Scales } from "../src/battle/strength.ts";
import { sumBy } from "../src/core/numbers.ts";
import { createRandom } from "../src/core/random.ts";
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
  evenOdds: [0.4, "The squads' strength that is a match for one of the mobs'."],
  steepness: [8, "The odds are the ratio of strengths to this power."],
  range: [0.3, "What each tile of range beyond the first adds to a mob."],
  movement: [0.2, "What each step of movement adds to a mob."],
  defense: [4, "The health that a point of a mob's defense is worth."],
  mobAbilities: [0.5, "The power to which the sparring worth of a mob's abilities counts."],
  squadTraits: [0.3, "The same, for the traits of a squad's role and units."],
  squadAbilities: [0.3, "The same, for abilities that every squad is given."],
  waves: [0.5, "The waves' sum is divided by their number to this power."],
  alongside: [1, "What a boss wave counts for, against one that comes in its turn."],
  squads: [0.25, "The squads' sum is multiplied by their number to this power."],
  mana: [0.35, "What full mana and every spell add."],
  keep: [1.2, "The factor for defending a keep."],
};

const FITTED = 5000;
const CHECKS = 2000;
const SWEEPS = 14;

const random = createRandom(2);
const worth = new AbilityWorth(army, battle);
const fights = Array.from({ length: FITTED + CHECKS }, (_, seed) => {
  const encounter = randomEncounter(random);
  return { encounter, won: Number(played(setupOf(encounter), seed).outcome.won) };
});
const [fitted, unseen] = [fights.slice(0, FITTED), fights.slice(FITTED)];

function forecasts(fit, sample) {
  const scales = new Scales(army, battle, fit, worth);
  return sample.map(({ encounter, won }) => ({ encounter, won, chance: scales.winChance(encounter) }));
}

const mean = (items, of) => sumBy(items, of) / items.length;
const surprise = ({ won, chance }) => -Math.log(Math.max(1e-4, won ? chance : 1 - chance));

// A pattern search. Most terms shift all odds alike, so each trial is levelled by `evenOdds` before it is judged.
function levelled(fit) {
  const sample = forecasts(fit, fitted);
  const shifted = (odds) =>
    sample.map(({ won, chance }) => ({ won, chance: chance / (chance + (1 - chance) * odds) }));
  let odds = 1;
  for (let step = 0; step < 4; step++) {
    const now = shifted(odds);
    const excess =
      sumBy(now, ({ won, chance }) => chance - won) / sumBy(now, ({ chance }) => chance * (1 - chance));
    odds *= Math.exp(Math.max(-1, Math.min(1, excess)));
  }
  return {
    fit: rounded({ ...fit, evenOdds: fit.evenOdds * odds ** (1 / fit.steepness) }),
    loss: mean(shifted(odds), surprise),
  };
}

let best = levelled(startOf(TERMS));
const steps = new Map(
  Object.keys(TERMS)
    .slice(1)
    .map((name) => [name, 0.25]),
);
for (let sweep = 0; sweep < SWEEPS; sweep++) {
  for (const [name, step] of steps) {
    const trial = levelled({ ...best.fit, [name]: best.fit[name] * Math.exp(step) });
    steps.set(name, trial.loss < best.loss ? step * 1.3 : step * -0.6);
    if (trial.loss < best.loss) best = trial;
  }
}

const checked = forecasts(best.fit, unseen);
const GROUPS = {
  all: () => true,
  bosses: ({ encounter }) => encounter.tag === "boss",
  keeps: ({ encounter }) => encounter.defence,
  "no mob abilities": ({ encounter }) => encounter.mobAbilities.length === 0,
  "two mob abilities": ({ encounter }) => encounter.mobAbilities.length === 2,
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
writeConstants("STRENGTH_FIT", "How `winChance` weighs the two sides.", TERMS, best.fit);
