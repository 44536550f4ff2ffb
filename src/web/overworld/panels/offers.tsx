import { RESOURCES } from "../../../army/resources.ts";
import type { PlaceType } from "../../../overworld/node-types.ts";
import { useMapContext } from "../controls/context.ts";
import { usesOf } from "../words.ts";
import { Amounts } from "./treasury.tsx";

/** What a type of place pays and does. */
export function Offers({ type, neutral }: { type: PlaceType; neutral?: boolean }) {
  const { world } = useMapContext();
  return (
    <ul class="map-uses">
      {RESOURCES.some((resource) => type.income[resource] > 0) && (
        <li>
          {neutral ? "Once claimed, yields" : "Yields"} <Amounts of={type.income} />
        </li>
      )}
      {usesOf(world, type).map((use) => (
        <li key={use}>{use}</li>
      ))}
    </ul>
  );
}
