import { useMemo } from "preact/hooks";
import { turnShown } from "../../campaign/chronicle/turns.ts";
import { useApp } from "../app/context.ts";
import { TopBar } from "../kit/top-bar.tsx";
import { useKeys } from "../kit/use-keys.ts";
import { useAnimator } from "../play/controller.ts";
import type { CampaignSession } from "../play/session.ts";
import { animateMap } from "./animate.ts";
import type { Desk } from "./controls/desk.ts";
import { DebugMenu } from "./dialogs/debug-menu.tsx";
import { GarrisonDialog } from "./dialogs/garrison-dialog.tsx";
import { SquadEditor } from "./dialogs/squad-editor.tsx";
import type { MapPainter } from "./map/map-painter.ts";
import { MapSurface } from "./map-surface.tsx";
import { ActionBar } from "./panels/action-bar.tsx";
import { ChronicleDialog, ChroniclePanel, TurnSummary } from "./panels/chronicle.tsx";
import { Commanders } from "./panels/commanders.tsx";
import { Inspector } from "./panels/inspector.tsx";
import { Navigator } from "./panels/navigator.tsx";
import { DoomMeter, Treasury } from "./panels/treasury.tsx";
import { sceneOf } from "./scene-of.ts";
import "./panels/panels.css";
import "./overworld-screen.css";
import "./small-screens.css";

interface OverworldProps {
  session: CampaignSession;
  desk: Desk;
  painter: MapPainter;
}

export function OverworldScreen({ session, desk, painter }: OverworldProps) {
  const app = useApp();
  const { controller, world, view, node } = desk;
  const scene = useMemo(() => sceneOf(world), [world]);
  const [chronicle, dialog] = [session.chronicle.value, view.dialog.value];
  const { victory } = world.setup;
  useAnimator(controller, (step, motion) => animateMap(app, view, step, motion));
  useKeys({ Escape: () => view.cancel() || app.open("menu") });
  return (
    <div class="screen map-screen">
      <TopBar
        title={`Turn ${turnShown(world)}${victory.kind === "survive" ? ` of ${victory.turns}` : ""}`}
        start={<Treasury world={world} />}
        end={<DoomMeter world={world} />}
      />
      <MapSurface desk={desk} painter={painter} scene={scene} />
      <div class="map-overlay">
        <Inspector desk={desk} />
        <ActionBar desk={desk} />
        <Commanders desk={desk} />
        <TurnSummary desk={desk} />
        <ChroniclePanel desk={desk} chronicle={chronicle} />
        <Navigator desk={desk} painter={painter} scene={scene} />
      </div>
      {dialog === "squads" && <SquadEditor desk={desk} />}
      {dialog === "garrison" && node && <GarrisonDialog desk={desk} place={node} />}
      {dialog === "chronicle" && (
        <ChronicleDialog desk={desk} chronicle={chronicle} onExport={() => session.downloadJourney()} />
      )}
      {dialog === "debug" && <DebugMenu desk={desk} />}
    </div>
  );
}
