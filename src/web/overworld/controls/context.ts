import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { attackRefusal } from "../../../campaign/attack.ts";
import type { CampaignAction } from "../../../campaign/rules.ts";
import { required } from "../../../core/required.ts";
import type { WorldNode } from "../../../overworld/components.ts";
import { find } from "../../../overworld/store.ts";
import type { CampaignSession } from "../../play/session.ts";
import type { Forecaster } from "../forecast/forecaster.ts";
import { shownOf } from "../shown-world.ts";
import type { MapView } from "./view.ts";

/** What every panel works from. It is made anew for each state, so nothing in it outlives an undo or a turn. */
export function mapContextOf(
  { controller, prepare }: CampaignSession,
  view: MapView,
  forecaster: Forecaster,
) {
  const state = controller.state.value;
  const { world } = state;
  const shown = shownOf(world);
  const chosen = find(world.commanders, view.commander.value ?? 0);
  const commander = required(chosen ?? world.commanders[0], "commander");
  const watching = controller.watching ? "This is a replay: it takes no orders." : undefined;
  const refusal = (action: CampaignAction) => watching ?? controller.refusal(action);
  const node = find(world.nodes, view.node.value ?? 0);
  return {
    ...{ controller, prepare, state, world, view, forecaster, commander, refusal },
    scene: shown.scene,
    range: shown.rangeOf(commander),
    node,
    spot: node ? undefined : view.spot.value,
    attackRefusal: (node: WorldNode) => watching ?? attackRefusal(state, commander, node),
    /** A press while the blight still creeps is impatience, and would throw a whole turn away. */
    endTurn: () => void (view.creeping.peek() || controller.act({ type: "end_turn" })),
    /** The props of a button that gives this order. */
    button: (action: CampaignAction) => ({
      refusal: refusal(action),
      onPress: () => void controller.act(action),
    }),
  };
}

export type MapContext = Readonly<ReturnType<typeof mapContextOf>>;

export const MapContextProvider = createContext<MapContext | undefined>(undefined);

export function useMapContext(): MapContext {
  return required(useContext(MapContextProvider), "map context");
}
