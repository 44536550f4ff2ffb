import { boonsOf } from "../../campaign/army/queries.ts";
import { turnShown } from "../../campaign/chronicle/turns.ts";
import type { World } from "../../overworld/world.ts";
import { useApp } from "../app/context.ts";
import { BoonRow } from "../army/boon-row.tsx";
import { TopBar } from "../kit/top-bar.tsx";
import { useKeys } from "../kit/use-keys.ts";
import { useAnimator } from "../play/controller.ts";
import type { CampaignSession } from "../play/session.ts";
import { animateMap } from "./animate.ts";
import { useMapContext } from "./controls/context.ts";
import { DebugMenu } from "./dialogs/debug-menu.tsx";
import { GarrisonDialog } from "./dialogs/garrison-dialog.tsx";
import { RecruitDialog } from "./dialogs/recruit-dialog.tsx";
import { SquadEditor } from "./dialogs/squad-editor.tsx";
import { ParleyDialog, UltimatumDialog } from "./diplomacy/parley-dialog.tsx";
import { MapSurface } from "./map-surface.tsx";
import { ActionBar } from "./panels/action-bar.tsx";
import { ChronicleDialog, ChroniclePanel, TurnSummary } from "./panels/chronicle.tsx";
import { Commanders } from "./panels/commanders.tsx";
import { Inspector } from "./panels/inspector.tsx";
import { Navigator } from "./panels/navigator.tsx";
import { LastMarch, Premise } from "./panels/story.tsx";
import { DoomMeter, Treasury } from "./panels/treasury.tsx";
import { SceneDialog } from "./scenes/scene-dialog.tsx";
import type { TerrainChunks } from "./terrain/terrain-chunks.ts";
import "./panels/panels.css";
import "./overworld-screen.css";
import "./small-screens.css";
import "./phone.css";
import "./panels/phone.css";

interface OverworldProps {
  session: CampaignSession;
  terrain: TerrainChunks;
}

function PanelsAndDialogs({ session, terrain }: OverworldProps) {
  const { world, view, commander, scene } = useMapContext();
  // The chronicle grows before its turn is shown, so reading it here would render every panel twice.
  const { chronicle } = session;
  const dialog = view.dialog.value;
  return (
    <>
      <div class="map-overlay">
        <Inspector />
        <ActionBar />
        <Commanders />
        <div class="stack map-notices">
          <BoonRow boons={boonsOf(world, commander)} flashing={view.flashing.value} />
          <Premise />
          <LastMarch />
          <TurnSummary />
        </div>
        <ChroniclePanel chronicle={chronicle} />
        <Navigator terrain={terrain} scene={scene} />
      </div>
      {dialog === "squads" && <SquadEditor />}
      {dialog === "recruit" && <RecruitDialog />}
      {dialog === "garrison" && <GarrisonDialog />}
      {dialog === "chronicle" && (
        <ChronicleDialog chronicle={chronicle} onExport={() => session.downloadJourney()} />
      )}
      {dialog === "scene" && <SceneDialog />}
      {dialog === "ultimatum" && <UltimatumDialog />}
      {dialog === "parley" && <ParleyDialog />}
      {dialog === "debug" && <DebugMenu />}
    </>
  );
}

function titleOf(world: World): string {
  const { victory } = world.setup;
  if (world.outcome) return `The war is ${world.outcome.won ? "won" : "lost"}`;
  return `Turn ${turnShown(world)}${victory.kind === "survive" ? ` of ${victory.turns}` : ""}`;
}

/** Once the war is over, the map is only there to be watched. */
export function OverworldScreen({ session, terrain }: OverworldProps) {
  const app = useApp();
  const { controller, world, view, scene } = useMapContext();
  const over = Boolean(world.outcome);
  useAnimator(controller, (step, motion) => animateMap(app, view, step, motion));
  useKeys({ Escape: () => view.cancel() || app.open("menu") });
  return (
    <div class="screen map-screen" inert={over}>
      <TopBar
        title={titleOf(world)}
        start={!over && <Treasury world={world} />}
        end={!over && <DoomMeter world={world} />}
      />
      <MapSurface terrain={terrain} scene={scene} />
      {!over && <PanelsAndDialogs session={session} terrain={terrain} />}
    </div>
  );
}
