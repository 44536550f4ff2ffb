import skull from "virtual:icon/dread-skull";
import log from "virtual:icon/log";
import bar from "virtual:icon/metal-bar";
import block from "virtual:icon/stone-block";
import coins from "virtual:icon/two-coins";
import { formatResources, RESOURCES, type Resources } from "../../../army/resources.ts";
import { PALETTE } from "../../../core/palette.ts";
import { counted, percent } from "../../../core/words.ts";
import { blightWinsNext, tilesTakenNext } from "../../../overworld/prospects.ts";
import { doomOf, doomTrend } from "../../../overworld/systems/doom.ts";
import { incomeOf } from "../../../overworld/systems/upkeep.ts";
import type { World } from "../../../overworld/world.ts";
import { useApp } from "../../app/context.ts";
import { Icon } from "../../kit/icon.tsx";
import { Bar } from "../../kit/meters.tsx";
import { useMusic } from "../../music/use-music.ts";
import { DOOM_COLOUR } from "../looks.ts";
import { describeEscalation } from "../words.ts";

const LOOKS = {
  gold: { name: "Gold", outline: coins, colour: PALETTE.gold },
  iron: { name: "Iron", outline: bar, colour: "#B9CBE6" },
  wood: { name: "Wood", outline: log, colour: "#D9A066" },
  stone: { name: "Stone", outline: block, colour: "#C9C4B8" },
};

export function Treasury({ world }: { world: World }) {
  const income = incomeOf(world);
  return (
    <ul class="map-treasury" aria-label="Resources" data-landmark="resources">
      {RESOURCES.map((resource) => (
        <li key={resource} class="row">
          <Icon {...LOOKS[resource]} size={26} />
          <div>
            <div class="map-caption">{LOOKS[resource].name}</div>
            <b>{world.stock[resource]}</b> <span class="good">+{income[resource]}</span>
            <span class="unseen"> a turn</span>
          </div>
        </li>
      ))}
    </ul>
  );
}

/** A price or a reward, as icons and numbers. */
export function Amounts({ of }: { of: Partial<Resources> }) {
  return (
    <span class="map-amounts" role="img" aria-label={formatResources(of)} title={formatResources(of)}>
      {RESOURCES.filter((resource) => of[resource]).map((resource) => (
        <span key={resource}>
          <Icon {...LOOKS[resource]} size={16} />
          {of[resource]}
        </span>
      ))}
    </span>
  );
}

export function DoomMeter({ world }: { world: World }) {
  const app = useApp();
  const { value, blight, intensity, highThreats } = doomOf(world);
  useMusic("map", value);
  const coming = blight ? tilesTakenNext(world) : Math.round(doomTrend(world) * 10) / 10;
  const fatal = blightWinsNext(world);
  const gain = coming > 0 ? `+${blight ? counted(coming, "tile") : coming}` : "steady";
  const explanation = [
    fatal ? "Ending the turn now loses the war: hurt the blight first." : "At 100 the war is lost.",
    blight &&
      `Blight holds ${blight.now} tiles of a fatal ${blight.fatal}, and takes ${coming} more next turn.`,
    `Threats sum to intensity ${intensity.now} of a fatal ${intensity.fatal};`,
    `${highThreats.now} of a fatal ${highThreats.fatal} are at intensity ${highThreats.threshold} or more.`,
    describeEscalation(world),
  ]
    .filter(Boolean)
    .join(" ");
  return (
    <button
      type="button"
      class="map-doom row"
      title={explanation}
      data-landmark="doom"
      onClick={() => app.notify(explanation)}
    >
      <Icon outline={skull} size={28} colour={PALETTE.bad} />
      <span class="map-doom-name">Doom</span>
      <span class="map-doom-bar">
        <Bar value={value} max={100} colour={`linear-gradient(90deg, ${DOOM_COLOUR}, ${PALETTE.foe})`} />
      </span>
      <b>{value}</b>
      <span class="map-doom-detail">
        <span class="map-caption">
          {blight ? percent(blight.now / blight.land) : "of 100"}
          {blight && <span class="map-doom-pace"> of the land</span>}
          {blight && " lost"}
        </span>{" "}
        <strong class={coming > 0 ? "bad" : "good"}>
          {fatal ? "Last turn!" : gain}
          {coming > 0 && !fatal && <span class="map-doom-pace">{blight ? " next" : " a turn"}</span>}
        </strong>
      </span>
    </button>
  );
}
