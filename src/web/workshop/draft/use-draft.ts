import { strToU8 } from "fflate";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import baseTargets from "../../../../packs/base/targets.json?raw";
import type { checkDraft } from "../../../content/check-draft.ts";
import type { Files } from "../../../content/pack.ts";
import { FILE } from "../../../content/pack-files.ts";
import { useApp } from "../../app/context.ts";
import { type TaskStatus, useWorkerTask } from "../worker-task.tsx";
import { Draft } from "./draft.ts";
import type { DraftStore } from "./draft-store.ts";
import { followPlayedPack } from "./played-pack.ts";

/** The draft that this browser keeps, saved after every change. Nothing until it has been read. */
export function useDraft(store: DraftStore): Draft | undefined {
  const app = useApp();
  const [draft, setDraft] = useState<Draft>();
  useEffect(() => {
    void store.load().then(async ({ state, lost }) => {
      if (lost.length > 0) app.refuse(`This browser no longer has ${lost.join(", ")}. Open them again.`);
      const loaded = new Draft(new Map([...app.baseFiles, [FILE.targets.name, strToU8(baseTargets)]]), state);
      // Before it is shown, so that no edit is made to a draft that is about to be replaced.
      await store.storePictures(app.content.value.files);
      followPlayedPack(loaded, app.content.value);
      setDraft(loaded);
    });
  }, []);
  useLayoutEffect(() => draft?.state.subscribe((state) => store.save(state)), [draft]);
  return draft;
}

const startWorker = () => new Worker(new URL("./check-worker.ts", import.meta.url), { type: "module" });

/** Loading a pack takes longer than a keystroke may, so a worker does it, always on the newest files. */
export function useChecking(draft: Draft): TaskStatus {
  const task = useWorkerTask<typeof checkDraft>(startWorker);
  const check = (files: Files) =>
    task.run(async (ask) => {
      const checked = await ask((checkInWorker) => checkInWorker(draft.base, files));
      if (draft.checking) draft.checked.value = { ...checked, files };
    });
  useLayoutEffect(() => draft.files.subscribe(check), [draft]);
  return task;
}
