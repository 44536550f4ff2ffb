import { describe, expect, test } from "vitest";
import { minus, NO_RESOURCES } from "../../src/army/resources.ts";
import { fullMana } from "../../src/battle/setup.ts";
import { isUndoable } from "../../src/campaign/actions.ts";
import { briefAttack } from "../../src/campaign/briefing.ts";
import { refusalOf } from "../../src/campaign/play.ts";
import { type CampaignAction, campaignRules } from "../../src/campaign/rules.ts";
import { hashState } from "../../src/core/rules.ts";
import { PLAYER } from "../../src/overworld/components.ts";
import { addSquad } from "../../src/overworld/entities.ts";
import { addModifiers } from "../../src/overworld/figures.ts";
import { nodeAt, setSquads, squadsOf } from "../../src/overworld/world.ts";
import { commander, faction, node, ofType } from "../overworld/lands.ts";
import {
  autoResolve,
  battleOf,
  campaignFrom,
  changeSquads,
  downFirstSquad,
  engage,
  giants,
  play,
  purgeOf,
  standIdle,
} from "./campaigns.ts";

describe("what a threat becomes", () => {
  const state = campaignFrom("G1 G3 G4 G5! C3 C5! C2 C2t H", undefined, { difficulty: "Cruel" });
  addSquad(state.world, node(state.world, [6, 0]).id, "melee");
  const briefings = state.world.nodes.slice(1).map((hostile) => briefAttack(state, hostile));

  test("intensity 1-3 draws a common encounter, 4-5 an elite one, and a seat its boss", () => {
    expect(briefings.slice(0, 4).map(({ name }) => name)).toEqual([
      "common Gremlins",
      "common Gremlins",
      "elite Gremlins",
      "boss Gremlins",
    ]);
    expect(briefings[0]).toMatchObject({ combatIntensity: 1.4, sizeOffset: 1, squadPreferences: ["melee"] });
  });

  test("corruption is purged; seats, garrisoned threats and captured places are always battles", () => {
    expect(briefings.slice(4).map(({ kind }) => kind)).toEqual(["purge", "battle", "battle", "battle"]);
    expect(briefings[6]).toMatchObject({ garrisoned: true, generator: "cavern" });
  });

  test("a win is worth (100 + 50 i)(1 + 0.1 i) gold, and a garrison adds its spoils", () => {
    expect(briefings.slice(0, 4).map(({ rewards }) => rewards.gold)).toEqual([165, 325, 420, 525]);
    expect(briefings[6]?.rewards).toEqual({ gold: 240 + 30, iron: 4, wood: 0, stone: 0 });
  });
});

describe("engaging", () => {
  test("a commander's own full mana holds in battle", () => {
    const state = campaignFrom("@ G1 H");
    const { id } = commander(state.world);
    addModifiers(state.world, id, [{ figure: "maxMana", add: 7, times: 1 }]);
    play(state, { type: "move", commander: id, to: [1, 0] }, { type: "engage", commander: id });
    expect(fullMana(battleOf(state).setup)).toBe(state.world.setup.army.maxMana + 7);
  });

  test("a commander must stand on the threat, have a squad, and has one encounter a turn", () => {
    const state = campaignFrom("@ G1 G1 G1 H");
    const { id } = commander(state.world);
    const refusal = () => refusalOf(state, { type: "engage", commander: id })?.reason;
    expect(refusal()).toBe("nothing_to_engage");
    giants(state);
    play(state, { type: "move", commander: id, to: [1, 0] }, { type: "engage", commander: id });
    expect([refusal(), refusalOf(state, { type: "end_turn" })?.reason]).toEqual([
      "in_encounter",
      "in_encounter",
    ]);
    autoResolve(state);
    play(state, { type: "move", commander: id, to: [2, 0] });
    expect(refusal()).toBe("already_fought");
    play(state, { type: "end_turn" });
    expect(refusal()).toBeUndefined();
    setSquads(state.world, id, []);
    expect(refusal()).toBe("no_squads");
  });

  test("a win destroys the node, pays gold, materials, loot and experience, and raises the downed", () => {
    const state = campaignFrom("G3@ G1 H");
    const { world } = state;
    const before = world.stock;
    giants(state);
    changeSquads(state, commander(world).id, () => ({ experience: 9 }));
    engage(state);
    const battle = battleOf(state);
    downFirstSquad(state);
    const { result } = autoResolve(state);
    expect([nodeAt(world, [0, 0]), faction(world).strength]).toEqual([undefined, 9]);
    expect(result.payFactor).toBe(battle.bannerUntouched ? 1.5 : 1);
    expect(result.rewards.gold).toBe(Math.round((325 + battle.loot.gold) * result.payFactor));
    expect(minus(world.stock, before)).toEqual(result.rewards);
    expect(result.squads[0]).toMatchObject({
      downed: true,
      lost: false,
      health: 1,
      experienceGained: 6,
      levelsGained: 1,
    });
    expect(squadsOf(world, commander(world).id).map(({ health }) => health)).toEqual(
      result.squads.map(({ health }) => health),
    );
  });

  test("a loss raises the threat by one, up to the cap, and downed squads are gone", () => {
    for (const [intensity, raised] of [
      [3, 4],
      [5, 5],
    ]) {
      const state = campaignFrom(`G${intensity}@ H`);
      giants(state);
      engage(state);
      downFirstSquad(state);
      expect(standIdle(state).result).toMatchObject({ won: false, retreated: false, rewards: NO_RESOURCES });
      expect(node(state.world, [0, 0]).intensity).toBe(raised);
      expect(squadsOf(state.world, commander(state.world).id).map(({ name }) => name)).toEqual([
        "Bows",
        "Seers",
      ]);
    }
  });

  test("a retreat changes nothing on the map but costs the turn; wounds and mana carry over", () => {
    const state = campaignFrom("G3@ H");
    engage(state);
    downFirstSquad(state);
    battleOf(state).mana = 7;
    play(state, { type: "battle", action: { type: "retreat" } });
    expect(node(state.world, [0, 0]).intensity).toBe(3);
    expect(commander(state.world)).toMatchObject({ hasFought: true, movesLeft: 0, mana: 7 });
    play(state, { type: "end_turn" });
    engage(state);
    expect([battleOf(state).mana, battleOf(state).squads.map(({ health }) => health)]).toEqual([
      8,
      [4, 30, 30],
    ]);
  });

  test("a retreat forfeits the experience of its kills, and the health of the levels that they gave", () => {
    const state = campaignFrom("G3@ H");
    const before = squadsOf(state.world, commander(state.world).id);
    engage(state);
    for (const squad of battleOf(state).squads) Object.assign(squad, { experience: 12, health: 34 });
    play(state, { type: "battle", action: { type: "retreat" } });
    expect(squadsOf(state.world, commander(state.world).id)).toEqual(before);
  });

  test("victory is checked after every encounter", () => {
    const state = campaignFrom("G1@ H");
    giants(state);
    engage(state);
    expect(
      autoResolve(state)
        .events.slice(-4)
        .map(({ type }) => type),
    ).toEqual(["encounter_ended", "threat_destroyed", "faction_defeated", "game_ended"]);
    expect([campaignRules.outcome(state)?.won, campaignRules.turns(state)]).toEqual([true, 1]);
    expect(refusalOf(state, { type: "end_turn" })?.reason).toBe("game_over");
  });

  test("a captured place can be retaken at its raid's intensity", () => {
    const state = campaignFrom("G3t@ G1 H");
    giants(state);
    expect(ofType(engage(state), "encounter_started")).toMatchObject([{ briefing: { intensity: 3 } }]);
    autoResolve(state);
    expect(node(state.world, [0, 0])).toMatchObject({ owner: PLAYER, intensity: 0 });
  });

  test("the debug action starts a random encounter from anywhere, and is not listed", () => {
    const state = campaignFrom("G1 , , H@");
    expect(campaignRules.actions(state).map(({ type }) => type)).not.toContain("random_encounter");
    play(state, { type: "random_encounter", commander: commander(state.world).id });
    expect(state.encounter?.briefing.node.position).toEqual([0, 0]);
  });
});

describe("purges", () => {
  test("a purge is drawn from its intensity's recipe, and a win gives experience without wounds", () => {
    const state = campaignFrom("C1@ C1 H");
    engage(state);
    expect(purgeOf(state).setup.level).toMatchObject({ maxMoves: 30, spreaderTarget: true });
    expect(autoResolve(state).result).toMatchObject({
      won: true,
      rewards: { gold: 165, iron: 2 },
      squads: Array(3).fill({ healthLost: 0, experienceGained: 5 }),
    });
  });

  test("a lost purge raises the threat, and giving up does not", () => {
    const [lost, abandoned] = [campaignFrom("C3@ H"), campaignFrom("C3@ H")];
    engage(lost);
    autoResolve(lost);
    engage(abandoned);
    play(abandoned, { type: "purge", action: { type: "give_up" } });
    expect([lost, abandoned].map(({ world }) => node(world, [0, 0]).intensity)).toEqual([4, 3]);
  });

  test("boosters cost the commander's mana, and a refused one costs none", () => {
    const state = campaignFrom("C3@ H");
    const shuffle = { type: "purge", action: { type: "shuffle" } } as const;
    commander(state.world).mana = 11;
    engage(state);
    expect(
      campaignRules.play(state, { type: "purge", action: { type: "hammer", at: [-1, 0] } })?.reason,
    ).toBe("off_board");
    play(state, shuffle, shuffle);
    expect(commander(state.world).mana).toBe(3);
    expect(refusalOf(state, shuffle)?.reason).toBe("no_mana");
  });
});

test("orders within a turn can be undone, because they draw no random number; fights and turns cannot", () => {
  const state = campaignFrom("H@ , , , G1");
  const { id } = commander(state.world);
  const orders: CampaignAction[] = [
    { type: "recruit", commander: id },
    { type: "move", commander: id, to: [4, 0] },
    { type: "build", nodeType: "guild", at: [1, 0] },
    { type: "muster", holder: state.world.home, role: "magic" },
  ];
  const [luck, hash] = [state.world.random.getState(), hashState(campaignRules, state)];
  expect(orders.map((order) => refusalOf(state, order))).toEqual(orders.map(() => undefined));
  expect(hashState(campaignRules, state)).toBe(hash);
  play(state, ...orders);
  expect(state.world.random.getState()).toEqual(luck);
  expect(orders.every(isUndoable)).toBe(true);
  expect([isUndoable({ type: "end_turn" }), isUndoable({ type: "engage", commander: id })]).toEqual([
    false,
    false,
  ]);
});
