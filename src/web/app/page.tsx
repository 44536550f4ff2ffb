import "./page.css";
import { useEffect } from "preact/hooks";
import { ReplayBar } from "../replay/replay-bar.tsx";
import { AppContext } from "./context.ts";
import { lazy } from "./lazy.tsx";
import { Notices } from "./notices.tsx";
import { openFile } from "./open-file.ts";
import { Overlays } from "./overlays.tsx";
import { Screen } from "./screen.tsx";
import type { Shell } from "./shell.ts";

const Coach = lazy(async () => (await import("../coach/coach.tsx")).Coach);

function useDroppedFiles(shell: Shell): void {
  useEffect(() => {
    const allow = (event: DragEvent) => event.preventDefault();
    const take = (event: DragEvent) => {
      const file = event.dataTransfer?.files[0];
      // The workshop takes its own drops.
      if (!file || event.defaultPrevented) return;
      event.preventDefault();
      if (event.dataTransfer?.items[0]?.webkitGetAsEntry()?.isDirectory) {
        shell.messages.warn(
          `${file.name} is a folder`,
          "Drop it in the workshop, or zip it and drop the zip here.",
        );
      } else void openFile(shell, file);
    };
    addEventListener("dragover", allow);
    addEventListener("drop", take);
    return () => {
      removeEventListener("dragover", allow);
      removeEventListener("drop", take);
    };
  }, [shell]);
}

export function Page({ shell }: { shell: Shell }) {
  const view = shell.view.value;
  useDroppedFiles(shell);
  return (
    <AppContext.Provider value={shell}>
      <main class={shell.calm.value ? "page calm" : "page"}>
        <div class="page-screen">
          <Screen key={"session" in view ? view.session : view.kind} shell={shell} view={view} />
        </div>
        {view.kind === "replay" && <ReplayBar key={view} viewer={view.viewer} onLeave={view.session.leave} />}
        {view.kind === "game" && view.session.kind !== "puzzle" && shell.settings.value.guided && (
          <Coach session={view.session} />
        )}
        <Overlays shell={shell} />
        <Notices shell={shell} />
      </main>
    </AppContext.Provider>
  );
}
