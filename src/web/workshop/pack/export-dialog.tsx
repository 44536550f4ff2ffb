import { useState } from "preact/hooks";
import { isError } from "../../../content/diagnostic.ts";
import { loadBuild } from "../../../content/export/build.ts";
import { singleFile } from "../../../content/export/single-file.ts";
import { siteFiles } from "../../../content/export/site.ts";
import { FILE } from "../../../content/pack-files.ts";
import { MAX_TITLE_LENGTH } from "../../../content/publishing-file.ts";
import { zipPack } from "../../../content/zip.ts";
import { counted } from "../../../core/words.ts";
import { useApp } from "../../app/context.ts";
import { pageMark } from "../../app/marks.ts";
import { servesPack } from "../../app/served.ts";
import { Button } from "../../kit/button.tsx";
import { Choice } from "../../kit/choice.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { download } from "../../kit/download.ts";
import { fetchBytes } from "../../kit/fetch-bytes.ts";
import type { Draft } from "../draft/draft.ts";
import { publishedGame } from "./published-game.ts";

const FORMS = [
  ["html", "One file"],
  ["zip", "A site, zipped"],
] as const;

const ABOUT = {
  html: "Send it to a friend. It plays from disk, with only a browser.",
  zip: "For itch.io, GitHub Pages or any web host. It installs, and plays offline.",
};

function ExportDialog({ draft, build, onClose }: { draft: Draft; build: string; onClose: () => void }) {
  const app = useApp();
  const [title, setTitle] = useState(draft.checked.value.publishing?.title ?? draft.state.value.name);
  const [form, setForm] = useState<keyof typeof ABOUT>("html");
  const [busy, setBusy] = useState(false);

  async function make(): Promise<void> {
    setBusy(true);
    try {
      const loaded = await loadBuild(build, fetchBytes);
      const game = publishedGame(draft, title, servesPack() ? app.content.value.source : undefined);
      // Not the name that Save zip gives the pack.
      if (form === "zip") download(`${game.title}-site.zip`, zipPack(siteFiles(loaded, game)));
      else download(`${game.title}.html`, singleFile(loaded, game));
      app.notify(`Exported ${game.title}.`);
      onClose();
    } catch (cause) {
      app.refuse(`Nothing was exported. ${cause} Reload the page and try again.`);
      setBusy(false);
    }
  }

  return (
    <Dialog title="Export the game" width={480} onClose={onClose}>
      <label class="stack">
        <span class="heading">Title</span>
        <input
          value={title}
          maxLength={MAX_TITLE_LENGTH}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
      </label>
      <Choice label="As" options={FORMS} value={form} onChange={setForm} />
      <p>{ABOUT[form]}</p>
      <p class="muted">
        Players keep their saves when you export it again. The pack's {FILE.publishing.name} sees to that:
        remove it to begin another game.
      </p>
      <Button class="primary" refusal={busy ? "It is being made." : undefined} onPress={() => void make()}>
        {busy ? "Making it…" : "Download"}
      </Button>
    </Dialog>
  );
}

/** Absent from a single file, which does not hold what a game is made of. */
export function ExportButton({ draft }: { draft: Draft }) {
  const app = useApp();
  const [open, setOpen] = useState(false);
  const build = pageMark("build");
  if (build === undefined) return null;
  function begin(): void {
    const { length } = draft.checkNow().diagnostics.filter(isError);
    setOpen(length === 0);
    if (length === 0) return;
    draft.select({ tab: "Pack" });
    app.refuse(`Mend ${counted(length, "error")} first.`);
  }
  return (
    <>
      <Button class="small" onPress={begin}>
        Export
      </Button>
      {open && <ExportDialog draft={draft} build={build} onClose={() => setOpen(false)} />}
    </>
  );
}
