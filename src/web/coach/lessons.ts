import { canAfford } from "../../army/resources.ts";
import { punishesLeaving, strikable } from "../../battle/combat/orders.ts";
import type { BattleState } from "../../battle/state.ts";
import type { ChronicleType } from "../../campaign/chronicle/events.ts";
import { settingOf } from "../../overworld/figures.ts";
import { inSight } from "../../overworld/fog/sight.ts";
import { buildCost } from "../../overworld/prices.ts";
import { firstLine } from "../../overworld/prospects.ts";
import { threatsOf, type World } from "../../overworld/world.ts";
import type { PuzzleState } from "../../puzzle/state.ts";
import type { BattleSession, CampaignSession } from "../play/session.ts";

/** Just one of the three games is in front of the player. */
export interface Situation {
  readonly world?: World;
  readonly battle?: BattleState;
  readonly purge?: PuzzleState;
  /** Whether something of this type is in the chronicle. */
  happened(type: ChronicleType): boolean;
  onShow(landmark: string): boolean;
}

export interface Lesson {
  readonly id: string;
  /** The control that it points at. A lesson waits until that is on show. */
  readonly landmark: string;
  readonly title: string;
  readonly text: string;
  /** Other landmarks that the player must see to follow it. */
  readonly needs?: readonly string[];
  /** Using its control is only the first step, and does not end it. */
  readonly lasting?: boolean;
  due(situation: Situation): unknown;
  /** Whether the player has found out without it, or has done what it asks by other means. */
  done?(situation: Situation): unknown;
}

export function situationOf(
  session: CampaignSession | BattleSession,
  onShow: Situation["onShow"],
): Situation {
  const common = {
    onShow,
    happened: (type: ChronicleType) => session.chronicle.value.some((event) => event.type === type),
  };
  if (session.kind === "battle") return { ...common, battle: session.controller.state.value };
  const { world, encounter } = session.controller.state.value;
  if (!encounter) return { ...common, world };
  return encounter.kind === "battle"
    ? { ...common, battle: encounter.state }
    : { ...common, purge: encounter.state };
}

const fighting = ({ battle }: Situation) => battle && battle.round > 0 && battle.mobs.length > 0;

const canStillAttack = ({ battle }: Situation) =>
  battle?.squads.some((squad) => !squad.attacked && strikable(battle, squad).length > 0);

function risksPartingBlow(battle: BattleState): boolean {
  return battle.squads.some(
    (squad) =>
      !squad.moved && !squad.attacked && battle.mobs.some((mob) => punishesLeaving(battle, mob, squad)),
  );
}

function canBuildLine(world: World): boolean {
  return world.setup.placeTypes.some(
    (type) => firstLine(world, type.id) !== undefined && canAfford(world.stock, buildCost(world, type)),
  );
}

/** Fog first matters when no threat is in sight, or one has slipped out of it. */
function hasLostSight(world: World): boolean {
  const threats = threatsOf(world);
  return threats.length === 0 || threats.some(({ position }) => !inSight(world, position));
}

/** In the order in which they are offered: a warning comes before the order that it is about. */
export const LESSONS: readonly Lesson[] = [
  {
    id: "fog",
    landmark: "scout",
    title: "What feeds the blight?",
    text: "You see threats only near your commanders and places. Faint ones are as you last saw them. The rest, and the crowned seats, hide in the stains: go scouting there.",
    due: ({ world }) => world && hasLostSight(world),
  },
  {
    id: "law",
    landmark: "threats",
    title: "Hurt it, or it spreads",
    text: "Blight spreads every turn into the hatched tiles, unless you hurt it this turn: destroy one threat, and its whole faction is held back. Choose one with a low number.",
    due: ({ world }) => world?.blight,
    done: ({ world, onShow }) => world?.blight && onShow("forecast"),
  },
  {
    id: "choose",
    landmark: "threats",
    title: "Pick a fight",
    text: "Threats grow every turn, and you win by destroying them all. Choose one with a low number.",
    due: ({ world }) => world && !world.blight,
    done: ({ onShow }) => onShow("forecast"),
  },
  {
    id: "seats",
    landmark: "seat",
    title: "A faction's seat",
    text: "Beat its boss and the whole faction falls. The others then mutate and spread far faster, so have a commander near them before you strike.",
    needs: ["forecast"],
    due: ({ world }) => world,
    done: ({ happened }) => happened("faction_collapsed"),
  },
  {
    id: "march",
    landmark: "march",
    title: "March on it",
    text: "The forecast shows your odds. Send your commander: a long march goes on by itself over the next turns.",
    needs: ["forecast"],
    due: ({ world }) => world,
    done: ({ happened }) => happened("commander_moved"),
  },
  {
    id: "engage",
    landmark: "engage",
    title: "Engage",
    text: "Lead the fight yourself, or let Auto-resolve play it by the same rules. Each commander has one fight a turn.",
    needs: ["forecast", "auto-resolve"],
    due: ({ world }) => world,
    done: ({ happened }) => happened("encounter_started"),
  },
  {
    id: "second commander",
    landmark: "commanders",
    title: "Your other commander",
    text: "Choose them here, and send them against a threat of their own.",
    due: ({ world, happened }) => world && world.commanders.length > 1 && happened("commander_moved"),
    done: ({ world }) =>
      world &&
      world.commanders.filter(({ id, movesLeft }) => movesLeft < settingOf(world, id, "movement")).length > 1,
  },
  {
    id: "end turn",
    landmark: "end-turn",
    title: "End the turn",
    text: "Do so once every commander has orders. They get their moves back and your towns pay, but the enemy moves too.",
    due: ({ world, happened }) => world && happened("commander_moved"),
    needs: ["threats", "march"],
    done: ({ happened }) => happened("turn_ended"),
  },
  {
    id: "last march",
    landmark: "last-march",
    title: "The boss is coming",
    text: "Walls will not weaken it. Bring your best squads home in time, or break its seat first. Either win ends the war.",
    due: ({ world }) => world,
  },
  {
    id: "raid",
    landmark: "garrison",
    title: "A raid is coming",
    text: "Post squads at the raided place, or bring a commander there. If your home town falls, you lose.",
    needs: ["forecast"],
    due: ({ world }) => world && world.raids.length > 0,
  },
  {
    id: "quest",
    landmark: "quest",
    title: "A call for help",
    text: "A golden pin marks each quest. There is nothing to accept: do the deed before its turns run out, and the reward is yours.",
    due: ({ world }) => world && world.tick >= 1,
    done: ({ happened }) => happened("quest_done"),
  },
  {
    id: "doom",
    landmark: "doom",
    title: "Watch the doom",
    text: "It rises as the enemy spreads and falls as you destroy threats. If it fills, you lose.",
    needs: ["last-turn", "forecast"],
    due: ({ world }) => world && world.tick >= 2,
  },
  {
    id: "lines",
    landmark: "build",
    title: "Hold a line",
    text: "You cannot hurt every faction every turn. Build a tower near hatched tiles and man it: blight takes nothing inside its line.",
    due: ({ world }) => world && world.tick >= 2 && canBuildLine(world),
    done: ({ onShow }) => onShow("man"),
  },
  {
    id: "man",
    landmark: "man",
    title: "Man the tower",
    text: "An empty tower holds nothing. One squad is enough to hold a line.",
    due: ({ world }) => world,
  },
  {
    id: "build",
    landmark: "build",
    title: "Spend your stores",
    text: "New places pay, heal or slow the threats around them. Build early, but mind that raids go for the nearest.",
    due: ({ world }) => world && world.tick >= 3,
    done: ({ happened }) => happened("place_built"),
  },
  {
    id: "ruin",
    landmark: "ruin",
    title: "A ruin to explore",
    text: "Send a commander who has steps to spare. It costs no fight, and there may be gold, a relic or a recruit inside.",
    due: ({ world }) => world && world.tick >= 3,
  },
  {
    id: "parley",
    landmark: "parley",
    title: "Not every war needs fighting",
    text: "Press here to parley. A faction may sell you a truce, or be set on a rival while you fight elsewhere.",
    needs: ["factions"],
    due: ({ world, happened }) => world && (world.tick >= 5 || happened("faction_collapsed")),
  },
  {
    id: "escalation",
    landmark: "escalation",
    title: "The war has escalated",
    text: "New threats and raids now come stronger. Keep your home garrison full, and go for the crowned seats before it gets worse.",
    needs: ["last-turn"],
    due: ({ happened }) => happened("war_escalated"),
  },
  {
    id: "objective",
    landmark: "objective",
    title: "Your objective",
    text: "Each battle is won in its own way, before the rounds run out. Some add an optional goal, marked with a star, which pays extra.",
    needs: ["board"],
    due: ({ battle }) => battle?.round === 0 && battle.setup.objective,
    done: ({ battle }) => battle?.setup.objective && battle.round > 0,
  },
  {
    id: "positions",
    landmark: "end-round",
    title: "Take your positions",
    text: "Mobs will arrive on the violet marks. Move squads to blue tiles to meet them, then begin.",
    needs: ["board"],
    due: ({ battle }) => battle?.round === 0,
    done: ({ battle }) => battle && battle.round > 0,
  },
  {
    id: "attack",
    landmark: "squads",
    title: "Strike first",
    text: "Choose a squad, then a mob: the preview is exact. Once a mob takes aim, a red arrow shows its blow.",
    needs: ["board"],
    lasting: true,
    due: fighting,
    // A blow at a nest before the mobs arrive has shown nothing of their arrows.
    done: ({ battle }) => battle && battle.round > 0 && battle.squads.some(({ attacked }) => attacked),
  },
  {
    id: "parting blow",
    landmark: "squads",
    title: "Stepping away can hurt",
    text: "A mob here strikes a squad that leaves the tile it aims at. Kill or shove it first, or weigh the cost in the preview.",
    needs: ["board"],
    lasting: true,
    due: ({ battle }) => battle && risksPartingBlow(battle),
  },
  {
    id: "creep",
    landmark: "objective",
    title: "The mobs, or the nests?",
    text: "Creep takes the hatched tiles as the round ends. It harms you and heals them. Destroy one nest, and all of it is held back.",
    needs: ["board"],
    due: ({ battle }) => battle && battle.hatched.length > 0,
  },
  {
    id: "end round",
    landmark: "end-round",
    title: "End the round",
    text: "When every squad has acted, let the mobs strike. Until then, Undo takes back anything.",
    needs: ["board", "undo"],
    due: (situation) => fighting(situation) && !canStillAttack(situation),
    done: ({ battle }) => battle && battle.round > 1,
  },
  {
    id: "spells",
    landmark: "spells",
    title: "Cast a spell",
    text: "One a round, at any moment. Mana comes back slowly, so make it count.",
    needs: ["board"],
    due: fighting,
    done: ({ battle }) => battle?.hasCast,
  },
  {
    id: "purge",
    landmark: "puzzle-goal",
    title: "Purge the spreaders",
    text: "Swap two gems to match three beside a spreader. Destroy any one with a move, and none of them spreads.",
    needs: ["puzzle-board"],
    lasting: true,
    due: ({ purge }) => purge,
    done: ({ purge }) => purge && purge.spreadersCleared > 0,
  },
];
