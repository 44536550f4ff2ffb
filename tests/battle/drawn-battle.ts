import { expect } from "vitest";
import type * as z from "zod";
import { tileAt } from "../../src/battle/board.ts";
import { moveAndAim } from "../../src/battle/combat/mob-turn.ts";
import type { BattleContent } from "../../src/battle/content.ts";
import { hatchCreep } from "../../src/battle/creep/growth.ts";
import type { Fighter } from "../../src/battle/fighter.ts";
import { abilitiesFileSchema } from "../../src/battle/files/abilities.ts";
import { battleFileSchema } from "../../src/battle/files/settings.ts";
import { formatBattle, parseBattle } from "../../src/battle/notation.ts";
import {
  type BattleAction,
  type BattleEvent,
  type BattleState,
  battleRules,
} from "../../src/battle/rules.ts";
import type { BattleSetup } from "../../src/battle/setup.ts";
import { type Skirmish, skirmishSchema, skirmishSetup } from "../../src/battle/skirmish.ts";
import { fighterAt } from "../../src/battle/state.ts";
import type { Point } from "../../src/core/grid.ts";
import { required } from "../../src/core/required.ts";
import { army, contentOf, mob } from "./test-content.ts";

export type Mobs = Record<string, Parameters<typeof mob>[1]>;

interface Options {
  waves?: Parameters<typeof contentOf>[1];
  skirmish?: Partial<Skirmish>;
  seed?: number;
  /** More entries of `abilities.json`. */
  abilities?: z.input<typeof abilitiesFileSchema>;
  setup?: Partial<BattleSetup>;
  /** More of the content, and more of `battle.json`. */
  content?: Partial<BattleContent>;
  settings?: Partial<z.input<typeof battleFileSchema>>;
}

export function setupOf(content: BattleContent, skirmish: Partial<Skirmish> = {}) {
  return skirmishSetup(army, content, skirmishSchema.parse(skirmish));
}

function lettersOf({ mobs }: BattleContent): Record<string, string> {
  return Object.fromEntries(mobs.map(({ mob_id }) => [mob_id, mob_id]));
}

/** Squad 1 is melee, 2 ranged and 3 magic. Each letter is a mob with that id. The mobs have moved and aimed. */
export function battleFrom(
  board: string,
  mobs: Mobs = { m: {} },
  { waves, skirmish, seed, abilities = [], setup, content: more, settings }: Options = {},
): BattleState {
  const usual = contentOf(
    Object.entries(mobs).map(([letter, more]) => mob(letter, more)),
    waves,
  );
  const content = {
    ...usual,
    ...more,
    settings: battleFileSchema.parse({ ...usual.settings, ...settings }),
    abilities: [...usual.abilities, ...abilitiesFileSchema.parse(abilities)],
  };
  const state = parseBattle(board, { ...setupOf(content, skirmish), ...setup }, lettersOf(content), seed);
  for (const fighter of state.mobs) moveAndAim(state, fighter);
  hatchCreep(state);
  return state;
}

export function expectBoard(state: BattleState, board: string): void {
  const drawn = board.trim().replace(/\n\s+/g, "\n").replace(/ +/g, " ");
  expect(formatBattle(state, lettersOf(state.setup.content))).toBe(drawn);
}

export function play(state: BattleState, ...actions: BattleAction[]): BattleEvent[] {
  const events: BattleEvent[] = [];
  for (const action of actions)
    expect(battleRules.play(state, action, (event) => events.push(event))).toBeUndefined();
  return events;
}

export function refusal(state: BattleState, action: BattleAction): string | undefined {
  return battleRules.refusal(state, action)?.reason;
}

export function at(state: BattleState, x: number, y = 0): Fighter {
  return required(fighterAt(state, tileAt(state.board, x, y)), `fighter at ${x},${y}`);
}

export function eventsOf<Type extends BattleEvent["type"]>(events: readonly BattleEvent[], type: Type) {
  return events.filter((event): event is Extract<BattleEvent, { type: Type }> => event.type === type);
}

export const END: BattleAction = { type: "end_round" };
export const move = (squad: number, x: number, y = 0): BattleAction => ({ type: "move", squad, to: [x, y] });
export const attack = (squad: number, x: number, y = 0): BattleAction => ({
  type: "attack",
  squad,
  at: [x, y],
});

export function cast(spell: string, target: Point, direction?: Point): BattleAction {
  return { type: "cast", spell, at: target, ...(direction && { direction }) };
}
