import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { entryOf } from "../../src/campaign/chronicle/entry.ts";
import { chronicleEventSchema, eventsOfType } from "../../src/campaign/chronicle/events.ts";
import { packFromSources } from "../../src/content/load-pack.ts";
import type { JsonObject } from "../../src/core/json.ts";
import { required } from "../../src/core/required.ts";
import { upgradeChronicleEntry } from "../../src/history/migrations/version-2/chronicle.ts";
import { campaignMode, withMode } from "../../src/history/mode.ts";
import { Playback } from "../../src/history/playback.ts";
import { replayOfSave } from "../../src/history/replay.ts";
import { SAVE_FORMAT } from "../../src/history/save.ts";
import { parseStored } from "../../src/history/stored-format.ts";
import { fixtureText } from "../stored/released.ts";
import { basePack } from "../support/packs.ts";
import { newGame, playAtRandom, WITHOUT_FOG } from "./support.ts";

const SAVES = ["campaign-undo-v1", "campaign-in-battle-v1", "campaign-in-purge-v1"];

/** Made by 0.1.0: the kinds that its saved games lack, and names that look like the wording around them. */
const ODD: JsonObject[] = JSON.parse(readFileSync(new URL("chronicle-v1.json", import.meta.url), "utf8"));

const storedEntries = (name: string): JsonObject[] => JSON.parse(fixtureText(name)).chronicle;

const migrated = (entry: JsonObject) => chronicleEventSchema.parse(upgradeChronicleEntry(entry));

test("every kind of entry of 0.1.0 keeps its wording and its journey data", () => {
  const entries = [...SAVES.flatMap(storedEntries), ...ODD];
  expect(entries.map(migrated).map(entryOf)).toEqual(entries);
  expect(new Set(entries.map(({ type }) => type)).size).toBe(32);
});

test("names that look like the wording around them come out whole", () => {
  const events = ODD.map(migrated);
  const ofSquads = events.flatMap((event) => ("squad" in event ? event.squad.name : []));
  const odd = " joins the . from\n<b>";
  expect(ofSquads).toEqual(["x musters the y", odd, odd, "a to guard b", odd]);
  expect(eventsOfType(events, "place_captured").map(({ defended }) => defended)).toEqual([true, false]);
  expect(eventsOfType(events, "raid_announced").map(({ turns }) => turns)).toEqual([1, 12]);
});

test.each(SAVES)("the chronicle of %s is the one that its actions give today", (name) => {
  const opened = parseStored(SAVE_FORMAT, fixtureText(name));
  if (opened.refused) throw new Error(opened.message);
  const save = opened.value;
  const pack = packFromSources(required(save.sources, "content"));
  const { length } = save.steps;
  const today = withMode(pack, save.scenario, (mode) =>
    new Playback(mode, replayOfSave(save, pack), length).chronicleAt(length),
  );
  // Version 1 told a renaming as a reordering.
  const asTold = today.map((event) =>
    event.type === "squad_renamed" ? chronicleEventSchema.parse({ ...event, type: "squad_changed" }) : event,
  );
  expect(save.chronicle).toEqual(asTold);
});

test("an event of no known kind, or without its facts, is refused by name", () => {
  const pathsOf = (event: unknown) =>
    chronicleEventSchema.safeParse(event).error?.issues.map(({ path }) => path);
  expect(pathsOf({ type: "toString", tick: 1 })).toEqual([["type"]]);
  expect(pathsOf({ type: "war_escalated", tick: 1 })).toEqual([["level"]]);
});

test("a save that has been handed out stays as it was, through later actions and undo", () => {
  const game = playAtRandom(newGame(campaignMode(basePack, WITHOUT_FOG)), 1);
  const { save } = game;
  const text = JSON.stringify(save);
  game.undo();
  playAtRandom(game, 4);
  expect(game.save.steps).toHaveLength(4);
  expect(JSON.stringify(save)).toBe(text);
});
