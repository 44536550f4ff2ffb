import "./world.css";
import { FILE, isBesidePack, PACK_FILES } from "../../../content/pack-files.ts";
import { Tabs } from "../controls.tsx";
import type { Draft } from "../draft/draft.ts";
import { fileNode } from "../forms/file-node.ts";
import { Fields } from "../forms/form.tsx";
import { Prose } from "../forms/words.tsx";
import { FileText } from "../pack/file-text.tsx";
import { CampaignPreview } from "./campaign-preview.tsx";

const { nodes, encounters, overworld, campaign, mobs, waves } = FILE;
const OTHERS = PACK_FILES.filter((file) => file !== mobs && file !== waves && !isBesidePack(file));
const FORM_FILES = [...new Set([nodes, encounters, overworld, campaign, ...OTHERS])];

export function WorldTab({ draft }: { draft: Draft }) {
  const file = FORM_FILES.find(({ name }) => name === draft.selection.value.form) ?? nodes;
  const node = fileNode(draft, file);
  const isFaulty = (name: string) => draft.problemsIn(name).some(({ severity }) => severity !== "note");
  const tabs = FORM_FILES.map(({ name, title }) => ({ name, title, faulty: isFaulty(name) }));
  return (
    <div class="workshop-columns two" style={{ "--side": "400px" }}>
      <CampaignPreview draft={draft} />
      <section class="panel stack" aria-label="Rules">
        <div class="row wrap world-files">
          <Tabs choices={tabs} value={file.name} onChoose={draft.chooser("form")} />
        </div>
        <h2 class="heading">{file.title}</h2>
        <div key={file.name} class="stack workshop-scroll">
          <Prose text={`\`${file.name}\`: ${file.shape.description}`} />
          {node ? <Fields node={node} /> : <FileText draft={draft} file={file.name} />}
        </div>
      </section>
    </div>
  );
}
