import { refusalOf } from "../../../campaign/play.ts";
import type { CampaignAction, CampaignEvent, CampaignState } from "../../../campaign/rules.ts";
import { required } from "../../../core/required.ts";
import type { Commander, WorldNode } from "../../../overworld/components.ts";
import { find } from "../../../overworld/store.ts";
import type { World } from "../../../overworld/world.ts";
import type { Controller } from "../../play/controller.ts";
import type { Forecaster } from "../forecast/forecaster.ts";
import type { MapView } from "./view.ts";

export type CampaignController = Controller<CampaignState, CampaignAction, CampaignEvent>;

const WATCHING = "This is a replay: it takes no orders.";

/** What every panel works from: the world on show, the player's choices, and the way to give orders. */
export interface Desk {
  readonly controller: CampaignController;
  readonly state: CampaignState;
  readonly world: World;
  readonly view: MapView;
  readonly forecaster: Forecaster;
  readonly commander: Commander;
  readonly node: WorldNode | undefined;
  refusal(action: CampaignAction): string | undefined;
  /** The props of a button that gives this order. */
  button(action: CampaignAction): { refusal: string | undefined; onPress: () => void };
}

export function deskOf(controller: CampaignController, view: MapView, forecaster: Forecaster): Desk {
  const state = controller.state.value;
  const { world } = state;
  const refusal = (action: CampaignAction) =>
    controller.watching ? WATCHING : refusalOf(state, action)?.message;
  return {
    controller,
    state,
    world,
    view,
    forecaster,
    commander: required(
      find(world.commanders, view.commander.value ?? 0) ?? world.commanders[0],
      "commander",
    ),
    node: find(world.nodes, view.node.value ?? 0),
    refusal,
    button: (action) => ({ refusal: refusal(action), onPress: () => void controller.act(action) }),
  };
}
