import type { Mob } from "../battle/files/mobs.ts";
import type { CampaignContent } from "../campaign/content.ts";
import type { Problem } from "../core/problem.ts";
import type { Level, Textures } from "../puzzle/level.ts";
import type { LevelFile } from "../puzzle/level-file.ts";
import { BUILT_IN_THEMES, HEAD_NAMES, ICON_NAMES, WEAPON_NAMES } from "./art-names.ts";
import type { JsonPath } from "./diagnostic.ts";
import type { Files } from "./pack.ts";
import { FILE } from "./pack-files.ts";
import { isPicturePath, TEXTURES_FOLDER } from "./paths.ts";
import { didYouMean, listed, quoted } from "./wording.ts";

// Each lookup gives a path in `files`, or undefined when the built-in art is to be used.

const PACK_ROOT = /^res:\/\//;

function fromRoot(written: string): string {
  return written
    .trim()
    .replace(PACK_ROOT, "")
    .replaceAll("\\", "/")
    .replace(/^\.?\//, "");
}

function inTheme(theme: string, written: string): string {
  return PACK_ROOT.test(written) ? fromRoot(written) : `${TEXTURES_FOLDER}${theme}/${fromRoot(written)}`;
}

function found(files: Files, path: string): string | undefined {
  return isPicturePath(path) && files.has(path) ? path : undefined;
}

function namedFor(textures: Textures, type: string): readonly string[] {
  return textures.find((texture) => texture.type === type.toLowerCase())?.files ?? [];
}

export function spreaderPicture(files: Files, level: Level, type: string): string | undefined {
  const conventional = ["svg", "png"].map((extension) => `spreader_${type.toLowerCase()}.${extension}`);
  return [...namedFor(level.spreaderTextures, type), ...conventional]
    .map((name) => inTheme(level.theme, name))
    .find((path) => found(files, path));
}

/** From whole to nearly broken. */
export function obstaclePictures(files: Files, level: Level, type: string): string[] {
  return namedFor(level.obstacleTextures, type).flatMap(
    (name) => found(files, inTheme(level.theme, name)) ?? [],
  );
}

export function mobPicture(files: Files, mob: Mob): string | undefined {
  return found(files, fromRoot(mob.sprite_path));
}

const BUILT_IN_ART = "missing, so built-in art is used";

export function isMissingPicture({ message }: Pick<Problem, "message">): boolean {
  return message.includes(BUILT_IN_ART);
}

function missing(files: Files, paths: readonly string[]): string | undefined {
  const absent = paths.filter((path) => !found(files, path));
  if (absent.length === 0) return undefined;
  const subject = absent.length === 1 ? "picture is" : "pictures are";
  const lookalike = [...files.keys()].find((path) => path.toLowerCase() === absent[0]?.toLowerCase());
  const fix = lookalike ? ` Letter case counts: the pack has ${quoted(lookalike)}.` : "";
  return `The ${subject} ${BUILT_IN_ART}: ${listed(absent.map(quoted))}.${fix}`;
}

export function reviewTextures(files: Files, level: LevelFile): Problem[] {
  const problems: Problem[] = [];
  if (!BUILT_IN_THEMES.includes(level.theme)) {
    const folder = inTheme(level.theme, "");
    if (![...files.keys()].some((path) => path.startsWith(folder))) {
      const message = `The theme is not built in and the pack has no textures in ${quoted(folder)}.`;
      problems.push({
        severity: "warning",
        path: ["theme"],
        message: message + didYouMean(level.theme, BUILT_IN_THEMES),
      });
    }
  }
  for (const field of ["hard_textures", "spreader_textures"] as const) {
    for (const [type, names] of Object.entries(level[field] ?? {})) {
      const message = missing(
        files,
        names.map((name) => inTheme(level.theme, name)),
      );
      if (message) problems.push({ severity: "warning", path: [field, type], message });
    }
  }
  return problems;
}

export function reviewSprites(files: Files, mobs: readonly Mob[]): Problem[] {
  return mobs.flatMap(({ sprite_path: sprite }, index) => {
    const message = sprite.trim() !== "" && missing(files, [fromRoot(sprite)]);
    return message
      ? { severity: "warning", file: FILE.mobs.name, path: [index, "sprite_path"], message }
      : [];
  });
}

function unbundled(
  file: string,
  path: JsonPath,
  name: string | undefined,
  names: readonly string[],
): Problem[] {
  if (name === undefined || names.includes(name)) return [];
  const fix = didYouMean(name, names) || ` Choose from: ${names.join(", ")}.`;
  const message = `The game has no ${path.at(-1)} called ${quoted(name)}, so a plain one is drawn.${fix}`;
  return [{ severity: "warning", file, path, message }];
}

export function reviewFigures(mobs: readonly Mob[]): Problem[] {
  return mobs.flatMap(({ figure }, index) => [
    ...unbundled(FILE.mobs.name, [index, "figure", "head"], figure?.head, HEAD_NAMES),
    ...unbundled(FILE.mobs.name, [index, "figure", "weapon"], figure?.weapon, WEAPON_NAMES),
  ]);
}

export function reviewIcons(campaign: CampaignContent["campaign"]): Problem[] {
  return (["threats", "places"] as const).flatMap((list) =>
    campaign[list].flatMap(({ icon }, index) =>
      unbundled(FILE.campaign.name, [list, index, "icon"], icon, ICON_NAMES),
    ),
  );
}

export function reviewArmyArt({ army, overworld: { relics, commanders } }: CampaignContent): Problem[] {
  const { units, spells, perks = [] } = army;
  return [
    ...relics.flatMap(({ icon }, index) => unbundled(FILE.relics.name, [index, "icon"], icon, ICON_NAMES)),
    ...commanders.flatMap(({ portrait, trait }, index) => [
      ...unbundled(FILE.commanders.name, [index, "portrait", "head"], portrait.head, HEAD_NAMES),
      ...unbundled(FILE.commanders.name, [index, "portrait", "emblem"], portrait.emblem, ICON_NAMES),
      ...unbundled(FILE.commanders.name, [index, "trait", "icon"], trait.icon, ICON_NAMES),
    ]),
    ...units.flatMap(({ figure }, index) => [
      ...unbundled(FILE.units.name, ["units", index, "figure", "head"], figure?.head, HEAD_NAMES),
      ...unbundled(FILE.units.name, ["units", index, "figure", "weapon"], figure?.weapon, WEAPON_NAMES),
    ]),
    ...spells.flatMap(({ icon }, index) =>
      unbundled(FILE.spells.name, ["spells", index, "icon"], icon, ICON_NAMES),
    ),
    ...perks.flatMap(({ icon }, index) => unbundled(FILE.perks.name, [index, "icon"], icon, ICON_NAMES)),
  ];
}
