import banner from "virtual:icon/knight-banner";
import tower from "virtual:icon/stone-tower";
import { PALETTE } from "../../../core/palette.ts";
import { counted } from "../../../core/words.ts";
import { Emblem } from "../../kit/icon.tsx";
import type { BattleInput } from "../orders/battle-input.ts";
import { ComingLoss, Health } from "./health.tsx";

export function Objective({ input }: { input: BattleInput }) {
  const state = input.controller.state.value;
  const { waves, defence } = state.setup;
  const { kind, name } = state.banner.profile;
  return (
    <section class="battle-objective panel crowned stack" aria-label="Objective" data-landmark="objective">
      <h2 class="heading">Objective</h2>
      <div class="battle-goal row">
        <Emblem colour={PALETTE.cyan} size={40} icon={defence ? tower : banner} />
        <b>
          Clear {counted(waves.length, "wave")} and hold the {kind}
        </b>
      </div>
      <div class="battle-standard">
        <span class="muted">{name}</span>
        <ComingLoss input={input} fighter={state.banner} />
        <Health fighter={state.banner} />
      </div>
    </section>
  );
}
