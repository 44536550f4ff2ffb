import { type Army, membersOf, type Squad, squadStats } from "../../army/squad.ts";
import { SquadPortrait } from "../figures/portrait.tsx";

export function SquadPicture({ army, squad, size }: { army: Army; squad: Squad; size: number }) {
  const units = membersOf(army, squad);
  return <SquadPortrait role={squadStats(army, squad).role} units={units} size={size} />;
}
