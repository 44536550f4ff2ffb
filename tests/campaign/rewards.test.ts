import { describe, expect, test } from "vitest";
import { isUndoable } from "../../src/campaign/actions.ts";
import { makeOffer } from "../../src/campaign/army/offers.ts";
import { offerWaiting, relicOf, waysToTake } from "../../src/campaign/army/queries.ts";
import { briefAttack } from "../../src/campaign/briefing.ts";
import { chronicleEntry } from "../../src/campaign/chronicle/entry.ts";
import { type CampaignAction, type CampaignState, campaignRules } from "../../src/campaign/rules.ts";
import { createRandom } from "../../src/core/random.ts";
import { required } from "../../src/core/required.ts";
import { campaignPosition } from "../../src/history/positions/campaign.ts";
import { linesOf } from "../../src/overworld/blight/lines.ts";
import { blightOf } from "../../src/overworld/blight/outlook.ts";
import type { Reward } from "../../src/overworld/components.ts";
import { addSquad } from "../../src/overworld/entities.ts";
import { recoveryAt } from "../../src/overworld/systems/upkeep.ts";
import { squadsOf } from "../../src/overworld/world.ts";
import { resultOf } from "../../src/web/campaign/result.ts";
import { stainsOf, withBlight } from "../overworld/blighted.ts";
import { type Change, commander, faction, node, ofType } from "../overworld/lands.ts";
import { holding, withArmy, withCharm } from "./armies.ts";
import {
  autoResolve,
  battleOf,
  campaignFrom,
  changeSquads,
  engage,
  giants,
  play,
  standIdle,
} from "./campaigns.ts";

const FRONT = "G1@ G1 G1 , H";

function win(state: CampaignState, column = 0) {
  const { id, position } = commander(state.world);
  if (position[0] !== column) play(state, { type: "move", commander: id, to: [column, 0] });
  giants(state);
  engage(state);
  return autoResolve(state).events;
}

function offered(...rewards: Reward[]): CampaignState {
  const state = campaignFrom(FRONT, withArmy());
  state.world.offers = [{ from: "the warren", boss: false, rewards }];
  return state;
}

const reason = (state: CampaignState, action: CampaignAction) => campaignRules.refusal(state, action)?.reason;
const offeredRelics = ({ world }: CampaignState) =>
  world.offers.flatMap(({ rewards }) =>
    rewards.flatMap((own) => (own.kind === "relic" ? relicOf(world, own.id) : [])),
  );
const weights = (offers: object): Change => withArmy(({ rules }) => Object.assign(rules.offers, offers));

describe("offers", () => {
  test("a win offers three common relics, and a boss three rare ones", () => {
    const rarities = (drawing: string) => {
      const state = campaignFrom(drawing, withArmy());
      makeOffer(state, briefAttack(state, node(state.world, [0, 0])));
      return offeredRelics(state).map(({ rarity }) => rarity);
    };
    expect(rarities(FRONT)).toEqual(["common", "common", "common"]);
    expect(rarities("G1!@ N1 H")).toEqual(["rare", "rare", "rare"]);
  });

  test("an offer has at most one unit, one spell and one purse, and nothing that everyone has", () => {
    const state = campaignFrom(
      FRONT,
      weights({ choices: 6, relic: 0, unit: 1, spell: 1, purse: 1, purseGoldPerIntensity: 30 }),
    );
    win(state);
    expect(new Set(offerWaiting(state.world)?.rewards)).toEqual(
      new Set([
        { kind: "unit", id: "giant" },
        { kind: "spell", id: "blast" },
        { kind: "purse", gold: 230 },
      ]),
    );
  });

  test("nothing is offered without relics, after a loss, or when the win ends the campaign", () => {
    const [bare, lost, last] = [
      campaignFrom(FRONT),
      campaignFrom(FRONT, withArmy()),
      campaignFrom("G1@ H", withArmy()),
    ];
    win(bare);
    engage(lost);
    standIdle(lost);
    win(last);
    expect([bare, lost, last].map(({ world }) => world.offers)).toEqual([[], [], []]);
    expect(JSON.stringify(campaignPosition(bare))).not.toContain("offers");
  });

  test.each([false, true])(
    "a repelled raid, fought with the relics, offers only by afterDefence: %s",
    (afterDefence) => {
      const state = holding(campaignFrom("G1 , +t , , H@", weights({ afterDefence })), "a");
      const place = node(state.world, [2, 0]).id;
      addSquad(state.world, place, "melee");
      giants(state, place);
      faction(state.world).intent = "raid";
      play(state, { type: "end_turn" }, { type: "end_turn" }, { type: "end_turn" });
      expect(battleOf(state).setup.boons).toMatchObject([{ id: "a" }]);
      expect(autoResolve(state).result.won).toBe(true);
      expect(state.world.offers).toHaveLength(Number(afterDefence));
    },
  );

  test("it is hidden until the win, and the same after a reload, with other luck and in another battle", () => {
    const state = campaignFrom(FRONT, withArmy());
    state.world.offerSeed = 77;
    expect(campaignRules.view(state).world.offerSeed).toBe(0);
    const reloaded = campaignRules.restore(campaignRules.serialize(state), state.setup);
    reloaded.world.random = createRandom(99);
    const otherSeed = campaignRules.clone(state);
    otherSeed.world.offerSeed = 78;
    win(state);
    win(reloaded, 1);
    win(otherSeed);
    expect(offeredRelics(reloaded)).toEqual(offeredRelics(state));
    expect(offeredRelics(otherSeed)).not.toEqual(offeredRelics(state));
  });

  test("offers wait in line without holding anything up, share no relic, and survive a save", () => {
    const state = campaignFrom(FRONT, withArmy());
    win(state);
    play(state, { type: "end_turn" });
    win(state, 1);
    expect(new Set(offeredRelics(state)).size).toBe(6);
    const [first, second] = state.world.offers;
    const saved = campaignRules.restore(campaignRules.serialize(state), state.setup);
    play(saved, { type: "take_reward", choice: 1 });
    expect(first?.rewards[1]).toEqual({ kind: "relic", id: saved.world.relics[0] });
    expect(offerWaiting(saved.world)).toEqual(second);
    play(saved, { type: "take_reward", choice: null });
    expect(saved.world.relics).toHaveLength(1);
    expect(reason(saved, { type: "take_reward", choice: 0 })).toBe("not_offered");
  });

  test("a save that holds a relic which the pack lacks is refused", () => {
    const state = campaignFrom(FRONT, withArmy());
    state.world.relics = ["lost"];
    expect(() => campaignRules.restore(campaignRules.serialize(state), state.setup)).toThrow("relics");
  });
});

describe("taking a reward", () => {
  test("it can be undone, is told in the chronicle, and cannot be done during an encounter", () => {
    const state = offered({ kind: "purse", gold: 250 });
    const take = { type: "take_reward", choice: 0 } as const;
    const fighting = campaignRules.clone(state);
    engage(fighting);
    expect([reason(fighting, take), reason(state, { ...take, choice: 1 })]).toEqual([
      "in_encounter",
      "not_offered",
    ]);
    expect(campaignRules.actions(state)).toContainEqual(take);
    expect(isUndoable(take)).toBe(true);
    expect(play(state, take).map((event) => chronicleEntry(event, state)?.description)).toEqual([
      "You take 250 gold from the spoils of the warren.",
    ]);
    expect(state.world.stock.gold).toBe(1250);
  });

  test("a unit joins a squad anywhere, for nothing, and takes another's place in a full one", () => {
    const state = offered({ kind: "unit", id: "giant" });
    const { id } = commander(state.world);
    changeSquads(state, id, ({ name, units }) => (name === "Guards" ? { units: [...units, "bow"] } : {}));
    expect(reason(state, { type: "take_reward", choice: 0 })).toBe("unknown");
    const ways = waysToTake(state.world, 0);
    expect(ways.map(({ slot }) => slot)).toEqual([0, 1, 2, 3, undefined, undefined]);
    play(state, required(ways[3], "way"));
    expect(squadsOf(state.world, id)[0]?.units).toEqual(["guard", "guard", "guard", "giant"]);
    expect(state.world.stock.gold).toBe(1000);
  });

  test("a commander with no room for a spell forgets one", () => {
    const state = offered({ kind: "spell", id: "blast" });
    state.world.setup.rules.commanders.maxSpells = 1;
    const take = { type: "take_reward", choice: 0, commander: commander(state.world).id } as const;
    expect([reason(state, take), reason(state, { ...take, forget: "blast" })]).toEqual([
      "limit_reached",
      "unknown",
    ]);
    expect(waysToTake(state.world, 0)).toEqual([{ ...take, forget: "zap" }]);
    play(state, { ...take, forget: "zap" });
    expect(commander(state.world).spells).toEqual(["blast"]);
  });
});

describe("relics on the island", () => {
  const charmed = (drawing: string, figures: Record<string, number>, more?: Change) =>
    holding(campaignFrom(drawing, withCharm(figures, more)), "charm");

  test("a win gives back steps, mana and health, and says which relic did it", () => {
    const state = charmed(FRONT, { winMovement: 3, winMana: 4, winHealing: 1 });
    const leader = Object.assign(commander(state.world), { movesLeft: 1, mana: 0 });
    changeSquads(state, leader.id, () => ({ units: ["giant"], health: 500 }));
    engage(state);
    const { events } = autoResolve(state);
    const acted = ofType(events, "boon_acted").map(({ boon, figure }) => `${boon} ${figure}`);
    expect(acted).toEqual(["charm winHealing", "charm winMana", "charm winMovement"]);
    expect(leader).toMatchObject({ movesLeft: 4, mana: 4 });
    expect(squadsOf(state.world, leader.id)[0]?.health).toBeGreaterThanOrEqual(1000);
    expect(resultOf(events, state)?.ending.squads[0]?.health).toBeGreaterThanOrEqual(1000);
  });

  test("a winner fights once more in each turn, and no oftener", () => {
    const state = charmed("G1@ G1 G1 G1 H", { extraFights: 1 });
    const fought = [0, 1].map((column) => win(state, column) && commander(state.world).hasFought);
    play(state, { type: "end_turn" });
    win(state, 2);
    expect([...fought, commander(state.world).hasFought]).toEqual([false, true, false]);
  });

  test("the turn of a win counts, though the winner may fight again", () => {
    const state = charmed(FRONT, { extraFights: 1 });
    win(state);
    expect(campaignRules.turns(state)).toBe(1);
  });

  test("End Turn takes the hatched tiles, though a commander who waited then washes a trail", () => {
    const state = charmed(
      "G1 , , , , , , , @ H",
      { wash: 1 },
      withBlight({ startTiles: 5, tilesPerLevel: 1 }),
    );
    commander(state.world).destination = [3, 0];
    const hatched = blightOf(state.world).next;
    const spread = ofType(play(state, { type: "end_turn" }), "blight_spread").flatMap(({ tiles }) => tiles);
    expect([hatched, spread]).toEqual([[[5, 0]], [[5, 0]]]);
    expect(stainsOf(state.world)).toBe("xxx.......");
  });

  test("steps wash the blight that they tread, but not a threat's own tile", () => {
    const state = charmed("G1 , , , , , @ , , H", { wash: 1 }, withBlight({ startTiles: 5 }));
    expect(stainsOf(state.world)).toBe("xxxxx.....");
    const { id } = commander(state.world);
    const events = play(state, { type: "move", commander: id, to: [3, 0] });
    expect(stainsOf(state.world)).toBe("xxx.......");
    expect(ofType(events, "trail_washed")[0]?.tiles).toHaveLength(2);
    play(state, { type: "move", commander: id, to: [0, 0] });
    expect(stainsOf(state.world)).toBe("x.........");
  });

  test("squads rest on blight, and an empty town holds a line", () => {
    const state = campaignFrom(
      "G1 , @ , , , H",
      withCharm({ blightRecovery: 1, placeLine: 2 }, withBlight({ startTiles: 3 })),
    );
    const effects = () => [
      recoveryAt(state.world, [2, 0]).healing,
      linesOf(state.world).map(({ radius }) => radius),
    ];
    expect(effects()).toEqual([0, []]);
    holding(state, "charm");
    expect(effects()).toEqual([0.1, [2]]);
  });

  test("a win offers one more reward", () => {
    const more = withCharm({ rewardChoices: 1 }, ({ rules }) =>
      Object.assign(rules.offers, { choices: 1, unit: 1, purse: 1 }),
    );
    const state = holding(campaignFrom(FRONT, more), "charm");
    win(state);
    expect(offerWaiting(state.world)?.rewards).toHaveLength(2);
  });
});
