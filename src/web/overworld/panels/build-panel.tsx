import { canAfford } from "../../../army/resources.ts";
import { counted } from "../../../core/words.ts";
import { PLAYER } from "../../../overworld/components.ts";
import { settingOf } from "../../../overworld/figures.ts";
import type { PlaceType } from "../../../overworld/node-types.ts";
import { newPlaceOutlook } from "../../../overworld/outlook.ts";
import { firstLine, sparedByBuilding, tilesTakenNext } from "../../../overworld/prospects.ts";
import { playerPlaces } from "../../../overworld/world.ts";
import { CloseButton } from "../../kit/close-button.tsx";
import { playsByTouch } from "../../kit/confirm.tsx";
import { useKeys } from "../../kit/use-keys.ts";
import { useMapContext } from "../controls/context.ts";
import { ScoutingNote } from "../fog/scouting.tsx";
import { newPlaceToken } from "../looks.ts";
import { Offers } from "./offers.tsx";
import { TokenPicture } from "./token-picture.tsx";
import { Amounts } from "./treasury.tsx";

const NUMBER_KEYS = 9;

/** What the site under the cursor is worth to a place that holds a line. */
function SiteWorth({ type }: { type: PlaceType }) {
  const { world, view, refusal } = useMapContext();
  const at = view.cursor.value?.tile;
  const spared =
    at && !refusal({ type: "build", nodeType: type.id, at }) ? sparedByBuilding(world, type, at) : undefined;
  return (
    <b class={`map-site map-gist ${spared ? "good" : "muted"}`} aria-live="polite">
      {spared === undefined
        ? `${playsByTouch() ? "Tap" : "Point at"} a site to see how much it would hold.`
        : `Manned here, it holds ${world.unseen ? "about " : ""}${spared} of next turn's ${counted(tilesTakenNext(world), "tile")}.`}
    </b>
  );
}

function SiteNote({ nodeType }: { nodeType: string }) {
  const at = useMapContext().view.cursor.value?.tile;
  return at ? <ScoutingNote action={{ type: "build", nodeType, at }} /> : null;
}

export function BuildPanel({ chosen }: { chosen: string }) {
  const { world, view } = useMapContext();
  const placeTypes = world.setup.placeTypes.map((type) => newPlaceOutlook(world, type));
  const offered = placeTypes.find(({ id }) => id === chosen);
  const [range, most] = [settingOf(world, PLAYER, "buildRange"), settingOf(world, PLAYER, "maxPlaces")];
  const choose = (nodeType: string) => () => {
    view.mode.value = { kind: "build", nodeType };
  };
  useKeys(
    Object.fromEntries(placeTypes.slice(0, NUMBER_KEYS).map(({ id }, index) => [index + 1, choose(id)])),
  );
  return (
    <>
      <div class="row between map-gist">
        <h2>Build</h2>
        <CloseButton class="map-close" label="Stop building" onPress={() => view.cancel()} />
      </div>
      <div class="map-options map-gist">
        {placeTypes.map((type, index) => (
          <button
            key={type.id}
            type="button"
            class="card row map-option"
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
              {firstLine(world, type.id) !== undefined && (
                <span class="map-caption">Holds back blight, if manned</span>
              )}
            </span>
          </button>
        ))}
      </div>
      {offered && firstLine(world, offered.id) !== undefined && <SiteWorth type={offered} />}
      <p class="gold map-gist">
        {playsByTouch() ? "Tap a blue tile, then tap it again to build." : "Choose a blue tile to build on."}
      </p>
      <SiteNote nodeType={chosen} />
      {offered && <Offers type={offered} />}
      <p class="muted">
        You can build{world.unseen && " on land in sight,"} within {counted(range, "tile")} of your places and
        commanders, and hold {playerPlaces(world).length} of {counted(most, "place")}.
      </p>
    </>
  );
}
