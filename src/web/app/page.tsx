import "./page.css";
import { AppContext } from "./context.ts";
import { lazy } from "./lazy.tsx";
import { Notices } from "./notices.tsx";
import { Overlays } from "./overlays.tsx";
import { Screen } from "./screen.tsx";
import type { Shell } from "./shell.ts";

const ReplayBar = lazy(async () => (await import("../replay/replay-bar.tsx")).ReplayBar);
const Coach = lazy(async () => (await import("../coach/coach.tsx")).Coach);

export function Page({ shell }: { shell: Shell }) {
  const view = shell.view.value;

  return (
    <AppContext.Provider value={shell}>
      <main class={shell.calm.value ? "page calm" : "page"}>
        {/* First in the order of Tab. */}
        {view.kind === "game" && view.session.kind !== "puzzle" && shell.settings.value.guided && (
          <Coach session={view.session} />
        )}
        <div class="page-screen">
          <Screen key={"session" in view ? view.session : view.kind} shell={shell} view={view} />
        </div>
        {view.kind === "replay" && <ReplayBar key={view} viewer={view.viewer} onLeave={view.session.leave} />}
        <Overlays shell={shell} />
        <Notices shell={shell} />
      </main>
    </AppContext.Provider>
  );
}
