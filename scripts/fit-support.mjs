// What the fits share: random encounters of the base pack, playing one, and writing the result.
import { writeFileSync } from "node:fs";
import { experienceFor, MAX_SQUAD_UNITS, plainSquad, squadStats } from "../src/army/squad.ts";
import { ROLES } from "../src/army/units.ts";
import { encounterSetup } from "../src/battle/encounter.ts";
import { OBJECTIVE_IDS } from "../src/battle/files/objectives.ts";
import { battleRules } from "../src/battle/rules.ts";
import { greedyBattleBot } from "../src/bots/battle/greedy-bot.ts";
import { playOut } from "../src/bots/bot.ts";
import { readFiles } from "../src/cli/files.ts";
import { loadPack } from "../src/content/load-pack.ts";
import { between, chance, createRandom, fraction, pick, shuffled } from "../src/core/random.ts";
import { BATTLE_GENERATORS } from "../src/maps/battle-map.ts";
import { BIOMES } from "../src/maps/terrain.ts";

const { army, battle, overworld } = loadPack(readFiles("packs/base")).pack;

export { army, battle };

/** What makes a boss or a nest is never given to every mob. */
const COMMON_ABILITIES = [
  ...new Set(battle.mobs.filter((mob) => mob.spawn_weight > 0).flatMap((mob) => mob.abilities)),
];

const MOST_SPELLS = 7;

function randomSquad(random, id, role, level) {
  const size = between(random, 3, MAX_SQUAD_UNITS);
  const leader = pick(
    random,
    army.units.filter((unit) => unit.role === role),
  ).id;
  const follower = () => (chance(random, 0.7) ? army.roles[role].plainUnit : pick(random, army.units).id);
  const squad = {
    id,
    name: role,
    units: [leader, ...Array.from({ length: size - 1 }, follower)],
    experience: experienceFor(army, level),
    // Of several of one level, only the first counts.
    perks: shuffled(random, army.perks ?? [])
      .filter((perk) => perk.level <= level && chance(random, 0.5) && (perk.role ?? role) === role)
      .map((perk) => perk.id),
  };
  const share = chance(random, 0.6) ? 1 : 0.4 + 0.6 * fraction(random);
  return { ...squad, health: Math.ceil(share * squadStats(army, squad).maxHealth) };
}

/** Such as a campaign gives, but more often close. */
export function randomEncounter(random) {
  const abilities = (count) => shuffled(random, COMMON_ABILITIES).slice(0, count);
  const intensity = between(random, 1, 5);
  const level = between(random, 1, Math.min(5, intensity + 1));
  const roles = chance(random, 0.6) ? shuffled(random, ROLES) : ROLES.map(() => pick(random, ROLES));
  const known = between(random, 1, MOST_SPELLS);
  const plain = chance(random, 0.3);
  const commanded = chance(random, 0.7);
  return {
    faction: pick(random, battle.settings.factions).id,
    intensity,
    tag: pick(random, ["common", "common", "elite", "elite", "boss"]),
    objective: pick(random, OBJECTIVE_IDS),
    blightDepth: between(random, 0, 4) / 4,
    squadPreferences: chance(random, 0.5) ? [] : [pick(random, ROLES)],
    garrisoned: chance(random, 0.25),
    defence: chance(random, 0.15),
    generator: pick(random, BATTLE_GENERATORS),
    biome: pick(random, BIOMES),
    combatIntensity: pick(random, [0.7, 1, 1, 1.4]),
    sizeOffset: pick(random, [-1, 0, 0, 1]),
    squads: roles
      .slice(0, pick(random, [1, 2, 2, 3, 3, 3]))
      .map((role, index) =>
        plain ? plainSquad(army, index + 1, role, level) : randomSquad(random, index + 1, role, level),
      ),
    mana: commanded ? between(random, 0, army.maxMana) : 0,
    spells: commanded
      ? army.spells.filter(() => chance(random, known / army.spells.length)).map(({ id }) => id)
      : [],
    mobAbilities: abilities(pick(random, [0, 0, 1, 2])),
    squadAbilities: abilities(chance(random, 0.15) ? 1 : 0),
    boons: shuffled(random, overworld.relics).slice(0, plain ? 0 : between(random, 0, intensity)),
  };
}

export function setupOf(encounter, content = battle) {
  return encounterSetup(army, content, encounter);
}

/** The state in which the greedy bot ends a battle. */
export function played(setup, seed) {
  const state = battleRules.start(setup, seed);
  playOut(battleRules, state, greedyBattleBot, createRandom(seed, "bot"), { maxTurns: 300 });
  return state;
}

/** `terms` gives each name its starting value and its meaning. */
export function startOf(terms) {
  return Object.fromEntries(Object.entries(terms).map(([name, [start]]) => [name, start]));
}

export function rounded(values) {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, Number(value.toPrecision(3))]),
  );
}

/** Writes the file that the command line names. */
export function writeConstants(name, summary, terms, values) {
  const lines = Object.entries(terms).map(
    ([key, [, meaning]]) => `  /** ${meaning} */\n  ${key}: ${values[key]},\n`,
  );
  const head = `// Written by \`npm run fit\`: see docs/fitting.md.\n\n/** ${summary} */\n`;
  writeFileSync(process.argv[2], `${head}export const ${name} = {\n${lines.join("")}};\n`);
}
