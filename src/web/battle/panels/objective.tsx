import banner from "virtual:icon/knight-banner";
import tower from "virtual:icon/stone-tower";
import { counted } from "../../../core/words.ts";
import { Emblem, Icon } from "../../kit/icon.tsx";
import { FRIEND } from "../board/draw-pieces.ts";
import type { Command } from "../orders/command.ts";
import { ComingLoss, Health } from "./health.tsx";

export function Objective({ command }: { command: Command }) {
  const state = command.controller.state.value;
  const { waves, defence } = state.setup;
  const { kind, name } = state.banner.profile;
  return (
    <section class="battle-objective panel crowned stack" aria-label="Objective" data-landmark="objective">
      <h2 class="heading">Objective</h2>
      <div class="battle-goal row">
        <Emblem colour={FRIEND} size={40}>
          <Icon outline={defence ? tower : banner} size={28} />
        </Emblem>
        <b>
          Clear {counted(waves.length, "wave")} and hold the {kind}
        </b>
      </div>
      <div class="battle-standard">
        <span class="muted">{name}</span>
        <ComingLoss command={command} fighter={state.banner} />
        <Health fighter={state.banner} />
      </div>
    </section>
  );
}
