import "./army.css";
import { distinctFrom } from "../../../content/schema/new-values.ts";
import { childOf, itemsOf, type Json, textOf } from "../../../core/json.ts";
import { clamp } from "../../../core/numbers.ts";
import { PALETTE } from "../../../core/palette.ts";
import { CardFace } from "../../army/cards.tsx";
import { Button } from "../../kit/button.tsx";
import { Emblem } from "../../kit/icon.tsx";
import { Tabs } from "../controls.tsx";
import type { Draft } from "../draft/draft.ts";
import { fileNode } from "../forms/file-node.ts";
import { Fields, fieldsIn, OtherProblems } from "../forms/form.tsx";
import { childNode, type FormNode } from "../forms/form-node.ts";
import { Prose } from "../forms/words.tsx";
import { FileText } from "../pack/file-text.tsx";
import { useChosenInView } from "../use-chosen-in-view.ts";
import { ArtPickers } from "./art-pickers.tsx";
import { ARMY_LISTS, type ArmyList } from "./lists.ts";

function Editor({ draft, kind, root }: { draft: Draft; kind: ArmyList; root: FormNode }) {
  const { noun, field } = kind;
  const { pack } = draft.checked.value;
  const list = field ? childNode(root, field) : root;
  const entries = itemsOf(list.value ?? list.fallback);
  const settings = fieldsIn(root.shape).filter((name) => name !== field);
  const chosen = clamp(Number(draft.selection.value[noun]) || 0, 0, entries.length - 1);
  const choose = (index: number) => draft.select({ [noun]: String(index) });
  const rows = useChosenInView(chosen);
  const model = entries[chosen];
  const entry = childNode(list, chosen);
  const card = kind.cardOf(pack, model);
  const nameOf = (value: Json | undefined) => textOf(childOf(value, "name")) || `Unnamed ${noun}`;

  function add(value: Json) {
    childNode(list, entries.length).set(distinctFrom(list.shape, entries, value));
    choose(entries.length);
  }

  return (
    <>
      <section class="panel stack" aria-label={kind.file.title}>
        <ul ref={rows} class="workshop-scroll workshop-list">
          {entries.map((value, index) => (
            <li key={index}>
              <button type="button" class="row" aria-current={index === chosen} onClick={() => choose(index)}>
                {kind.cardOf(pack, value)?.picture(32) ?? <Emblem colour={PALETTE.muted} size={32} />}
                <b class="grow workshop-line">{nameOf(value)}</b>
                {childNode(list, index).problems.some(({ severity }) => severity !== "note") && (
                  <b class="badge">!</b>
                )}
              </button>
            </li>
          ))}
        </ul>
        <Button class="small" onPress={() => add(kind.fresh(pack))}>
          New {noun}
        </Button>
      </section>
      <section class="panel stack" aria-label="Fields">
        <div class="stack workshop-scroll">
          <OtherProblems node={list} fields={[...entries.keys()]} />
          {model === undefined ? (
            <Prose text={kind.file.shape.description} />
          ) : (
            <>
              <div class="row">
                <h2 class="heading grow">{nameOf(model)}</h2>
                <Button class="small" onPress={() => add(model)}>
                  Duplicate
                </Button>
                <Button class="small" onPress={() => entry.set(undefined)}>
                  Remove
                </Button>
              </div>
              <Fields key={chosen} node={entry} />
            </>
          )}
          {settings.length > 0 && (
            <>
              <h2 class="heading">For every {noun}</h2>
              <Fields node={root} only={settings} />
            </>
          )}
        </div>
      </section>
      <section class="panel stack" aria-label="Preview">
        <h2 class="heading">As the player sees it</h2>
        {card ? (
          <div class="card row army-entry">
            <CardFace card={card} size={88} />
          </div>
        ) : (
          <p class="muted">
            {model === undefined ? `There is no ${noun} yet.` : "Mend its errors to see it."}
          </p>
        )}
        {model !== undefined && <ArtPickers node={entry} />}
      </section>
    </>
  );
}

export function ArmyTab({ draft }: { draft: Draft }) {
  const kind = ARMY_LISTS.find(({ file }) => file.name === draft.selection.value.army) ?? ARMY_LISTS[0];
  const root = fileNode(draft, kind.file);
  const tabs = ARMY_LISTS.map(({ file: { name, title } }) => ({
    name,
    title,
    faulty: draft.problemsIn(name).some(({ severity }) => severity !== "note"),
  }));
  return (
    <div class="workshop-columns army-columns">
      <div class="panel row wrap workshop-toolbar">
        <Tabs choices={tabs} value={kind.file.name} onChoose={draft.chooser("army")} />
      </div>
      {root ? (
        <Editor key={kind.noun} draft={draft} kind={kind} root={root} />
      ) : (
        <section class="panel stack workshop-toolbar" aria-label={kind.file.title}>
          <FileText draft={draft} file={kind.file.name} />
        </section>
      )}
    </div>
  );
}
