import undo from "virtual:icon/anticlockwise-rotation";
import forward from "virtual:icon/fast-forward-button";
import flag from "virtual:icon/flying-flag";
import { useState } from "preact/hooks";
import { sumBy } from "../../../core/numbers.ts";
import { counted } from "../../../core/words.ts";
import { Button } from "../../kit/button.tsx";
import { playsByTouch } from "../../kit/confirm.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { AUTO_RESOLVE, useConfirm } from "../../play/use-confirm.ts";
import type { BattleInput } from "../orders/battle-input.ts";
import { describeSpell } from "../spell-look.ts";

/** In one line, what the spell in hand does, or else what ending the round would cost. */
function RoundSummary({ input }: { input: BattleInput }) {
  const state = input.controller.state.value;
  const { losses, changes, outcome } = input.forecast.value;
  const cost = sumBy([state.banner, ...state.squads], ({ id, health }) =>
    Math.min(health, losses.get(id)?.amount ?? 0),
  );
  const unused = input.unusedAttacks.value.length;
  const spell = input.spell.value;
  if (state.outcome) return <span class="muted">{state.outcome.won ? "Victory" : "Defeat"}</span>;
  if (state.inCamp) return <span class="muted">The squads rest</span>;
  if (spell) return <b class="gold">{`${spell.name}: ${describeSpell(spell.entry)}`}</b>;
  if (outcome?.won === false) return <b class="bad">Ending now loses: {outcome.reason}</b>;
  if (outcome) return <b class="good">Ending now wins: {outcome.reason}</b>;
  return (
    <span>
      {cost > 0 ? <b class="bad">Costs {cost} health</b> : <span class="good">No harm coming</span>}
      {changes.lost.length > 0 && <b class="bad"> · loses {counted(changes.lost.length, "captive")}</b>}
      {unused > 0 && <span class="gold"> · {counted(unused, "attack")} left</span>}
    </span>
  );
}

export function Controls({ input, retreatMeans }: { input: BattleInput; retreatMeans: string }) {
  const { controller } = input;
  const { setup, round, inCamp, outcome } = controller.state.value;
  const ask = useConfirm(controller, "Fight on");
  const [choosing, setChoosing] = useState(false);
  const over = outcome && "The battle is over.";
  const onYes = () => controller.act({ type: "retreat" });
  const retreat = () => ask({ question: "Retreat?", children: retreatMeans, yes: "Retreat", onYes });
  function autoResolve(extent: "battle" | "wave"): void {
    setChoosing(false);
    input.autoResolve(extent);
  }
  function offerAutoResolve(): void {
    const children = "A bot gives the orders for the rest of the battle, and its result stands.";
    if (setup.siege && setup.waves.length > 1) {
      controller.hurry();
      setChoosing(true);
    } else if (playsByTouch()) ask({ ...AUTO_RESOLVE, children, onYes: () => autoResolve("battle") });
    else autoResolve("battle");
  }
  const ending = inCamp ? "Break camp" : round === 0 ? "Begin" : "End round";
  return (
    <section class="battle-controls panel" aria-label="Orders">
      <Button
        class="small battle-minor"
        icon={forward}
        label="Auto-resolve"
        landmark="auto-resolve"
        refusal={over}
        onPress={offerAutoResolve}
      >
        <span>Auto</span>
      </Button>
      <Button
        class="small battle-minor"
        icon={flag}
        label="Retreat"
        landmark="retreat"
        refusal={over}
        onPress={retreat}
      >
        <span>Retreat</span>
      </Button>
      <Button
        class="battle-undo"
        icon={undo}
        label="Undo"
        repeats
        shortcut="Z"
        landmark="undo"
        refusal={controller.undoRefusal.value}
        onPress={() => input.undo()}
      >
        Undo
      </Button>
      <p class="battle-summary">
        <RoundSummary input={input} />
      </p>
      <Button
        class="primary battle-end"
        shortcut="Space"
        landmark="end-round"
        refusal={over}
        onPress={() => input.endRound()}
      >
        {input.reminding.value ? `${round === 0 ? "Begin" : "End"} anyway` : ending}
      </Button>
      {input.reminding.value && (
        <p class="battle-reminder panel">
          {input.unusedAttacks.value.map(({ profile }) => profile.name).join(", ")} can still attack.
        </p>
      )}
      {choosing && (
        <Dialog title="Auto-resolve" onClose={() => setChoosing(false)}>
          <p>A bot gives the orders, and spends gold in camp.</p>
          <Button class="primary" onPress={() => autoResolve("wave")}>
            This wave
          </Button>
          <Button onPress={() => autoResolve("battle")}>The whole siege</Button>
        </Dialog>
      )}
    </section>
  );
}
