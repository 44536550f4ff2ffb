import back from "virtual:icon/anticlockwise-rotation";
import bug from "virtual:icon/bug-net";
import shield from "virtual:icon/checked-shield";
import swords from "virtual:icon/crossed-swords";
import hammer from "virtual:icon/flat-hammer";
import chest from "virtual:icon/open-treasure-chest";
import radar from "virtual:icon/radar-sweep";
import troops from "virtual:icon/rally-the-troops";
import boot from "virtual:icon/walking-boot";
import { useState } from "preact/hooks";
import { bestBy } from "../../../core/order.ts";
import { factionHolding, isPlayers } from "../../../overworld/sides.ts";
import { get } from "../../../overworld/store.ts";
import { nodeAt } from "../../../overworld/world.ts";
import { useApp } from "../../app/context.ts";
import { Button } from "../../kit/button.tsx";
import { playsByTouch } from "../../kit/confirm.tsx";
import { useBack } from "../../kit/use-back.ts";
import { useKeys } from "../../kit/use-keys.ts";
import { useAfterCreep } from "../blight/use-after-creep.ts";
import { attack } from "../controls/attack.ts";
import { useMapContext } from "../controls/context.ts";
import { LOOK } from "../controls/view.ts";
import { recruiting } from "../dialogs/recruit-dialog.tsx";
import { describeWaiting, listWaiting, waitingIn } from "../waiting.ts";
import { ParleyTool } from "./parley-tool.tsx";

const DOTS = [96, 256, 416].map((x) => `M${x} 208a48 48 0 1 0 1 0z`).join("");

/** On a phone only the staples are always there, and More unfolds the other buttons, the camera's and the relics. */
export function ActionBar() {
  const [unfolded, setUnfolded] = useState(false);
  const context = useMapContext();
  const app = useApp();
  const { controller, view, world, commander, node } = context;
  const mode = view.mode.value.kind;
  const turnRefusal = context.refusal({ type: "end_turn" });
  const recruit = recruiting(context);
  const waiting = useAfterCreep(controller.watching ? [] : waitingIn(world));
  const underfoot = nodeAt(world, commander.position);
  const target = [node, underfoot].find((candidate) => candidate && factionHolding(world, candidate));
  const engageRefusal = target
    ? context.attackRefusal(target)
    : `Select a threat for ${commander.name} to engage.`;
  const engage = (by: "player" | "bot") => () => target && attack(context, app, target, by);
  const pressing = (refusal: string | undefined, press: () => void) => () =>
    refusal ? app.refuse(refusal) : press();

  const toggleMove = () => {
    view.mode.value = mode === "move" ? LOOK : { kind: "move" };
    if (view.cursor.value?.by !== "mouse") view.cursor.value = undefined;
    view.reveal(commander.position);
    if (mode !== "move" && playsByTouch()) app.notify("Tap a tile, then tap it again to march.");
  };
  const toggleBuild = () => {
    const usual = bestBy(world.setup.placeTypes, ({ suppression }) => suppression) ?? world.setup.homeType;
    view.mode.value = mode === "build" ? LOOK : { kind: "build", nodeType: usual.id };
  };
  const openGarrison = () => {
    const raided = world.raids.map((raid) => get(world.nodes, raid.target));
    view.node.value = [node, underfoot, ...raided].find((place) => isPlayers(place))?.id ?? world.home;
    view.open("garrison");
  };
  const openWaiting = () => {
    view.queue(waiting.map(({ dialog }) => dialog));
    view.open(waiting[0]?.dialog);
  };
  useBack(unfolded, () => setUnfolded(false));
  useKeys({
    R: pressing(recruit.refusal, recruit.onPress),
    D: () => world.relations.length > 0 && view.open("parley"),
    A: pressing(engageRefusal, engage("bot")),
  });

  return (
    <section class={`panel map-actions ${unfolded ? "unfolded" : ""}`} aria-label="Orders">
      <Button
        class="map-staple"
        icon={boot}
        shortcut="M"
        landmark="move"
        pressed={mode === "move"}
        refusal={turnRefusal}
        onPress={toggleMove}
      >
        Move
      </Button>
      <Button icon={swords} shortcut="E" refusal={engageRefusal} onPress={engage("player")}>
        Engage
      </Button>
      <Button
        class="map-staple"
        icon={hammer}
        shortcut="N"
        landmark="build"
        pressed={mode === "build"}
        refusal={turnRefusal}
        onPress={toggleBuild}
      >
        Build
      </Button>
      <Button class="map-staple" icon={shield} shortcut="G" landmark="garrison" onPress={openGarrison}>
        Garrison
      </Button>
      <Button
        class="map-staple"
        icon={troops}
        shortcut="S"
        landmark="squad-editor"
        onPress={() => view.open("squads")}
      >
        Squads
      </Button>
      <Button
        class="map-tool"
        icon={radar}
        shortcut="I"
        label="Influence"
        landmark="influence"
        pressed={view.influence.value}
        onPress={() => view.toggleInfluence()}
      />
      <ParleyTool />
      <Button
        class="map-tool map-staple"
        icon={back}
        shortcut="Z"
        label="Undo"
        landmark="undo"
        refusal={controller.undoRefusal.value}
        onPress={() => controller.undo()}
      />
      {app.debug && <Button class="map-tool" icon={bug} label="Debug" onPress={() => view.open("debug")} />}
      <Button
        class="map-tool map-more"
        icon={DOTS}
        label="More"
        pressed={unfolded}
        onPress={() => setUnfolded(!unfolded)}
      />
      {waiting.length > 0 && (
        <Button
          class="map-tool map-spoils"
          icon={chest}
          shortcut="P"
          label={`Choose ${listWaiting(waiting)}`}
          onPress={openWaiting}
        />
      )}
      <Button
        class="primary"
        shortcut={controller.watching ? undefined : "Space"}
        landmark="end-turn"
        refusal={turnRefusal}
        onPress={context.endTurn}
      >
        <span class="map-end-turn">
          End turn {waiting.length > 0 && <small>{describeWaiting(waiting)} waiting</small>}
        </span>
      </Button>
    </section>
  );
}
