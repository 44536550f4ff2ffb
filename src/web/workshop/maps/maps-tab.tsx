import "./maps.css";
import { FILE } from "../../../content/pack-files.ts";
import { distinctFrom } from "../../../content/schema/new-values.ts";
import { childOf, itemsOf, type Json, textOf } from "../../../core/json.ts";
import { clamp } from "../../../core/numbers.ts";
import { Button } from "../../kit/button.tsx";
import type { Draft } from "../draft/draft.ts";
import { fileNode } from "../forms/file-node.ts";
import { Fields, fieldsIn } from "../forms/form.tsx";
import { childNode } from "../forms/form-node.ts";
import { FileText } from "../pack/file-text.tsx";
import { useChosenInView } from "../use-chosen-in-view.ts";
import { MapEditor } from "./map-editor.tsx";
import { blankMap } from "./map-edits.ts";
import { MapTrial } from "./map-trial.tsx";

const idOf = (map: Json | undefined) => textOf(childOf(map, "id")).trim();

export function MapsTab({ draft }: { draft: Draft }) {
  const file = fileNode(draft, FILE.maps);
  if (!file) {
    return (
      <div class="workshop-columns two">
        <section class="panel stack" aria-label="Text of the maps">
          <h2>The maps come back once their file can be read</h2>
          <FileText draft={draft} file={FILE.maps.name} />
        </section>
      </div>
    );
  }
  const maps = itemsOf(file.value);
  const chosen = clamp(Number(draft.selection.value.map) || 0, 0, Math.max(0, maps.length - 1));
  const map = maps.length > 0 ? childNode(file, chosen) : undefined;
  const choose = (index: number) => draft.select({ map: String(index), mapFaction: "", mapFight: "" });
  const add = (model: Json = blankMap()) => {
    childNode(file, maps.length).set(distinctFrom(file.shape, maps, model));
    choose(maps.length);
  };
  const rows = useChosenInView(chosen);
  const none = map ? undefined : "There is no map yet.";

  return (
    <div class="workshop-columns maps">
      <section class="panel stack" aria-label="Battle maps">
        <h2 class="heading">Battle maps</h2>
        <ul ref={rows} class="workshop-list maps-list">
          {maps.map((entry, index) => (
            <li key={index}>
              <button type="button" class="row" aria-current={index === chosen} onClick={() => choose(index)}>
                <span class="grow workshop-lines">
                  <b>{textOf(childOf(entry, "name")) || idOf(entry)}</b>{" "}
                  <span class="muted">{idOf(entry)}</span>
                </span>
                {childNode(file, index).problems.length > 0 && <b class="badge">!</b>}
              </button>
            </li>
          ))}
        </ul>
        <Button class="small" onPress={() => add()}>
          New map
        </Button>
        <div class="row">
          <Button class="small grow" onPress={() => add(map?.value)} refusal={none}>
            Duplicate
          </Button>
          <Button class="small grow" onPress={() => map?.set(undefined)} refusal={none}>
            Remove
          </Button>
        </div>
      </section>
      {map && <MapEditor draft={draft} map={map} index={chosen} />}
      {map && (
        <div class="stack workshop-side">
          <MapTrial draft={draft} id={idOf(map.value)} />
          <section class="panel stack workshop-scroll" aria-label="About the map">
            <Fields key={chosen} node={map} only={fieldsIn(map.shape).filter((field) => field !== "rows")} />
          </section>
        </div>
      )}
    </div>
  );
}
