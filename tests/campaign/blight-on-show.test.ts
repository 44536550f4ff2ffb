import { describe, expect, it } from "vitest";
import { greedyCampaignBot } from "../../src/bots/index.ts";
import { type ChronicleEvent, chronicleEvent } from "../../src/campaign/chronicle/events.ts";
import { type CampaignEvent, campaignRules } from "../../src/campaign/rules.ts";
import { campaignSetup } from "../../src/campaign/setup.ts";
import { indexOf, pointAt } from "../../src/core/grid.ts";
import { createRandom } from "../../src/core/random.ts";
import { required } from "../../src/core/required.ts";
import { blightShare } from "../../src/overworld/blight/outlook.ts";
import { cloneWorld, type World } from "../../src/overworld/world.ts";
import { fallBetween } from "../../src/web/overworld/blight/fall.ts";
import { pastOf } from "../../src/web/overworld/blight/past.ts";
import { creeping, overtaking, receding, waveOver } from "../../src/web/overworld/blight/shifts.ts";
import { ShownStains } from "../../src/web/overworld/blight/shown-stains.ts";
import { stainsOf } from "../../src/web/overworld/blight/stains-of.ts";
import { blightStyle, cleanLand } from "../../src/web/overworld/blight/styles.ts";
import { basePack } from "../support/packs.ts";

/** The greedy bot's first turns: each action's events, with the world before and after it. */
function played() {
  const state = campaignRules.start(campaignSetup(basePack, { difficulty: "Easy" }), 1);
  const [bot, random] = [greedyCampaignBot(), createRandom(1, "bot")];
  const chronicle: ChronicleEvent[] = [];
  const steps: { before: World; after: World; events: CampaignEvent[] }[] = [];
  while (!state.world.outcome && state.world.tick < 25) {
    const [before, events]: [World, CampaignEvent[]] = [cloneWorld(state.world), []];
    campaignRules.play(state, bot(campaignRules.view(state), random), (event) => events.push(event));
    chronicle.push(...events.flatMap((event) => chronicleEvent(event, state) ?? []));
    steps.push({ before, after: cloneWorld(state.world), events });
  }
  return { steps, chronicle, first: required(steps[0], "step").before, last: state.world };
}

const { steps, chronicle, first, last } = played();

describe("the island's past", () => {
  const past = pastOf(last, chronicle);
  const sitesOf = ({ nodes }: World) => nodes.map(({ id, owner, position }) => ({ id, owner, position }));

  it("starts as the campaign did", () => {
    const start = required(past[0], "moment");
    expect([start.turn, start.share]).toEqual([0, blightShare(first)]);
    expect(sitesOf(start.world)).toEqual(sitesOf(first));
    expect(start.stains).toEqual(stainsOf(first));
  });

  it("has the blight that each turn ended with", () => {
    const ends = steps.filter(({ before, after }) => after.tick > before.tick).map(({ after }) => after);
    expect(ends.length).toBeGreaterThan(3);
    for (const world of ends)
      expect(past.find(({ turn }) => turn === world.tick)?.share).toBe(blightShare(world));
  });
});

it("the map finds in two worlds the very wash that the rules told of", () => {
  const told = steps.map(({ events }) => events.find((event) => event.type === "blight_washed"));
  expect(told.some(Boolean)).toBe(true);
  for (const [index, { before, after, events }] of steps.entries()) {
    const wash = told[index];
    const collapsed = events.some(({ type }) => type === "faction_defeated");
    if (!wash) expect(fallBetween(before, after)).toBeUndefined();
    else
      expect(fallBetween(before, after)).toMatchObject({
        ...{ faction: wash.faction.name, tiles: wash.tiles, from: wash.from, collapsed },
      });
  }
});

describe("the blight on show", () => {
  const { map } = first;
  const style = blightStyle("ash", "#FFFFFF");
  const tiles = [...map.walkable.keys()]
    .filter((index) => map.walkable[index])
    .slice(0, 3)
    .map((index) => pointAt(map, index));
  const indexes = tiles.map((tile) => indexOf(map, tile));
  const stained = cleanLand(map).map((_, index) => (indexes.includes(index) ? style : undefined));
  const amountsOf = (shown: ShownStains) => indexes.map((index) => shown.amounts[index]);

  it("creeps over tiles in their order, though the game has them all already", () => {
    const shown = new ShownStains(map);
    const advance = shown.animate(creeping(map, tiles, style));
    shown.show(stained);
    advance(0.4);
    expect(amountsOf(shown)).toEqual([1, expect.closeTo(0.5, 0), 0]);
    advance(1);
    expect(amountsOf(shown)).toEqual([1, 1, 1]);
  });

  it("ends as the game has it when one animation overtakes another", () => {
    const shown = new ShownStains(map);
    const advance = shown.animate(creeping(map, tiles, style));
    shown.show(stained);
    const recede = shown.animate(receding(map, tiles, style, waveOver(tiles, [0, 0])));
    shown.show(cleanLand(map));
    recede(1);
    advance(0.9);
    expect(shown.amounts.some(Boolean)).toBe(false);
    expect(shown.ruins.some(Boolean)).toBe(false);
  });

  it("asks for no repaint when nothing has changed", () => {
    const shown = new ShownStains(map);
    shown.show(stained);
    shown.show([...stained]);
    expect(shown.version.value).toBe(1);
  });

  it("leaves a rival its tiles until each is overtaken", () => {
    const rival = blightStyle("bones", "#000000");
    const shown = new ShownStains(map);
    shown.show(stained.map((stain) => stain && rival));
    const frame = shown.animate(overtaking(map, tiles, style));
    shown.show(stained);
    const holdersAt = (progress: number) => {
      frame(progress);
      return indexes.map((index) => shown.styles[index]);
    };
    expect(holdersAt(0)).toEqual([rival, rival, rival]);
    expect(holdersAt(0.5)).toEqual([style, style, rival]);
    expect(holdersAt(1)).toEqual([style, style, style]);
  });
});
