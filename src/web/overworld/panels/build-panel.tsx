import { canAfford } from "../../../army/resources.ts";
import { counted } from "../../../core/words.ts";
import { placeTypeOf } from "../../../overworld/setup.ts";
import { playerPlaces } from "../../../overworld/world.ts";
import { CloseButton } from "../../kit/close-button.tsx";
import { playsByTouch } from "../../kit/confirm.tsx";
import { useKeys } from "../../kit/use-keys.ts";
import type { Desk } from "../controls/desk.ts";
import { newPlaceToken } from "../looks.ts";
import { Offers } from "./offers.tsx";
import { TokenPicture } from "./token-picture.tsx";
import { Amounts } from "./treasury.tsx";

const NUMBER_KEYS = 9;

export function BuildPanel({ desk: { world, view }, chosen }: { desk: Desk; chosen: string }) {
  const { placeTypes, config } = world.setup;
  const { maxPlacementRange, maxNodes } = config.playerNodes;
  const choose = (nodeType: string) => () => {
    view.mode.value = { kind: "build", nodeType };
  };
  useKeys(
    Object.fromEntries(placeTypes.slice(0, NUMBER_KEYS).map(({ id }, index) => [index + 1, choose(id)])),
  );
  return (
    <>
      <div class="row between">
        <h2>Build</h2>
        <CloseButton class="map-close" label="Stop building" onPress={() => view.cancel()} />
      </div>
      <div class="map-plans">
        {placeTypes.map((type, index) => (
          <button
            key={type.id}
            type="button"
            class="card row map-plan"
            aria-pressed={type.id === chosen}
            onClick={choose(type.id)}
          >
            <TokenPicture token={newPlaceToken(type, [0, 0])} size={44} />
            <span class="grow">
              <span class="row between">
                <b>{type.name}</b>
                {index < NUMBER_KEYS && <kbd>{index + 1}</kbd>}
              </span>
              <Amounts of={type.cost} />
              {!canAfford(world.stock, type.cost) && <span class="bad"> Too dear</span>}
            </span>
          </button>
        ))}
      </div>
      <p class="gold">
        {playsByTouch() ? "Tap a blue tile, then tap it again to build." : "Choose a blue tile to build on."}
      </p>
      <Offers type={placeTypeOf(world.setup, chosen)} />
      <p class="muted">
        You can build within {counted(maxPlacementRange, "tile")} of your places and commanders, and hold{" "}
        {playerPlaces(world).length} of {counted(maxNodes, "place")}.
      </p>
    </>
  );
}
