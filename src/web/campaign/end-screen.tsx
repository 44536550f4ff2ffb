import skull from "virtual:icon/dread-skull";
import laurels from "virtual:icon/laurels-trophy";
import scroll from "virtual:icon/scroll-unfurled";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type ChronicleType, eventsOfType } from "../../campaign/chronicle/events.ts";
import { epilogueOf } from "../../campaign/story.ts";
import { PALETTE } from "../../core/palette.ts";
import type { Outcome } from "../../core/rules.ts";
import { percent } from "../../core/words.ts";
import { campaignLink } from "../../history/link/links.ts";
import { enemiesOf, isAlly } from "../../overworld/diplomacy/relations.ts";
import { playerPlaces } from "../../overworld/world.ts";
import { useApp } from "../app/context.ts";
import { ArmyRoll } from "../army/army-roll.tsx";
import { Button } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { Emblem, Icon } from "../kit/icon.tsx";
import { TopBar } from "../kit/top-bar.tsx";
import { useKeys } from "../kit/use-keys.ts";
import { useSize } from "../kit/use-size.ts";
import { ShareButton } from "../links/share-button.tsx";
import { factionLook } from "../overworld/looks.ts";
import { LatestNews } from "../overworld/panels/news-list.tsx";
import type { CampaignSession } from "../play/session.ts";
import { ScoreCard } from "../records/score-card.tsx";
import type { ChartKind, FactionLine } from "./charts.ts";
import { type History, historyOf } from "./history.ts";
import { TimeLapse } from "./time-lapse.tsx";

/** Factions' lines differ in their dashes as well as their colours. */
const DASHES = ["none", "8 5", "1 5", "10 5 1 5"];

interface ChartProps {
  kind: ChartKind;
  title: string;
  /** What the picture says, for those who cannot see it. */
  gist: string;
  history: History;
  lines: readonly FactionLine[];
}

function Chart({ kind, title, gist, history, lines }: ChartProps) {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  useEffect(() => {
    if (size.width === 0) return;
    void import("./charts.ts").then(({ drawChart }) =>
      frame.current?.replaceChildren(drawChart(kind, history, lines, size)),
    );
  }, [size, history]);
  return (
    <section class="panel stack campaign-chart">
      <div class="row wrap">
        <h2 class="heading grow">{title}</h2>
        {lines.map(({ name, colour, dashes }) => (
          <span key={name} class="row muted">
            <svg width="26" height="4" aria-hidden="true">
              <path
                d="M1 2h24"
                stroke={colour}
                stroke-width="2.5"
                stroke-linecap="round"
                stroke-dasharray={dashes}
              />
            </svg>
            {name}
          </span>
        ))}
      </div>
      <div ref={frame} role="img" aria-label={gist} />
    </section>
  );
}

export function EndScreen({ session, outcome }: { session: CampaignSession; outcome: Outcome }) {
  const { won } = outcome;
  const app = useApp();
  const state = session.controller.state.value;
  const { world } = state;
  const chronicle = session.chronicle.value;
  const history = useMemo(() => historyOf(chronicle, world.setup), [chronicle]);
  const { censuses, encountersWon, raidTurns, lastTurn } = history;
  const count = (type: ChronicleType) => eventsOfType(chronicle, type).length;
  const title = won ? "Victory" : "Defeat";
  // Most threats go down with their seat, and are never fought.
  const conquered = won && world.setup.blight.arc.enabled && enemiesOf(world).length === 0;
  const allies = world.factions.filter(({ id }) => isAlly(world, id)).length;
  const reason = conquered ? `every faction has fallen${allies > 0 ? " or joined you" : ""}` : outcome.reason;
  const lines = world.factions.map(({ name }, index) => ({
    name,
    colour: factionLook(world.setup, name).colour,
    dashes: DASHES[index % DASHES.length],
  }));
  const peakDoom = Math.max(0, ...censuses.map(({ doom }) => doom));
  const peakLoss = percent(Math.max(0, ...censuses.map(({ blight = 0 }) => blight)));
  const epilogue = epilogueOf(state, chronicle).join(" ");
  const peaks = (kind: "threats" | "strength") =>
    lines
      .map(
        ({ name }, index) =>
          `${name} ${Math.max(0, ...censuses.map(({ factions }) => factions[index]?.[kind] ?? 0))}`,
      )
      .join(", ");
  const figures = [
    ["Encounters won", `${encountersWon} of ${count("encounter_ended")}`],
    ["Threats destroyed", count("threat_destroyed")],
    ["Raids repelled", `${count("raid_repelled")} of ${raidTurns.length}`],
    [
      `Factions defeated${allies > 0 ? " or allied" : ""}`,
      `${count("faction_defeated") + allies} of ${lines.length}`,
    ],
    ["Places held", playerPlaces(world).length],
    world.blight ? ["Most land lost", peakLoss] : ["Highest doom", peakDoom],
  ];
  const [reading, setReading] = useState(false);
  useKeys({ Escape: () => app.open("menu") });
  useEffect(() => {
    app.announce(`${title}: ${reason}. ${epilogue}`);
    app.sound(won ? "victory" : "defeat");
  }, []);
  return (
    <div class="screen">
      <TopBar
        title={title}
        end={
          <Button class="small" icon={scroll} shortcut="L" onPress={() => setReading(true)}>
            Chronicle
          </Button>
        }
      />
      {reading && (
        <Dialog title="Chronicle" width={560} onClose={() => setReading(false)}>
          <LatestNews chronicle={chronicle} setup={world.setup} />
        </Dialog>
      )}
      <div class={`campaign-end ${won ? "" : "lost"}`}>
        <div class="campaign-column">
          <section class="panel crowned stack campaign-verdict" aria-label="The outcome">
            <div class="row">
              <Emblem colour={won ? PALETTE.gold : PALETTE.bad} size={68}>
                <Icon outline={won ? laurels : skull} size={52} />
              </Emblem>
              <div class="grow">
                <h2 class={won ? "gold" : "bad"}>
                  {title}: {reason}
                </h2>
                <p class="muted">
                  On turn {lastTurn}, at {world.setup.difficulty.name} difficulty. Seed {session.seed}.
                </p>
              </div>
              <ShareButton
                label="Share this island"
                link={() => campaignLink(session.content.pack, session.scenario.options, session.seed)}
              />
            </div>
            {epilogue && <p class="campaign-epilogue">{epilogue}</p>}
            <dl class="campaign-figures">
              {figures.map(([name, value]) => (
                <div key={name} class="well">
                  <dt class="muted">{name}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
            </dl>
            <ArmyRoll world={world} />
            <div class="campaign-exits">
              <Button onPress={() => session.downloadJourney()}>Save the journey</Button>
              <Button onPress={() => session.downloadReplay()}>Save the replay</Button>
              <Button onPress={() => session.leave()}>Leave</Button>
              <Button class="primary" onPress={() => session.restart()}>
                Play again
              </Button>
            </div>
          </section>
          <div class="campaign-charts">
            {world.blight && (
              <Chart
                kind="blight"
                title="Land lost (%)"
                gist={`Land lost by turn. It peaked at ${peakLoss}.`}
                history={history}
                lines={[]}
              />
            )}
            <Chart
              kind="doom"
              title="Doom"
              gist={`Doom by turn. It peaked at ${peakDoom}.`}
              history={history}
              lines={[]}
            />
            <Chart
              kind="threats"
              title="Threats"
              gist={`Threats by turn. At most: ${peaks("threats")}.`}
              history={history}
              lines={lines}
            />
            {!world.blight && (
              <Chart
                kind="strength"
                title="Strength"
                gist={`Strength by turn. At most: ${peaks("strength")}.`}
                history={history}
                lines={lines}
              />
            )}
          </div>
        </div>
        <div class="campaign-column">
          <TimeLapse session={session} />
          <ScoreCard session={session} />
        </div>
      </div>
    </div>
  );
}
