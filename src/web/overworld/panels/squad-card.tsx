import type { ComponentChildren } from "preact";
import { type Army, type Squad, squadStats } from "../../../army/squad.ts";
import { PALETTE } from "../../../core/palette.ts";
import { capitalised } from "../../../core/words.ts";
import { SquadPortrait } from "../../figures/portrait.tsx";
import { Pips } from "../../kit/meters.tsx";

export function SquadCard({
  army,
  squad,
  children,
}: {
  army: Army;
  squad: Squad;
  children?: ComponentChildren;
}) {
  const { role, level, maxHealth } = squadStats(army, squad);
  return (
    <li class="card row map-squad">
      <SquadPortrait role={role} size={44} />
      <div class="grow">
        <div class="row between">
          <b class="map-clipped">{squad.name}</b>
          <span class="muted">
            {squad.health}/{maxHealth}
            <span class="unseen"> health</span>
          </span>
        </div>
        <div class="map-caption">
          {capitalised(role)}, level {level}
        </div>
        <Pips
          value={squad.health}
          max={maxHealth}
          colour={squad.health * 2 < maxHealth ? PALETTE.gold : PALETTE.health}
        />
      </div>
      {children}
    </li>
  );
}
