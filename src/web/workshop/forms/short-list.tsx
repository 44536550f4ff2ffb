import { itemShape } from "../../../content/schema/shape.ts";
import { Button } from "../../kit/button.tsx";
import { fieldOf, Input } from "./input.tsx";
import { blankOf } from "./new-values.ts";
import { itemsOf, type Place, placeInside } from "./place.ts";
import { suggestionsAt } from "./suggestions.ts";

/** A list of plain values, side by side. */
export function ShortList({ place, label }: { place: Place; label: string }) {
  const { shape, value, fallback } = place;
  const items = itemsOf(value ?? fallback);
  const fixed = items.length === shape.minItems && items.length === shape.maxItems;
  // A list that may be left out but not be empty goes with its last item.
  const goesWhole = items.length === 1 && shape.minItems === 1 && fallback === undefined && !place.entry;
  const add = () =>
    placeInside(place, items.length).set(
      items.at(-1) ?? blankOf(itemShape(shape) ?? {}, suggestionsAt(place), fieldOf(place)),
    );
  return (
    <div class="row wrap grow form-list">
      {items.map((_, index) => {
        const item = placeInside(place, index);
        return (
          <span key={index} class="row">
            <Input place={item} label={`${label} ${index + 1}`} />
            {!fixed && (
              <Button
                class="bare"
                label={`Remove ${label} ${index + 1}`}
                onPress={() => (goesWhole ? place : item).set(undefined)}
              >
                ×
              </Button>
            )}
          </span>
        );
      })}
      {!fixed && (
        <Button class="small" label={`Add to ${label}`} onPress={add}>
          +
        </Button>
      )}
    </div>
  );
}
