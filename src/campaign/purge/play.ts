import type { Checked, Emit } from "../../core/rules.ts";
import { tellActed } from "../../overworld/boons.ts";
import { type Commander, PLAYER } from "../../overworld/components.ts";
import type { FigureName } from "../../overworld/figure-names.ts";
import { settingOf, wholeFigureOf } from "../../overworld/figures.ts";
import { type Booster, boosterOf, type PuzzleAction } from "../../puzzle/actions.ts";
import type { PuzzleEvent } from "../../puzzle/events.ts";
import { boosterRefusal } from "../../puzzle/party/queries.ts";
import { puzzleRules } from "../../puzzle/rules.ts";
import type { PuzzleState } from "../../puzzle/state.ts";
import type { CampaignEvent } from "../events.ts";
import type { CampaignState } from "../state.ts";

export function boosterMana(state: CampaignState, booster: Booster): number {
  const mana = state.setup.content.campaign.purge.boosterMana[booster];
  return wholeFigureOf(state.world, state.encounter?.commander ?? PLAYER, "boosterMana", mana);
}

/** In mana: 0 for anything but a booster. */
export function purgeCost(state: CampaignState, action: PuzzleAction): number {
  const booster = boosterOf(action);
  return booster ? boosterMana(state, booster) : 0;
}

/** The figures that had a part in each kind of event. */
const AT_WORK: Partial<Record<PuzzleEvent["type"], readonly FigureName[]>> = {
  healed: ["matchHealing"],
  powered: ["powerCharge"],
  boosted: ["boosterMana", "purgeBoosters"],
  spread: ["spreadWound"],
};

function gainMana(
  { setup, world }: CampaignState,
  commander: Commander,
  kills: number,
  emit?: Emit<CampaignEvent>,
): void {
  const gained =
    kills * wholeFigureOf(world, commander.id, "killMana", setup.content.campaign.purge.killMana);
  const room = Math.max(0, settingOf(world, commander.id, "maxMana") - commander.mana);
  commander.mana += Math.min(gained, room);
  if (gained > 0 && room > 0) tellActed(world, commander, "killMana", emit);
}

/** The puzzle's own check, and the commander's mana around it. */
export function checkInPurge(
  state: CampaignState,
  purge: PuzzleState,
  commander: Commander,
  action: PuzzleAction,
): Checked<CampaignEvent> {
  // More mana would not help with a booster that is not allowed, so that is told first.
  const barred = boosterOf(action) && boosterRefusal(purge);
  if (barred) return barred;
  const cost = purgeCost(state, action);
  if (cost > commander.mana) {
    return {
      reason: "no_mana",
      message: `That costs ${cost} mana, and ${commander.name} has ${commander.mana}.`,
    };
  }
  const checked = puzzleRules.check(purge, action);
  if (typeof checked !== "function") return checked;
  return (emit) => {
    const clearedBefore = purge.spreadersCleared;
    commander.mana -= cost;
    checked(
      emit &&
        ((event) => {
          emit({ type: "purge", event });
          for (const figure of AT_WORK[event.type] ?? []) tellActed(state.world, commander, figure, emit);
        }),
    );
    gainMana(state, commander, purge.spreadersCleared - clearedBefore, emit);
  };
}
