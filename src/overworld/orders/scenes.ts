import { resourcesOf } from "../../army/resources.ts";
import { counted } from "../../core/words.ts";
import type { Commander } from "../components.ts";
import { named } from "../events.ts";
import type { Choice } from "../files/scenes.ts";
import { canBeTaken } from "../gifts.ts";
import { answerScene, takingsOf } from "../scenes/consequences.ts";
import { openScene } from "../scenes/open.ts";
import { threatOfScene, toldScene } from "../scenes/queries.ts";
import { ruinAt } from "../scenes/ruins.ts";
import type { OpenScene } from "../scenes/state.ts";
import { find, get } from "../store.ts";
import { checkVictory } from "../systems/victory.ts";
import { squadsOf, type World } from "../world.ts";
import { type CheckedOrder, refuse, type WorldRejection } from "./order.ts";
import { refuseToPay } from "./paying.ts";
import { rewardName } from "./rewards.ts";

export function checkExplore(world: World, commander: Commander): CheckedOrder {
  const ruin = ruinAt(world, commander.position);
  if (!ruin) return refuse("wrong_place", `${commander.name} must stand on a ruin to explore it.`);
  if (world.scene) return refuse("unanswered", `Answer “${toldScene(world, world.scene).name}” first.`);
  if (squadsOf(world, commander.id).length === 0)
    return refuse("unknown", `${commander.name} has no squad to explore with.`);
  return (emit) => {
    world.ruins = world.ruins.filter((other) => other !== ruin);
    if (!openScene(world, commander, "ruin", emit))
      emit?.({ type: "ruin_empty", commander: named(commander) });
  };
}

function refuseChoice(
  world: World,
  open: OpenScene,
  choice: Choice,
  index: number,
): WorldRejection | undefined {
  const { setup, commanders, relics } = world;
  const { name, mana, movesLeft } = get(commanders, open.commander);
  const lacking = (what: string) => refuse("not_offered", `Needs ${what}.`);
  if (choice.commander && !commanders.some(({ entry }) => entry === choice.commander))
    return lacking(setup.commanders.find(({ id }) => id === choice.commander)?.name ?? "another commander");
  if (choice.relic && !relics.includes(choice.relic))
    return lacking(
      setup.relics.find(({ id }) => id === choice.relic)?.name ?? "a relic that you have not found",
    );
  if (mana + choice.mana < 0) return refuse("cannot_afford", `${name} has only ${mana} mana.`);
  if (movesLeft + choice.steps < 0)
    return refuse("cannot_afford", `${name} has ${counted(movesLeft, "step")} left.`);
  if (choice.intensity !== 0 && !threatOfScene(world, open))
    return refuse("not_offered", `${open.threat?.name} is no threat any more.`);
  const faction = find(world.factions, open.faction ?? 0);
  if (choice.disposition !== 0 && faction && !faction.alive)
    return refuse("not_offered", `The ${faction.name} are no more.`);
  const gift = open.gifts[index];
  if (gift && !canBeTaken(world, gift))
    return refuse("already_known", `Every commander knows ${rewardName(world, gift)}.`);
  const takings = takingsOf(choice);
  return refuseToPay(
    world,
    resourcesOf((resource) => Math.max(0, -takings[resource])),
  );
}

export function checkAnswerScene(world: World, index: number): CheckedOrder {
  const open = world.scene;
  if (!open) return refuse("not_offered", "No scene is waiting.");
  const { choices } = toldScene(world, open);
  const choice = choices[index];
  if (!choice) return refuse("not_offered", "That is not among its choices.");
  const refusal = index < choices.length - 1 ? refuseChoice(world, open, choice, index) : undefined;
  if (refusal) return refusal;
  return (emit) => {
    answerScene(world, open, index, emit);
    // A threat that it has raised may fill doom.
    checkVictory(world, emit);
  };
}
