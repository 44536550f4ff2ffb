import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { battleRules } from "../../battle/rules.ts";
import { offerWaiting } from "../../campaign/army/queries.ts";
import type { CampaignState } from "../../campaign/state.ts";
import { premiseOf } from "../../campaign/story.ts";
import { required } from "../../core/required.ts";
import { sceneWaiting } from "../../overworld/scenes/queries.ts";
import { traitOf } from "../../overworld/world.ts";
import { showingFall } from "../overworld/blight/use-blight.ts";
import { MapContextProvider, mapContextOf } from "../overworld/controls/context.ts";
import { MapView } from "../overworld/controls/view.ts";
import { AfterCreep, NextDialog } from "../overworld/dialogs/next-dialog.tsx";
import { Forecaster } from "../overworld/forecast/forecaster.ts";
import { useTerrain } from "../overworld/map/use-map-canvas.ts";
import { OverworldScreen } from "../overworld/overworld-screen.tsx";
import { dialogsAfter } from "../overworld/waiting.ts";
import { useAnimator } from "../play/controller.ts";
import type { CampaignSession } from "../play/session.ts";
import { EncounterScreen, encounterKey } from "./encounter-screen.tsx";
import { EndScreen } from "./end-screen.tsx";
import { RaidDialog } from "./raid-dialog.tsx";
import { type Result, resultOf } from "./result.ts";
import { ResultDialog } from "./result-dialog.tsx";
import { SpoilsDialog } from "./spoils/spoils-dialog.tsx";
import "./campaign.css";

function openingView({ controller, chronicle }: CampaignSession): MapView {
  const state = controller.state.peek();
  const [x, y] = required(state.world.commanders[0], "commander").position;
  const view = new MapView([x + 0.5, y + 2]);
  const beginning = !controller.watching && state.world.tick === 0 && chronicle.peek().length === 0;
  view.premise.value = beginning && (premiseOf(state).length > 0 || traitOf(state.world) !== undefined);
  if (!controller.watching && offerWaiting(state.world)) view.open("spoils");
  if (!controller.watching && sceneWaiting(state.world)) view.queue(["scene"]);
  return view;
}

/** A defence that was left after its first round is not offered anew. */
function fightUnderWay(state: CampaignState): string | undefined {
  const { encounter } = state;
  return encounter?.kind === "battle" && battleRules.turns(encounter.state) > 1
    ? encounterKey(state)
    : undefined;
}

/** The overworld, or the encounter that is open on it, or at last the end screen. */
export function CampaignGame({ session }: { session: CampaignSession }) {
  const { controller } = session;
  const state = controller.state.value;
  const { world, encounter } = state;
  const view = useMemo(() => openingView(session), [controller]);
  const forecaster = useMemo(() => new Forecaster(), [controller]);
  const terrain = useTerrain(world.map);
  const [accepted, accept] = useState(() => fightUnderWay(state));
  const [result, setResult] = useState<Result>();
  useLayoutEffect(() => () => forecaster.dispose(), [forecaster]);
  useLayoutEffect(() => controller.state.subscribe((shown) => view.follow(shown.world)), [view]);
  useAnimator(controller, ({ action, events, after }) => {
    if (action.type === "end_turn") forecaster.restAfterTurn();
    view.closePremise();
    const ended = controller.watching ? undefined : resultOf(events, after);
    if (ended) setResult(ended);
    view.withNextWorld(() => {
      view.flashing.value = events.flatMap((event) =>
        event.type === "boon_acted" || event.type === "relic_gained" ? event.name : [],
      );
      if (!controller.watching) view.queue(dialogsAfter(events));
    });
  });

  function leaveResult() {
    setResult(undefined);
    if (!encounter) view.open("spoils");
    // Again, now that the map can be seen.
    view.flashing.value = [...view.flashing.value];
  }

  const key = encounterKey(state);
  const offered = encounter?.briefing.defence && key !== accepted && !controller.watching;
  if (encounter && !offered) return <EncounterScreen key={key} session={session} encounter={encounter} />;
  // The turn that ends the war is first watched on the map, like any other.
  if (world.outcome && !result && !view.creeping.value)
    return <EndScreen session={session} outcome={world.outcome} />;
  return (
    <MapContextProvider value={mapContextOf(session, view, forecaster)}>
      <OverworldScreen session={session} terrain={terrain} />
      {result && !showingFall.value && <ResultDialog result={result} onClose={leaveResult} />}
      {!result && !encounter && view.dialog.value === "spoils" && <SpoilsDialog />}
      {!result && !encounter && <NextDialog />}
      {!result && encounter && (
        <AfterCreep>
          <RaidDialog key={key} encounter={encounter} onFight={() => accept(key)} />
        </AfterCreep>
      )}
    </MapContextProvider>
  );
}
