import type { Emit } from "../../core/rules.ts";
import type { Faction, Intent } from "../components.ts";
import { named, type WorldEvent } from "../events.ts";
import { settingOf, wholeFigureOf } from "../figures.ts";
import { factionTypeOf } from "../setup.ts";
import { territoryOf, type World } from "../world.ts";
import { chooseIntent } from "./scoring.ts";

export function setIntent(faction: Faction, intent: Intent, emit?: Emit<WorldEvent>): void {
  if (intent === faction.intent) return;
  emit?.({ type: "intent_changed", faction: named(faction), from: faction.intent, to: intent });
  faction.intent = intent;
}

export function scoreAgain(world: World, faction: Faction, emit?: Emit<WorldEvent>): void {
  const { config } = world.setup;
  const { archetype } = factionTypeOf(world.setup, faction.name);
  faction.intentTicks = config.factionAI.defaultIntentTickDuration;
  setIntent(
    faction,
    chooseIntent(
      config,
      archetype,
      faction.strength,
      territoryOf(world, faction.id).length,
      settingOf(world, faction.id, "maxTerritory"),
    ),
    emit,
  );
}

/** A blow from the player. A faction that it turns weak thinks again at once. */
export function weaken(world: World, faction: Faction, loss: number, emit?: Emit<WorldEvent>): void {
  const { weak } = world.setup.config.strengthThresholds;
  const before = faction.strength;
  faction.strength = Math.max(0, before - wholeFigureOf(world, faction.id, "strengthLoss", loss));
  if (before >= weak && faction.strength < weak) scoreAgain(world, faction, emit);
}
