import { expect, test } from "vitest";
import { waveOf } from "../../src/battle/content.ts";
import { required } from "../../src/core/required.ts";
import { chosenFaction } from "../../src/web/workshop/waves/wave-faction.ts";
import { basePack } from "../support/packs.ts";
import { blankDraft } from "./drafts.ts";

const { battle } = basePack;

test("each faction's boss wave is fought as that faction, whichever was chosen", () => {
  const draft = blankDraft();
  draft.select({ faction: "Orcs" });
  const { factions } = battle.settings;
  const fought = factions.map(({ id, bossWave }) =>
    chosenFaction(draft, waveOf(battle, required(bossWave, id))),
  );
  expect(fought).toEqual(factions.map(({ id }) => id));
});

test("a wave that draws its mobs is sent by the chosen faction, else the default one", () => {
  const draft = blankDraft();
  const sender = (faction: string) => {
    draft.select({ faction });
    return chosenFaction(draft, waveOf(battle, "wave_1"));
  };
  expect([sender("Orcs"), sender("Nobody")]).toEqual(["Orcs", "Gremlins"]);
});
