import { GameMenu } from "../menus/game-menu.tsx";
import { lazy } from "./lazy.tsx";
import type { Shell } from "./shell.ts";

const NewCampaign = lazy(async () => (await import("../menus/new-campaign.tsx")).NewCampaign);
const NewSiege = lazy(async () => (await import("../battle/siege/new-siege.tsx")).NewSiege);
const SavedGames = lazy(async () => (await import("../menus/saved-games.tsx")).SavedGames);
const SettingsDialog = lazy(async () => (await import("../menus/settings-dialog.tsx")).SettingsDialog);
const Guide = lazy(async () => (await import("../guide/guide.tsx")).Guide);

export function Overlays({ shell }: { shell: Shell }) {
  const view = shell.view.value;
  const session = "session" in view ? view.session : undefined;
  const close = () => shell.open(undefined);
  switch (shell.overlay.value) {
    case "menu":
      return <GameMenu shell={shell} onClose={close} />;
    case "settings":
      return <SettingsDialog onClose={close} />;
    case "new campaign":
      return <NewCampaign onClose={close} />;
    case "new siege":
      return <NewSiege onClose={close} />;
    case "saves":
      return <SavedGames shell={shell} onClose={close} />;
    case "guide":
      return <Guide content={session?.content ?? shell.content.value} session={session} onClose={close} />;
    case undefined:
      return null;
  }
}
