import { type Army, type Squad, squadStats, unitOf } from "../../army/squad.ts";
import { SquadPortrait } from "../figures/portrait.tsx";

export function SquadPicture({ army, squad, size }: { army: Army; squad: Squad; size: number }) {
  const units = squad.units.map((id) => unitOf(army, id));
  return <SquadPortrait role={squadStats(army, squad).role} units={units} size={size} />;
}
