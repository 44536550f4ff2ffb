import { sumBy } from "../../core/numbers.ts";
import { type Problem, problemsIn } from "../../core/problem.ts";
import { percent } from "../../core/words.ts";
import type { OverworldContent } from "../content.ts";
import { FACTION_FIGURES, type FigureName, PLAYER_FIGURES, type WorldModifier } from "../figure-names.ts";
import type { WorldRules } from "../files/world-rules.ts";

const inBlight = problemsIn("blight.json");

/** About this much of a generated map can be walked. */
const USUAL_LAND = 0.5;

function* reviewNames({ blight, nodes, encounters }: OverworldContent): Iterable<Problem> {
  const places = nodes.nodes.filter(({ category }) => category !== "threat").map(({ id }) => id);
  if (blight.lines.length > 0 && !blight.lines.some(({ nodeType }) => places.includes(nodeType))) {
    const message = `No place holds a line against blight, since none is named here. The places are: ${places.join(", ")}.`;
    yield inBlight("warning", ["lines"], message);
  }
  const plain = Object.keys(encounters.factions).filter(
    (name) => !blight.factions.some(({ faction }) => faction === name),
  );
  for (const [index, { faction }] of blight.factions.entries()) {
    if (Object.hasOwn(encounters.factions, faction)) continue;
    const fix = plain.length > 0 ? ` These have no blight of their own: ${plain.join(", ")}.` : "";
    yield inBlight(
      "note",
      ["factions", index, "faction"],
      `encounterdata.json has no faction "${faction}", so this entry is not used.${fix}`,
    );
  }
}

function* reviewStart(
  { blight, config, traits }: OverworldContent,
  { sizes }: WorldRules,
): Iterable<Problem> {
  const { factionCount, outposts, width, height } = sizes.short;
  const capped = (intensity: number) => Math.min(intensity, config.threatGrowth.maxThreatIntensity);
  const seat = capped(blight.arc.enabled ? blight.arc.seatIntensity : Number.POSITIVE_INFINITY);
  const shareWith = (more: readonly number[], scale: number) =>
    (factionCount * blight.startTiles * (seat + sumBy([...outposts, ...more], capped))) /
    (USUAL_LAND * width * height * scale * scale);
  const lost = (share: number) =>
    `A short campaign starts with about ${percent(Math.min(1, share))} of the land stained, and ${percent(blight.fatalShare)} loses it.`;
  const usual = shareWith([], 1);
  if (usual >= blight.fatalShare) {
    yield inBlight("warning", [], `${lost(usual)} Lower startTiles, or raise fatalShare.`);
    return;
  }
  for (const [index, { outposts: more, scale }] of traits.entries()) {
    const share = shareWith(more, scale);
    if (share >= blight.fatalShare)
      yield problemsIn("island_traits.json")(
        "warning",
        [index],
        `${lost(share)} Give this trait fewer outposts or more room.`,
      );
  }
}

function* reviewModifiers(
  file: string,
  path: Problem["path"],
  modifiers: readonly WorldModifier[],
  [holder, unread]: readonly [string, readonly FigureName[]],
): Iterable<Problem> {
  for (const [index, { figure }] of modifiers.entries()) {
    if (unread.includes(figure))
      yield problemsIn(file)(
        "warning",
        [...path, index, "figure"],
        `${holder} has no "${figure}", so this does nothing.`,
      );
  }
}

export function* reviewBlight(content: OverworldContent, rules: WorldRules): Iterable<Problem> {
  const [faction, player] = [
    ["A faction", PLAYER_FIGURES],
    ["The player", FACTION_FIGURES],
  ] as const;
  if (content.blight.enabled) yield* [...reviewNames(content), ...reviewStart(content, rules)];
  for (const [index, { modifiers }] of content.mutations.entries())
    yield* reviewModifiers("mutations.json", [index, "modifiers"], modifiers, faction);
  for (const [index, trait] of content.traits.entries()) {
    yield* reviewModifiers("island_traits.json", [index, "player"], trait.player, player);
    yield* reviewModifiers("island_traits.json", [index, "factions"], trait.factions, faction);
  }
}
