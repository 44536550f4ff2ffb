import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { artKindOf } from "../../../content/schema/marks.ts";
import { blankOf } from "../../../content/schema/new-values.ts";
import { suggestionsFor } from "../../../content/schema/suggestions.ts";
import type { ArtKind } from "../../../core/fields.ts";
import { isJsonObject } from "../../../core/json.ts";
import { NamedIcon } from "../../figures/named-icon.tsx";
import { UnitPortrait } from "../../figures/portrait.tsx";
import { Tabs } from "../controls.tsx";
import { fieldsIn } from "../forms/form.tsx";
import { childNode, type FormNode } from "../forms/form-node.ts";
import { labelOf } from "../forms/words.tsx";

const MODEL = { head: "barbute", weapon: "plain-dagger", cloak: "#3F86E0" };

const wearing = (part: Partial<typeof MODEL>) => (
  <UnitPortrait unit={{ role: "melee", figure: { ...MODEL, ...part } }} size={52} />
);

const PICTURES: Partial<Record<ArtKind, (name: string) => ComponentChildren>> = {
  head: (head) => wearing({ head }),
  weapon: (weapon) => wearing({ weapon }),
  icon: (name) => <NamedIcon name={name} size={34} />,
};

interface ArtField {
  readonly field: FormNode;
  choose(name: string): void;
}

/** The fields of an object, and of the objects in it, that name a piece of art. */
function artFields(node: FormNode): ArtField[] {
  return fieldsIn(node.shape).flatMap((key) => {
    const field = childNode(node, key);
    if (!artKindOf(field.shape)) return artFields(field);
    // An object that is left out needs its other fields too.
    const blank = node.value === undefined && blankOf(node.shape, node.ids);
    return {
      field,
      choose: (name) => (isJsonObject(blank) ? node.set({ ...blank, [key]: name }) : field.set(name)),
    };
  });
}

/** Every picture that an entry's fields may name, to choose from by eye. */
export function ArtPickers({ node }: { node: FormNode }) {
  const [wanted, choose] = useState<string>();
  const fields = artFields(node).map((art) => ({
    ...art,
    name: labelOf(art.field.path.slice(node.path.length).join("_")),
  }));
  const shown = fields.find(({ name }) => name === wanted) ?? fields[0];
  const kind = shown && artKindOf(shown.field.shape);
  if (!shown || !kind) return null;
  const { field } = shown;
  return (
    <>
      <div class="row wrap">
        <Tabs choices={fields} value={shown.name} onChoose={choose} />
      </div>
      <div class="workshop-scroll army-art">
        {suggestionsFor(field.shape, field.ids).map((name) => (
          <button
            key={name}
            type="button"
            title={name}
            aria-label={name}
            aria-pressed={name === field.value}
            onClick={() => shown.choose(name)}
          >
            {PICTURES[kind]?.(name)}
          </button>
        ))}
      </div>
    </>
  );
}
