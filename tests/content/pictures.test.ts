import { icons } from "@iconify-json/game-icons";
import { expect, test } from "vitest";
import { HEAD_NAMES, ICON_NAMES, WEAPON_NAMES } from "../../src/content/art-names.ts";
import { mobPicture, obstaclePictures, spreaderPicture } from "../../src/content/pictures.ts";
import { required } from "../../src/core/required.ts";
import { filesOf, packWith } from "../support/packs.ts";
import { baseJson, said } from "./support.ts";

const LEVEL = {
  theme: "legacy",
  spreader_textures: { virus: ["goo.png"] },
  hard_textures: { Ice: ["a.svg", "b.svg"] },
};
const level = required(packWith({ "a.json": LEVEL }).levels[0], "level");
const pictures = (...paths: string[]) => filesOf(Object.fromEntries(paths.map((path) => [path, ""])));

test("a spreader's picture is the level's, then the theme's, then built in", () => {
  const [named, usual] = ["textures/legacy/goo.png", "textures/legacy/spreader_virus.svg"];
  expect(spreaderPicture(pictures(usual, named), level, "virus")).toBe(named);
  expect(spreaderPicture(pictures(usual), level, "virus")).toBe(usual);
  expect(spreaderPicture(pictures("textures/modern/spreader_virus.svg"), level, "virus")).toBeUndefined();
});

test("an obstacle has a picture for each stage", () => {
  const stages = ["textures/legacy/a.svg", "textures/legacy/b.svg"];
  expect(obstaclePictures(pictures(...stages), level, "ice")).toEqual(stages);
  expect(obstaclePictures(pictures(...stages), level, "constructor")).toEqual([]);
});

test("res:// is the pack's root", () => {
  const mobs = [{ mob_id: "rat", faction: "Orcs", sprite_path: "res://art/rat.png" }];
  const rat = required(packWith({ "mob_data.json": mobs }).battle.mobs[0], "mob");
  expect(mobPicture(pictures("art/rat.png"), rat)).toBe("art/rat.png");
  expect(said({ "mob_data.json": mobs })).toContain(
    "mob_data.json:5:20: warning: The picture is missing, so built-in art is used: `art/rat.png`.",
  );
});

test("a missing texture is a warning", () => {
  const lines = said({ "a.json": LEVEL, "textures/legacy/goo.png": "", "textures/legacy/a.svg": "" });
  expect(lines.filter((line) => line.includes("picture"))).toEqual([
    expect.stringMatching(/warning: .*`textures\/legacy\/b.svg`\.$/),
  ]);
});

test("a figure or an icon that the game does not carry is a warning", () => {
  const figure = { head: "orc-hed", weapon: "bazooka", skin: "#112233", cloak: "#112233" };
  const campaign = baseJson("campaign.json");
  campaign.places[0].icon = "vilage";
  const lines = said({ "mob_data.json": [{ mob_id: "rat", figure }], "campaign.json": campaign });
  expect(lines.filter((line) => line.includes("a plain one is drawn"))).toEqual([
    expect.stringMatching(/^campaign.json:.* warning: .*no icon called `vilage`.*Did you mean `village`\?$/),
    expect.stringMatching(/^mob_data.json:5:15: warning: .*Did you mean `orc-head`\?$/),
    expect.stringMatching(/no weapon called `bazooka`.*Choose from: barbed-spear, .*, wood-club\.$/),
  ]);
});

test("so is the army's", () => {
  const [units, spells] = [baseJson("units.json"), baseJson("spells.json")];
  units.units[0].figure = { head: "barbut", weapon: "spad", cloak: "#112233" };
  spells.spells[0].icon = "tornadoe";
  const perks = [{ id: "swift", name: "Swift", level: 2, icon: "wingfot" }];
  const [relics, commanders] = [baseJson("relics.json"), baseJson("commanders.json")];
  relics[0].icon = "ancor";
  commanders[0].portrait.head = "turbann";
  const lines = said({
    "units.json": units,
    "spells.json": spells,
    "perks.json": perks,
    "relics.json": relics,
    "commanders.json": commanders,
  });
  expect(lines.filter((line) => line.includes("a plain one is drawn"))).toEqual([
    expect.stringMatching(/^commanders.json:.* warning: .*Did you mean `turban`\?$/),
    expect.stringMatching(/^perks.json:.* warning: .*Did you mean `wingfoot`\?$/),
    expect.stringMatching(/^relics.json:.* warning: .*Did you mean `anchor`\?$/),
    expect.stringMatching(/^spells.json:.* warning: .*Did you mean `tornado`\?$/),
    expect.stringMatching(/^units.json:.* warning: .*Did you mean `barbute`\?$/),
    expect.stringMatching(/^units.json:.* warning: .*Did you mean `spade`\?$/),
  ]);
});

test("every name of art is a game icon's, and is listed once", () => {
  for (const names of [HEAD_NAMES, WEAPON_NAMES, ICON_NAMES])
    expect([...new Set(names)].filter((name) => name in icons.icons)).toEqual(names);
});
