import { blankOf, distinctFrom } from "../../../content/schema/new-values.ts";
import type { Json } from "../../../core/json.ts";
import { itemsOf } from "../../../core/json.ts";
import { Button } from "../../kit/button.tsx";
import { childNode, type FormNode } from "./form-node.ts";
import { Input } from "./input.tsx";

/** A new entry of a list or a table is modelled on the last of the `others`. */
export function addEntry(node: FormNode, key: string | number, others: readonly Json[]): void {
  const entry = childNode(node, key);
  entry.set(distinctFrom(node.shape, others, others.at(-1) ?? blankOf(entry.shape, node.ids)));
}

export function RemoveButton({ node, label, text }: { node: FormNode; label: string; text?: string }) {
  return (
    <Button class={text ? "small" : "bare"} label={`Remove ${label}`} onPress={() => node.set(undefined)}>
      {text ?? "×"}
    </Button>
  );
}

/** A list of plain values, side by side. */
export function ShortList({ node, label }: { node: FormNode; label: string }) {
  const { shape, value, fallback } = node;
  const items = itemsOf(value ?? fallback);
  const fixed = items.length === shape.minItems && items.length === shape.maxItems;
  // A list that may be left out but not be empty goes with its last item.
  const goesWhole = items.length === 1 && shape.minItems === 1 && fallback === undefined && !node.entry;
  return (
    <div class="row wrap grow form-list">
      {items.map((_, index) => {
        const [item, name] = [childNode(node, index), `${label} ${index + 1}`];
        return (
          <span key={index} class="row">
            <Input node={item} label={name} />
            {!fixed && <RemoveButton node={goesWhole ? node : item} label={name} />}
          </span>
        );
      })}
      {!fixed && (
        <Button class="small" label={`Add to ${label}`} onPress={() => addEntry(node, items.length, items)}>
          +
        </Button>
      )}
    </div>
  );
}
