import fc from "fast-check";
import { expect, test } from "vitest";
import { encounterBot } from "../../src/bots/campaign/encounter-bot.ts";
import { campaignRules } from "../../src/campaign/rules.ts";
import { isJsonObject, type Json } from "../../src/core/json.ts";
import { createRandom, pick } from "../../src/core/random.ts";
import { PLAYER } from "../../src/overworld/components.ts";
import { addSquad } from "../../src/overworld/entities.ts";
import { faction } from "../overworld/lands.ts";
import { campaignFrom, engage, idleTurn, play } from "./campaigns.ts";

type Path = readonly string[];

function pathsIn(json: Json | undefined, path: Path = []): Path[] {
  const children = typeof json === "object" && json !== null ? Object.entries(json) : [];
  // The battle and the puzzle test their own states.
  return [
    path,
    ...children.flatMap(([key, child]) => (key === "state" ? [] : pathsIn(child, [...path, key]))),
  ];
}

function replaced(json: Json | undefined, [key, ...rest]: Path, value: Json | undefined): Json | undefined {
  if (key === undefined) return value;
  if (isJsonObject(json)) return { ...json, [key]: replaced(json[key], rest, value) };
  const items: readonly Json[] = Array.isArray(json) ? json : [];
  return items
    .map((item, index) => (`${index}` === key ? replaced(item, rest, value) : item))
    .filter((item) => item !== undefined);
}

test.each(["G1 g G2t +w@ H N1", "G1 g C1@ +w H N1", "G1@ g C1 +w H N1"])(
  "a damaged save of %s is refused, or plays on without a crash",
  (drawing) => {
    const game = campaignFrom(drawing);
    addSquad(game.world, game.world.home, "melee");
    faction(game.world).intent = "raid";
    play(game, { type: "end_turn" });
    if (!drawing.includes("w@")) engage(game);
    const saved = campaignRules.serialize(game);
    const values = fc.constantFrom<Json | undefined>(
      undefined,
      null,
      -1,
      0,
      1,
      2,
      3,
      7,
      99,
      PLAYER,
      "town",
      "",
      [],
      true,
    );
    let refused = 0;
    const property = fc.property(fc.noBias(fc.constantFrom(...pathsIn(saved))), values, (path, value) => {
      let state = game;
      try {
        state = campaignRules.restore(replaced(saved, path, value), game.setup);
      } catch {
        refused++;
        return;
      }
      const random = createRandom(1, "bot");
      if (!state.encounter && !state.world.outcome) play(state, pick(random, campaignRules.actions(state)));
      while (state.encounter) play(state, encounterBot(state, random));
      idleTurn(state, random);
      idleTurn(state, random);
      campaignRules.restore(campaignRules.serialize(state), game.setup);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
    expect(refused).toBeGreaterThan(50);
  },
);
