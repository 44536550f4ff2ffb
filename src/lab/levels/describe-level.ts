import { pick, type Random } from "../../core/random.ts";
import { required } from "../../core/required.ts";
import { counted } from "../../core/words.ts";
import type { LevelFile } from "../../puzzle/level-file.ts";
import type { Recipe } from "../../puzzle/recipe.ts";
import type { Shape } from "../../puzzle/shapes.ts";
import type { GoalType, LevelOutline } from "./level-outline.ts";

const MOODS: Record<GoalType, string> = {
  score: "Shining Dazzling Radiant Glittering Starlit Gleaming Sunlit",
  collectibles:
    "Gilded Miser's Smuggler's Sunken Buried Tinker's Golden Merchant's Forgotten Pilgrim's Royal",
  unmovables: "Walled Barred Shuttered Sealed Stubborn Mason's Broken Crumbling Silent Bolted Ancient",
  mixed: "Plundered Ruined Outlaw's Locked Abandoned Hidden Warden's",
  spreaders:
    "Blighted Creeping Festering Withered Whispering Tainted Weeping Hungry Choking Restless Sickly Rotting " +
    "Seething Haunted Fevered Tangled Ashen Crawling Sleepless Bitter Cursed Pale Murmuring",
};

const PLACES: Record<Shape, readonly string[]> = {
  square: ["Field", "Court", "Orchard"],
  rounded: ["Glade", "Meadow", "Hollow"],
  diamond: ["Grotto", "Knoll", "Isle"],
  cross: ["Crossroads", "Chapel", "Abbey"],
  ring: ["Well", "Cloister", "Mere"],
  hourglass: ["Pass", "Narrows", "Ford"],
  chalice: ["Chalice", "Vale", "Basin"],
  arch: ["Gate", "Bridge", "Barrow"],
  towers: ["Towers", "Keep", "Ramparts"],
  pillars: ["Hall", "Crypt", "Vault"],
};

function titleOf({ number, type, specialKind, debut }: LevelOutline, recipe: Recipe, random: Random): string {
  if (specialKind && debut) return `Enter the ${specialKind.name ?? specialKind.id}`;
  // Moods go round in order, and each list's length is prime, so that nearby levels never share one.
  const moods = MOODS[type].split(" ");
  return `The ${required(moods[number % moods.length], "mood")} ${pick(random, PLACES[pick(random, recipe.shapes)])}`;
}

function taskOf(file: LevelFile): string {
  if (file.spreader_target) return "Clear every spreader";
  const coins = `${counted(file.collectible_target, file.collectible_type)} to the bottom`;
  const obstacles = `all ${file.unmovable_target} obstacles`;
  if (file.unmovable_target > 0)
    return `Break ${obstacles}${file.collectible_target > 0 ? ` and bring ${coins}` : ""}`;
  return file.collectible_target > 0
    ? `Bring ${coins}`
    : `Score ${file.target_score.toLocaleString("en")} points`;
}

/** A title from the level's goal and outline, and a description that says what to do and what to beware of. */
export function describeLevel(outline: LevelOutline, recipe: Recipe, file: LevelFile, random: Random) {
  const { specialKind, infested } = outline;
  const task = `${taskOf(file)}${infested ? " before the spreaders choke the board" : ""}.`;
  const warning = specialKind?.description
    ? ` ${specialKind.name ?? specialKind.id}: ${uncapitalised(specialKind.description)}`
    : "";
  return { title: titleOf(outline, recipe, random), description: task + warning };
}

function uncapitalised(sentence: string): string {
  return sentence.charAt(0).toLowerCase() + sentence.slice(1);
}
