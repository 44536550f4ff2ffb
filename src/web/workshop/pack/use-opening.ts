import { useEffect } from "preact/hooks";
import { packFileAt } from "../../../content/pack-files.ts";
import { LEVELS_FOLDER } from "../../../content/paths.ts";
import { counted } from "../../../core/words.ts";
import { useApp } from "../../app/context.ts";
import type { Draft } from "../draft/draft.ts";
import { fromDrop, fromPicker, openPicked } from "./picked-files.ts";

/** Opens dropped files in the draft, and gives a function that does the same for picked ones. */
export function useOpening(draft: Draft): (files: Iterable<File>) => void {
  const app = useApp();

  /** A single file replaces the one of its name, in whichever folder of the pack that lies. */
  function joining(name: string): string {
    if (packFileAt(name)) return draft.ownPath(name);
    const paths = [...draft.files.value.keys()];
    return [name, LEVELS_FOLDER + name].find((path) => paths.includes(path)) ?? name;
  }

  async function open(picking: Parameters<typeof openPicked>[0] | ReturnType<typeof fromDrop>) {
    try {
      const { files, name } = await openPicked(await picking);
      const added = new Map([...files].map(([path, bytes]) => [joining(path), bytes]));
      if (name === undefined) draft.change(added);
      else draft.replace(files, name);
      const [file = ""] = name === undefined ? added.keys() : [];
      draft.select({ file, ...(!packFileAt(file) && { level: file }) });
      app.notify(`Opened ${name ?? counted(files.size, "file")}. Undo brings back what was here.`);
    } catch (error) {
      app.refuse(`Nothing was opened. ${error instanceof Error ? error.message : error}`);
    }
  }

  useEffect(() => {
    const take = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      void open(fromDrop(event.dataTransfer));
    };
    addEventListener("drop", take, true);
    return () => removeEventListener("drop", take, true);
  }, [draft]);

  return (files) => void open(fromPicker(files));
}
