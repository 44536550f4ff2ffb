import "./waves.css";
import { useMemo } from "preact/hooks";
import { FILE } from "../../../content/pack-files.ts";
import type { Json } from "../../../core/json.ts";
import { childOf, itemsOf, textOf } from "../../../core/json.ts";
import { clamp } from "../../../core/numbers.ts";
import { Tabs } from "../controls.tsx";
import type { Draft } from "../draft/draft.ts";
import { fileNode } from "../forms/file-node.ts";
import { FileText } from "../pack/file-text.tsx";
import { EntryTable } from "./entry-table.tsx";
import { Portraits } from "./portraits.tsx";
import { MOB_TABLE, WAVE_TABLE } from "./tables.ts";
import { WaveTrial } from "./wave-trial.tsx";

export function WavesTab({ draft }: { draft: Draft }) {
  const { pack } = draft.checked.value;
  const { pictures } = draft;
  const content = useMemo(() => ({ pack, files: pictures }), [pack, pictures]);
  const selection = draft.selection.value;
  const file = selection.table === FILE.mobs.name ? FILE.mobs : FILE.waves;
  const node = fileNode(draft, file);
  const waves = itemsOf(draft.read(FILE.waves.name));
  const chosen = clamp(Number(selection.wave) || 0, 0, waves.length - 1);
  const choose = (index: number) => index !== chosen && draft.select({ wave: String(index) });
  const portrait = (entry?: Json) => <Portraits draft={draft} content={content} entry={entry} />;
  const usual = new Map([["faction", pack.battle.settings.defaultFaction]]);
  const table =
    file === FILE.mobs ? { kind: MOB_TABLE, usual } : { kind: WAVE_TABLE, chosen, onChoose: choose };

  return (
    <div class="workshop-columns two waves">
      <section class="panel stack" aria-label="Tables">
        <div class="row wrap">
          <Tabs choices={[FILE.waves, FILE.mobs]} value={file.name} onChoose={draft.chooser("table")} />
          <p class="muted">A portrait opens the rest of its row's fields.</p>
        </div>
        {!node && <FileText draft={draft} file={file.name} />}
        {node && <EntryTable key={file.name} node={node} portrait={portrait} {...table} />}
      </section>
      <WaveTrial draft={draft} content={content} id={textOf(childOf(waves[chosen], "wave_id")).trim()} />
    </div>
  );
}
