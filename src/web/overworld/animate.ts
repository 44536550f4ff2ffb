import { chronicleEvent, eventsOfType } from "../../campaign/chronicle/events.ts";
import type { CampaignAction, CampaignEvent, CampaignState } from "../../campaign/rules.ts";
import type { Point } from "../../core/grid.ts";
import { PALETTE } from "../../core/palette.ts";
import { ruinAt } from "../../overworld/scenes/ruins.ts";
import { isHostile } from "../../overworld/sides.ts";
import { nodeAt, type World } from "../../overworld/world.ts";
import type { App } from "../app/context.ts";
import type { Sound } from "../app/sounds.ts";
import { partWay } from "../art/easing.ts";
import { afterFrame } from "../kit/after-frame.tsx";
import { AnimationPlayer } from "../kit/board/animation-player.ts";
import { floatingText, ring } from "../kit/board/common-effects.ts";
import type { Motion } from "../play/motion.ts";
import type { Step } from "../play/step-queue.ts";
import { LOOK, type MapView } from "./controls/view.ts";
import { factionLook } from "./looks.ts";
import { describeNews, headlinesOf } from "./news.ts";

const STEP_MS = 55;
const MARK_MS = 1300;

/** The first of these that a step has is the one that is heard. */
const SOUNDS: readonly (readonly [CampaignEvent["type"], Sound])[] = [
  ["place_captured", "defeat"],
  ["raid_announced", "alarm"],
  ["raid_arrived", "alarm"],
  ["war_escalated", "alarm"],
  ["ultimatum_given", "alarm"],
  ["quest_done", "combo"],
  ["turn_ended", "turn"],
  ["scene_opened", "spell"],
  ["deal_made", "coin"],
  ["truce_ended", "alarm"],
  ["place_built", "build"],
  ["spell_learned", "spell"],
  ["relic_gained", "spell"],
  ["perk_picked", "spell"],
  ["reward_taken", "coin"],
  ["place_claimed", "coin"],
  ["unit_hired", "coin"],
  ["squad_mustered", "coin"],
  ["commander_recruited", "coin"],
  ["scene_answered", "select"],
  ["ruin_found", "select"],
  ["threat_sighted", "select"],
  ["commander_moved", "step"],
];

/** Where an event is pointed out on the map, and with what word. */
function markOf(
  world: World,
  event: CampaignEvent,
): { at: Point; colour: string; text?: string } | undefined {
  switch (event.type) {
    case "threat_evolved":
      return { at: event.node.position, colour: PALETTE.bad, text: `Grows to ${event.node.intensity}` };
    case "threat_spawned":
      return {
        at: event.node.position,
        colour: factionLook(world.setup, event.faction.name).colour,
        text: "New threat",
      };
    case "threat_sighted":
      return { at: event.node.position, colour: PALETTE.gold, text: "Found" };
    case "threat_missed":
      return { at: event.node.position, colour: PALETTE.good, text: "Gone" };
    case "faction_expanded":
      return { at: event.tile, colour: factionLook(world.setup, event.faction.name).colour };
    case "place_captured":
      return { at: event.node.position, colour: PALETTE.bad, text: "Captured" };
    case "place_cut_off":
      return { at: event.node.position, colour: PALETTE.bad, text: "Cut off" };
    case "place_relieved":
      return { at: event.node.position, colour: PALETTE.good, text: "Relieved" };
    case "quest_opened":
      return { at: event.tile, colour: PALETTE.gold, text: "New quest" };
    case "quest_done":
      return { at: event.tile, colour: PALETTE.good, text: "Quest done" };
    case "ruin_found":
      return { at: event.tile, colour: PALETTE.gold, text: "A ruin" };
    case "threat_weakened":
      return { at: event.node.position, colour: PALETTE.good, text: `Sinks to ${event.node.intensity}` };
    case "factions_clashed":
      return (
        event.tiles[0] && {
          at: event.tiles[0],
          colour: factionLook(world.setup, event.faction.name).colour,
          text: "Clash",
        }
      );
    case "place_joined":
    case "place_built":
    case "place_claimed":
    case "place_retaken":
    case "garrison_assigned":
      return { at: event.node.position, colour: PALETTE.player };
    default:
      return undefined;
  }
}

function along(path: readonly Point[], steps: number): Point {
  const [from = [0, 0], to = from] = path.slice(Math.min(Math.floor(steps), path.length - 1));
  return partWay(from, to, steps % 1);
}

/** Everyone walks at once. A commander can walk twice in an End Turn: before it and after. */
async function showMarches(
  view: MapView,
  events: readonly CampaignEvent[],
  player: AnimationPlayer,
): Promise<void> {
  const paths = new Map<number, readonly Point[]>();
  for (const event of events)
    if (event.type === "commander_moved")
      paths.set(event.commander.id, [...(paths.get(event.commander.id)?.slice(0, -1) ?? []), ...event.path]);
  if (paths.size === 0) return;
  const longest = Math.max(...[...paths.values()].map((path) => path.length - 1));
  await player.tween(longest * STEP_MS, (progress) => {
    view.marching.value =
      progress < 1 ? [...paths].map(([id, path]) => ({ id, at: along(path, progress * longest) })) : [];
  });
}

/** Selects where a commander has arrived, above all a threat, or a raided place. Returns the tiles to turn to. */
function attendToArrivals(view: MapView, world: World, events: readonly CampaignEvent[]): Point[] {
  const movers = world.commanders.filter(({ id }) =>
    events.some((event) => event.type === "commander_moved" && event.commander.id === id),
  );
  const halted = movers.filter(({ destination }) => !destination);
  const attacker = halted.find(({ position }) => {
    const node = nodeAt(world, position);
    return node && isHostile(world, node);
  });
  const arrived =
    attacker ??
    halted.find(({ position }) => nodeAt(world, position)) ??
    halted.find(({ position }) => ruinAt(world, position));
  const followed = arrived ?? movers.find(({ id }) => id === view.commander.value) ?? movers[0];
  const raid = events.find((event) => event.type === "raid_arrived" || event.type === "raid_announced");
  if (arrived) view.commander.value = arrived.id;
  // Selecting the raided place shows its odds, and makes it the one that Garrison opens.
  const selected = raid?.type === "raid_announced" && !attacker ? raid.node : arrived;
  if (selected) {
    view.mode.value = LOOK;
    view.pick(world, selected.position);
  }
  return [followed, raid?.node].flatMap((shown) => (shown ? [shown.position] : []));
}

/** Shows a step on the map. Only walking holds the game up: marks play over the world that follows. */
export async function animateMap(
  app: App,
  view: MapView,
  { action, events, before, after }: Step<CampaignState, CampaignAction, CampaignEvent>,
  motion: Motion,
): Promise<void> {
  const told = events.flatMap((event) => chronicleEvent(event, after) ?? []);
  const turnEnded = action.type === "end_turn";
  const sound = SOUNDS.find(([type]) => events.some((event) => event.type === type));
  // Making a sound for the first time takes as long as the turn's rules do, so it waits for the next frame.
  if (sound) afterFrame(() => app.sound(sound[1]));
  if (turnEnded || before.encounter || after.encounter) view.mode.value = LOOK;
  if (after.encounter) view.open(undefined);
  const spoken = turnEnded
    ? [...eventsOfType(told, "turn_ended"), ...headlinesOf(told)]
    : told.filter(({ type }) => type !== "disposition_changed");
  if (spoken.length > 0) app.announce(spoken.map(describeNews).join(" "));

  const player = new AnimationPlayer(view.effects, motion, app);
  await showMarches(view, events, player);
  view.withNextWorld(() => {
    // The summary waits out a defence and a gift, and goes with the player's next order.
    if (!before.encounter?.briefing.defence && action.type !== "take_reward")
      view.news.value = turnEnded ? told : [];
    const tiles = attendToArrivals(view, after.world, events);
    const turnCamera = () => {
      for (const tile of tiles) view.reveal(tile);
    };
    // Other land, and the fog over it, take longer to draw than all the rest of a new turn.
    if (turnEnded) afterFrame(turnCamera);
    else turnCamera();
  });
  afterFrame(() => {
    for (const { at, colour, text } of events.flatMap((event) => markOf(after.world, event) ?? [])) {
      player.decorate(MARK_MS, ring(at, colour, 48));
      if (text) player.decorate(MARK_MS, floatingText(at, text, colour, 17));
    }
  });
}
