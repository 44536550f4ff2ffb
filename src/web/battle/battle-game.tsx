import { waveName } from "../../battle/files/waves.ts";
import type { BattleSession } from "../play/session.ts";
import { BattleScreen } from "./battle-screen.tsx";
import { ResultDialog } from "./result-dialog.tsx";

function headingOf({ scenario: { skirmish }, seat }: BattleSession): { title: string; subtitle: string } {
  const { faction, waves } = seat.state.value.setup;
  if (skirmish.wave !== undefined && waves[0]) return { title: waveName(waves[0].wave), subtitle: faction };
  if (skirmish.siege) return { title: "Siege", subtitle: faction };
  return { title: faction, subtitle: `Intensity ${skirmish.intensity}` };
}

/** A siege, or a single fight outside any campaign. */
export function BattleGame({ session }: { session: BattleSession }) {
  const { seat, content } = session;
  const { outcome } = seat.state.value;
  return (
    <>
      <BattleScreen seat={seat} content={content} {...headingOf(session)} />
      {outcome && !seat.watching && <ResultDialog session={session} outcome={outcome} />}
    </>
  );
}
