import { plus, resourcesOf } from "../../army/resources.ts";
import { experienceFor, squadStats } from "../../army/squad.ts";
import { between, chance, pick } from "../../core/random.ts";
import type { Emit } from "../../core/rules.ts";
import type { Faction, Intent, WorldNode } from "../components.ts";
import { enemiesOf } from "../diplomacy/relations.ts";
import { named, type WorldEvent } from "../events.ts";
import { figureOf, resourceFigures } from "../figures.ts";
import { newHiddenEntity } from "../fog/ids.ts";
import { isSeat, setSquads, squadsOf, territoryOf, type World } from "../world.ts";
import { escalationOf } from "./escalation.ts";
import { scoreAgain } from "./intent.ts";
import { raid } from "./raids.ts";
import { drawIntensity, expand, retreat, spawnChance, spawnThreat } from "./territory.ts";

const GARRISON_UNITS = { fewest: 3, most: 4 };
const STRENGTH_PER_GARRISON_LEVEL = 20;

function addGarrison(world: World, faction: Faction, node: WorldNode): void {
  const { random, setup } = world;
  const size = between(random, GARRISON_UNITS.fewest, GARRISON_UNITS.most);
  const units = Array.from({ length: size }, () => pick(random, setup.army.units).id);
  const experience = experienceFor(
    setup.army,
    1 + Math.floor(faction.strength / STRENGTH_PER_GARRISON_LEVEL),
  );
  const health = squadStats(setup.army, { units, experience }).maxHealth;
  const id = newHiddenEntity(world, "garrison", node.position);
  setSquads(world, node.id, [{ id, name: `Garrison of the ${faction.name}`, units, experience, health }]);
}

function fortify(world: World, faction: Faction, emit?: Emit<WorldEvent>): void {
  const { random, setup } = world;
  faction.strength++;
  emit?.({ type: "faction_fortified", faction: named(faction), strength: faction.strength });
  if (chance(random, spawnChance(world, faction.id, "fortify"))) {
    const tiles = territoryOf(world, faction.id);
    spawnThreat(
      world,
      faction,
      { tiles, intensity: drawIntensity(world, faction), cause: "fortification" },
      emit,
    );
  }
  for (const node of world.nodes) {
    if (node.owner !== faction.id || squadsOf(world, node.id).length > 0) continue;
    // A boss is all the garrison that its seat needs.
    if (setup.blight.arc.enabled && isSeat(world, node.id)) continue;
    if (
      !chance(
        random,
        figureOf(world, faction.id, "garrisonChance", setup.rules.factions.garrisonChance) / 100,
      )
    )
      continue;
    addGarrison(world, faction, node);
    emit?.({ type: "faction_garrisoned", faction: named(faction), node: { ...node } });
  }
}

const DEEDS: Record<Intent, typeof fortify | undefined> = { expand, fortify, raid, retreat, idle: undefined };

export function updateFactions(world: World, emit?: Emit<WorldEvent>): void {
  const { stockpileGrowth } = world.setup.rules.factions;
  const tribute = resourcesOf((resource) => stockpileGrowth[resource] * (1 + escalationOf(world)));
  for (const faction of enemiesOf(world)) {
    faction.stockpile = plus(
      faction.stockpile,
      resourceFigures(world, faction.id, ["stockpileGrowth", "stockpileGrowth"], tribute),
    );
    faction.intentTicks--;
    if (faction.intentTicks <= 0) scoreAgain(world, faction, emit);
    DEEDS[faction.intent]?.(world, faction, emit);
  }
}
