import "./waves.css";
import { useMemo } from "preact/hooks";
import { FILE } from "../../../content/pack-files.ts";
import { clamp } from "../../../core/numbers.ts";
import { Button } from "../../kit/button.tsx";
import type { Draft } from "../draft/draft.ts";
import { filePlace } from "../forms/file-place.ts";
import { childOf, itemsOf, textOf } from "../forms/place.ts";
import { FileText } from "../pack/file-text.tsx";
import { EntryTable } from "./entry-table.tsx";
import { EntryMobPortrait, WavePortraits } from "./portraits.tsx";
import { MOB_TABLE, WAVE_TABLE } from "./tables.ts";
import { WaveTrial } from "./wave-trial.tsx";

export function WavesTab({ draft }: { draft: Draft }) {
  const { pack } = draft.checked.value;
  const { pictures } = draft;
  const content = useMemo(() => ({ pack, files: pictures }), [pack, pictures]);
  const selection = draft.selection.value;
  const file = selection.table === FILE.mobs.name ? FILE.mobs : FILE.waves;
  const place = filePlace(draft, file);
  const waves = itemsOf(draft.read(FILE.waves.name));
  const chosen = clamp(Number(selection.wave) || 0, 0, waves.length - 1);
  const choose = (index: number) => index !== chosen && draft.select({ wave: String(index) });

  return (
    <div class="workshop-columns waves">
      <section class="panel stack" aria-label="Tables">
        <div class="row wrap">
          {[FILE.waves, FILE.mobs].map(({ name, title }) => (
            <Button
              key={name}
              class="small"
              pressed={name === file.name}
              onPress={() => draft.select({ table: name })}
            >
              {title}
            </Button>
          ))}
          <p class="muted">A portrait opens the rest of its row's fields.</p>
        </div>
        {!place && <FileText draft={draft} file={file.name} />}
        {place && file === FILE.mobs && (
          <EntryTable
            place={place}
            kind={MOB_TABLE}
            usual={new Map([["faction", pack.battle.settings.defaultFaction]])}
            portrait={(entry) => <EntryMobPortrait content={content} entry={entry} />}
          />
        )}
        {place && file === FILE.waves && (
          <EntryTable
            place={place}
            kind={WAVE_TABLE}
            portrait={(entry) => <WavePortraits draft={draft} content={content} entry={entry} />}
            chosen={chosen}
            onChoose={choose}
          />
        )}
      </section>
      <WaveTrial draft={draft} content={content} id={textOf(childOf(waves[chosen], "wave_id")).trim()} />
    </div>
  );
}
