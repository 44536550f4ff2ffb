import fc from "fast-check";
import { expect, test } from "vitest";
import { plainSquad } from "../../src/army/squad.ts";
import { playOut } from "../../src/bots/bot.ts";
import { greedyCampaignBot } from "../../src/bots/campaign/greedy-bot.ts";
import { wouldScout } from "../../src/campaign/finality.ts";
import { type CampaignAction, type CampaignState, campaignRules } from "../../src/campaign/rules.ts";
import { campaignSetup } from "../../src/campaign/setup.ts";
import { indexOf, type Point, pointAt } from "../../src/core/grid.ts";
import { between, createRandom, drawSeed, pick, type Random } from "../../src/core/random.ts";
import { blightOfFaction } from "../../src/overworld/blight/front.ts";
import { restained, stainAt } from "../../src/overworld/blight/stains.ts";
import { INTENTS, WHOLE_LEVEL } from "../../src/overworld/components.ts";
import { termsOf } from "../../src/overworld/diplomacy/queries.ts";
import { addThreat, isVacant } from "../../src/overworld/entities.ts";
import { newHiddenEntity } from "../../src/overworld/fog/ids.ts";
import { inSight, reportAge } from "../../src/overworld/fog/sight.ts";
import { factionTypeOf } from "../../src/overworld/setup.ts";
import { get, put } from "../../src/overworld/store.ts";
import { setSquads, squadsOf, threatsOf, type World } from "../../src/overworld/world.ts";
import { basePack } from "../support/packs.ts";

const bot = greedyCampaignBot();

const foggy = structuredClone(basePack);
Object.assign(foggy.overworld.fog, { enabled: true, campSight: 7, marchSight: 4 });
const unstained = structuredClone(foggy);
unstained.overworld.blight.enabled = false;

const hiddenThreats = (world: World) => threatsOf(world).filter(({ position }) => !inSight(world, position));

/** Nothing public depends on these. */
function changeSecrets(world: World, random: Random): void {
  world.storySeed = drawSeed(random);
  world.ruins = world.ruins.filter(({ found }) => found);
  for (const { id, position } of hiddenThreats(world)) {
    get(world.growth, id).progress = between(random, 0, WHOLE_LEVEL - 1);
    const guard = plainSquad(world.setup.army, newHiddenEntity(world, "garrison", position), "melee");
    setSquads(world, id, squadsOf(world, id).length > 0 ? [] : [guard]);
  }
  for (const faction of world.factions.filter(({ alive }) => alive)) {
    faction.stockpile = { ...faction.stockpile, iron: between(random, 0, 99) };
    const territory = get(world.territories, faction.id);
    territory.tiles = territory.tiles.filter((tile) => inSight(world, tile)).reverse();
    if (reportAge(world, faction.id) === 0) continue;
    Object.assign(faction, {
      strength: between(random, 0, 40),
      intent: pick(random, INTENTS),
      intentTicks: 7,
    });
  }
}

/** Moves the hidden threats, and splits some in two. Doom's counts stay as they are. */
function rearrange(world: World, random: Random): void {
  const { map, setup } = world;
  const land = Array.from(map.walkable, (_, index) => pointAt(map, index));
  for (const threat of hiddenThreats(world)) {
    const sites = (world.blight ? blightOfFaction(world, threat.owner) : land).filter(
      (at) => !inSight(world, at) && isVacant(world, at) && (stainAt(world, at) ?? threat.id) === threat.id,
    );
    if (sites.length < 2) continue;
    threat.position = pick(random, sites);
    if (threat.intensity === 1 || threat.intensity >= setup.config.victoryConditions.highIntensityThreshold)
      continue;
    const type = pick(random, factionTypeOf(setup, get(world.factions, threat.owner).name).threatTypes);
    const at = pick(
      random,
      sites.filter((site) => site !== threat.position),
    );
    const { id } = addThreat(world, threat.owner, type, at, 1);
    threat.intensity--;
    world.blight &&= restained(world.blight, [{ threat: id, tiles: [indexOf(map, at)] }]);
  }
}

function probesAt({ world }: CampaignState, tiles: readonly Point[]): CampaignAction[] {
  return [
    ...tiles.flatMap((at): CampaignAction[] => [
      { type: "build", nodeType: world.setup.homeType.id, at },
      ...world.commanders.map(({ id }) => ({ type: "move", commander: id, to: at }) as const),
    ]),
    ...world.factions.flatMap((faction) => termsOf(world, faction).map(({ order }) => order)),
    ...[0, 1, 2].map((choice) => ({ type: "answer_scene", choice }) as const),
    ...world.commanders.map(({ id }) => ({ type: "random_encounter", commander: id }) as const),
  ];
}

/** All that a player or a bot can get out of a state without committing to anything. */
function learnt(state: CampaignState, probes: readonly CampaignAction[]) {
  const view = campaignRules.view(state);
  const answersOf = (asked: CampaignState) =>
    probes.map((probe) => [campaignRules.refusal(asked, probe), wouldScout(asked, probe)]);
  expect(answersOf(view)).toEqual(answersOf(state));
  return {
    view: campaignRules.serialize(view),
    answers: answersOf(state),
    actions: campaignRules.actions(state),
    choice: bot(view, createRandom(1, "bot")),
  };
}

test.each([
  ["secrets", foggy, [changeSecrets]],
  ["secrets and places, while blight is held back", foggy, [changeSecrets, rearrange]],
  ["secrets and places, without blight", unstained, [changeSecrets, rearrange]],
])("worlds that differ only in hidden %s look and answer the same", (_, pack, changes) => {
  const setup = campaignSetup(pack);
  let compared = 0;
  const property = fc.property(fc.nat(), fc.noBias(fc.nat(7)), (seed, maxTurns) => {
    const state = campaignRules.start(setup, seed);
    playOut(campaignRules, state, bot, createRandom(seed, "bot"), { maxTurns });
    while (state.encounter) campaignRules.play(state, bot(state, createRandom(seed, "bot")));
    if (state.world.outcome || hiddenThreats(state.world).length === 0) return;
    // The hatching is public, and follows from where the threats are.
    if (changes.includes(rearrange))
      for (const { id } of state.world.factions) put(state.world.heldBack, { id });
    const other = campaignRules.clone(state);
    for (const change of changes) change(other.world, createRandom(seed));
    const tiles = [state, other].flatMap(({ world }) => threatsOf(world).map(({ position }) => position));
    const probes = probesAt(state, tiles);
    expect(campaignRules.serialize(other)).not.toEqual(campaignRules.serialize(state));
    expect(learnt(other, probes)).toEqual(learnt(state, probes));
    compared++;
  });
  fc.assert(property, { seed: 1, numRuns: 6, endOnFailure: true });
  expect(compared).toBeGreaterThan(3);
});
