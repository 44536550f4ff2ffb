import fortify from "virtual:icon/checked-shield";
import raid from "virtual:icon/crossed-swords";
import skull from "virtual:icon/dread-skull";
import expand from "virtual:icon/flying-flag";
import idle from "virtual:icon/night-sleep";
import retreat from "virtual:icon/return-arrow";
import vine from "virtual:icon/thorny-vine";
import { PALETTE } from "../../../core/palette.ts";
import { counted, percent } from "../../../core/words.ts";
import { INTENTS, type Intent } from "../../../overworld/components.ts";
import { factionSpread } from "../../../overworld/prospects.ts";
import { mix } from "../../art/colour.ts";
import { outlineOf } from "../../figures/icons.ts";
import { Emblem, Icon } from "../../kit/icon.tsx";
import { factionLook } from "../../overworld/looks.ts";
import { INTENT_WORDS } from "../../overworld/words.ts";
import type { Turn } from "./use-time-lapse.ts";

const INTENT_LOOKS: Record<Intent, { outline: string; colour: string }> = {
  expand: { outline: expand, colour: PALETTE.good },
  fortify: { outline: fortify, colour: PALETTE.mana },
  raid: { outline: raid, colour: PALETTE.foe },
  retreat: { outline: retreat, colour: PALETTE.gold },
  idle: { outline: idle, colour: PALETTE.muted },
};

/** The stretches of turns in which a faction kept one intent. One without an intent is after its end. */
function stretchesOf(turns: readonly Turn[], index: number): { intent?: Intent; turns: number }[] {
  const stretches: { intent?: Intent; turns: number }[] = [];
  for (const { census } of turns) {
    const faction = census.factions[index];
    const intent = faction?.alive ? faction.intent : undefined;
    const last = stretches.at(-1);
    if (last && last.intent === intent) last.turns++;
    else stretches.push({ intent, turns: 1 });
  }
  return stretches;
}

function IntentMark({ intent, turns, title }: { intent?: Intent; turns?: number; title?: string }) {
  const look = intent && INTENT_LOOKS[intent];
  const background = look && mix(look.colour, PALETTE.ink, 0.4);
  return (
    <i style={{ flex: turns, background }} title={title}>
      {look && <Icon outline={look.outline} size={16} />}
    </i>
  );
}

function Name({ outline, colour, name, now }: Record<"outline" | "colour" | "name" | "now", string>) {
  return (
    <div class="row world-name">
      <Emblem colour={colour} size={28}>
        <Icon outline={outline} size={18} />
      </Emblem>
      <span class="grow workshop-lines">
        <b>{name}</b> <span class="muted">{now}</span>
      </span>
    </div>
  );
}

interface ChartProps {
  kind: "doom" | "blight";
  /** One a turn, from 0 at the foot to 1 at the top. */
  heights: readonly number[];
  gist: string;
  cursor: Record<"--at", string>;
}

function Chart({ kind, heights, gist, cursor }: ChartProps) {
  const line = heights.map((height, turn) => `${turn + 0.5},${100 - height * 100}`).join(" ");
  return (
    <div class={`world-band world-chart ${kind}`} style={cursor} role="img" aria-label={gist}>
      <svg viewBox={`0 0 ${heights.length} 100`} preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0.5,100 ${line} ${heights.length - 0.5},100`} />
        <polyline points={line} />
      </svg>
    </div>
  );
}

/** Doom, the land lost and each faction's intent along the turns, with how they stand in `shown`. */
export function Timeline({ turns, shown }: { turns: readonly Turn[]; shown: Turn }) {
  const { doom, blight } = shown.census;
  const dooms = turns.map(({ census }) => census.doom);
  const shares = turns.map(({ census }) => census.blight ?? 0);
  const peak = Math.max(...shares);
  const top = Math.max(peak, shown.world.setup.blight.fatalShare);
  const cursor = { "--at": `${((turns.indexOf(shown) + 0.5) / turns.length) * 100}%` };
  return (
    <>
      <Name outline={skull} colour={PALETTE.bad} name="Doom" now={`${Math.round(doom)} of 100`} />
      <Chart
        kind="doom"
        heights={dooms.map((value) => value / 100)}
        gist={`Doom goes from ${Math.round(dooms[0] ?? 0)} to ${Math.round(dooms.at(-1) ?? 0)} in ${counted(turns.length, "turn")}`}
        cursor={cursor}
      />
      {blight !== undefined && (
        <>
          <Name
            outline={vine}
            colour={PALETTE.spreader}
            name="Land lost"
            now={`${percent(blight)}, at most ${percent(peak)}`}
          />
          <Chart
            kind="blight"
            heights={shares.map((share) => share / top)}
            gist={`The land lost starts at ${percent(shares[0] ?? 0)} and peaks at ${percent(peak)}`}
            cursor={cursor}
          />
        </>
      )}
      {shown.census.factions.map(({ name, alive, intent, territory, threats }, index) => {
        const { icon, colour } = factionLook(shown.world.setup, name);
        const stretches = stretchesOf(turns, index);
        const story = stretches.map((stretch) =>
          stretch.intent ? `${INTENT_WORDS[stretch.intent]} for ${counted(stretch.turns, "turn")}` : "gone",
        );
        const faction = shown.world.factions[index];
        const held =
          faction && shown.world.blight
            ? `${percent(factionSpread(shown.world, faction.id).share)} of the land`
            : counted(territory, "tile");
        const now = alive ? `${INTENT_WORDS[intent]}, ${counted(threats, "threat")}, ${held}` : "gone";
        const told = `${name}: ${story.join(", ")}`;
        return [
          <Name key="name" outline={outlineOf(icon)} colour={colour} name={name} now={now} />,
          <div key="track" class="world-band" style={cursor} role="img" aria-label={told}>
            {stretches.map((stretch, order) => (
              <IntentMark key={order} {...stretch} title={story[order]} />
            ))}
          </div>,
        ];
      })}
      <ul class="row wrap world-legend" aria-label="Intents">
        {INTENTS.map((intent) => (
          <li key={intent} class="row muted">
            <IntentMark intent={intent} />
            {INTENT_WORDS[intent]}
          </li>
        ))}
      </ul>
    </>
  );
}
