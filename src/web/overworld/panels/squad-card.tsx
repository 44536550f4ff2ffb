import type { ComponentChildren } from "preact";
import { type Army, type Squad, squadStats, unitOf } from "../../../army/squad.ts";
import { PALETTE } from "../../../core/palette.ts";
import { required } from "../../../core/required.ts";
import { SquadPicture } from "../../army/squad-picture.tsx";
import { leadingGift } from "../../army/unit-words.ts";
import { Pips } from "../../kit/meters.tsx";

export function HealthPips({ health, max }: { health: number; max: number }) {
  return <Pips value={health} max={max} colour={health * 2 < max ? PALETTE.gold : PALETTE.health} />;
}

export function SquadCard({
  army,
  squad,
  children,
}: {
  army: Army;
  squad: Squad;
  children?: ComponentChildren;
}) {
  const { level, maxHealth } = squadStats(army, squad);
  const leader = unitOf(army, required(squad.units[0], "squad leader"));
  return (
    <li class="card row map-squad">
      <SquadPicture army={army} squad={squad} size={48} />
      <div class="grow">
        <b class="map-clipped">{squad.name}</b>
        <div class="map-caption">
          {leadingGift(army, leader).name}, level {level}
        </div>
        <div class="row map-squad-health">
          <HealthPips health={squad.health} max={maxHealth} />
          <span class="muted">
            {squad.health}/{maxHealth}
            <span class="unseen"> health</span>
          </span>
        </div>
      </div>
      {children}
    </li>
  );
}
