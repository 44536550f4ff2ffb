import "./world.css";
import { FILE, type PackFile } from "../../../content/pack-files.ts";
import { Button } from "../../kit/button.tsx";
import type { Draft } from "../draft/draft.ts";
import { filePlace } from "../forms/file-place.ts";
import { Fields } from "../forms/form.tsx";
import { Prose } from "../forms/words.tsx";
import { FileText } from "../pack/file-text.tsx";
import { CampaignPreview } from "./campaign-preview.tsx";

const { mobs: _mobs, waves: _waves, nodes, encounters, overworld, campaign, ...others } = FILE;
const FORM_FILES: readonly PackFile[] = [nodes, encounters, overworld, campaign, ...Object.values(others)];

export function WorldTab({ draft }: { draft: Draft }) {
  const file = FORM_FILES.find(({ name }) => name === draft.selection.value.form) ?? nodes;
  const place = filePlace(draft, file);
  return (
    <div class="workshop-columns world">
      <CampaignPreview draft={draft} />
      <section class="panel stack" aria-label="Rules">
        <div class="row wrap world-files">
          {FORM_FILES.map(({ name, title }) => (
            <Button
              key={name}
              class="small"
              pressed={name === file.name}
              onPress={() => draft.select({ form: name })}
            >
              {title}
              {draft.problemsIn(name).some(({ severity }) => severity !== "note") && <b class="badge">!</b>}
            </Button>
          ))}
        </div>
        <h2 class="heading">{file.title}</h2>
        <div key={file.name} class="stack workshop-scroll">
          <Prose text={`\`${file.name}\`: ${file.shape.description}`} />
          {place ? <Fields place={place} /> : <FileText draft={draft} file={file.name} />}
        </div>
      </section>
    </div>
  );
}
