import heart from "virtual:icon/hearts";
import { PALETTE } from "../../../core/palette.ts";
import type { Ally } from "../../../puzzle/party/party.ts";
import { isCharged, isSpent } from "../../../puzzle/party/queries.ts";
import { SquadPortrait } from "../../figures/portrait.tsx";
import { Button } from "../../kit/button.tsx";
import { Icon } from "../../kit/icon.tsx";
import { Bar, Pips } from "../../kit/meters.tsx";
import { CellPicture } from "../art/cell-picture.tsx";
import { gemOf } from "../art/gems.ts";
import type { Look } from "../art/look.ts";
import type { PurgeStakes } from "../props.ts";
import type { Blow } from "../use-animated-board.ts";
import type { PuzzleInput } from "../use-input.ts";
import { powerText } from "../words.ts";

const SHORTCUTS = ["Q", "W", "E"];

interface SquadsProps {
  allies: readonly Ally[];
  units: PurgeStakes["units"] | undefined;
  wound: number;
  blow: Blow | undefined;
  look: Look;
  input: PuzzleInput;
  /** Why no power can be taken up, whatever its charge. */
  barred: string | undefined;
}

function unready(ally: Ally): string | undefined {
  const { name, power, charge } = ally;
  if (!power) return `${name} has no power.`;
  if (isCharged(ally)) return undefined;
  if (isSpent(ally)) return `${name} is too hurt to charge ${power.name}.`;
  return `Match ${power.charge - charge} more of the ${gemOf(power.color).name}s to charge ${power.name}.`;
}

function SquadCard({
  ally,
  index,
  units,
  blow,
  look,
  input,
  barred,
}: SquadsProps & { ally: Ally; index: number }) {
  const { name, role, health, maxHealth, power, charge } = ally;
  const colour = power ? gemOf(power.color).colour : PALETTE.muted;
  const change = blow?.changes[index] ?? 0;
  const mood = isCharged(ally) ? "charged" : isSpent(ally) ? "spent" : "";
  return (
    <li class={`puzzle-squad ${mood}`} style={{ "--gem": colour }}>
      <Button
        shortcut={SHORTCUTS[index]}
        pressed={input.allyInHand() === index}
        refusal={barred ?? unready(ally)}
        onPress={() => input.toggleTool({ ally: index })}
      >
        <span key={blow?.number} class={change < 0 ? "puzzle-squad-face hurt" : "puzzle-squad-face"}>
          <SquadPortrait role={role} units={units?.[index]} size={56} />
          {power && <CellPicture cell={{ kind: "colour", colour: power.color }} look={look} size={30} />}
          {change !== 0 && (
            <b class={change < 0 ? "bad" : "good"} aria-hidden="true">
              {change < 0 ? `−${-change}` : `+${change}`}
            </b>
          )}
        </span>
        <span class="puzzle-squad-name one-line">{name}</span>
        <span class="puzzle-squad-health">
          <Icon outline={heart} size={12} />
          {health}
          <span class="unseen"> of {maxHealth} health</span>
        </span>
        <Bar value={health} max={maxHealth} colour={PALETTE.health} />
        {power && (
          <>
            <span class="puzzle-squad-power one-line">{power.name}</span>
            <span class="puzzle-squad-charge">
              {mood === "charged" ? "Ready" : mood === "spent" ? "Spent" : `${charge}/${power.charge}`}
            </span>
            <Pips value={charge} max={power.charge} colour={colour} />
            <small>{powerText(power)}</small>
          </>
        )}
      </Button>
    </li>
  );
}

export function SquadPanel(props: SquadsProps) {
  return (
    <section class="puzzle-squads panel crowned stack" data-landmark="purge-squads">
      <h2 class="heading">Squads</h2>
      <ul>
        {props.allies.map((ally, index) => (
          <SquadCard key={index} {...props} ally={ally} index={index} />
        ))}
      </ul>
      {props.wound > 0 && <p class="muted">A cell taken costs {props.wound} health.</p>}
    </section>
  );
}
