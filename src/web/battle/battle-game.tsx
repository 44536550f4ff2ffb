import { waveName } from "../../battle/files/waves.ts";
import { isOutlasted } from "../../battle/siege/score.ts";
import type { BattleSession } from "../play/session.ts";
import { BattleScreen } from "./battle-screen.tsx";
import { ResultDialog } from "./result-dialog.tsx";

function headingOf({ scenario: { skirmish }, controller }: BattleSession) {
  const { faction, waves } = controller.state.value.setup;
  if (skirmish.wave !== undefined && waves[0]) return { title: waveName(waves[0].wave), subtitle: faction };
  if (skirmish.siege) return { title: "Siege", subtitle: faction };
  return { title: faction, subtitle: `Intensity ${skirmish.intensity}` };
}

/** A siege, or a single fight outside any campaign. */
export function BattleGame({ session }: { session: BattleSession }) {
  const { controller, content } = session;
  const { outcome } = controller.state.value;
  const retreatMeans = isOutlasted(controller.state.value)
    ? "The siege is won, and your score stands."
    : undefined;
  return (
    <>
      <BattleScreen
        controller={controller}
        content={content}
        retreatMeans={retreatMeans}
        {...headingOf(session)}
      />
      {outcome && !controller.watching && <ResultDialog session={session} outcome={outcome} />}
    </>
  );
}
