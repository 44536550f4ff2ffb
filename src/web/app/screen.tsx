import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Button } from "../kit/button.tsx";
import type { AnySession } from "../play/session.ts";
import { takeOverTab } from "../storage/tab-lock.ts";
import { TitleScreen } from "../title/title-screen.tsx";
import { lazy } from "./lazy.tsx";
import type { Shell } from "./shell.ts";
import type { View } from "./view.ts";

const PuzzleGame = lazy(async () => (await import("../puzzle/puzzle-game.tsx")).PuzzleGame);
const BattleGame = lazy(async () => (await import("../battle/battle-game.tsx")).BattleGame);
const CampaignGame = lazy(async () => (await import("../campaign/campaign-game.tsx")).CampaignGame);
const TrailScreen = lazy(async () => (await import("../trail/trail-screen.tsx")).TrailScreen);
const RecordsScreen = lazy(async () => (await import("../records/records-screen.tsx")).RecordsScreen);
const WorkshopScreen = lazy(async () => (await import("../workshop/workshop-screen.tsx")).WorkshopScreen);

function Message({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="page-message">
      <div class="panel crowned stack">
        <h1 class="dialog-title">{title}</h1>
        {children}
      </div>
    </div>
  );
}

function GameScreen({ session }: { session: AnySession }) {
  switch (session.kind) {
    case "puzzle":
      return <PuzzleGame session={session} />;
    case "battle":
      return <BattleGame session={session} />;
    case "campaign":
      return <CampaignGame session={session} />;
  }
}

export function Screen({ shell, view }: { shell: Shell; view: View }) {
  const [fault] = useErrorBoundary((cause) => console.error(cause));
  if (fault) {
    return (
      <Message title="Something went wrong">
        <p>
          This screen could not be shown ({String(fault)}).
          {!shell.storeFault.value && " Your games are saved."}
        </p>
        <Button class="primary" onPress={() => location.reload()}>
          Reload
        </Button>
        <Button onPress={() => shell.go("title")}>Title screen</Button>
      </Message>
    );
  }
  switch (view.kind) {
    case "loading":
      return <p class="page-message page-loading">Loading…</p>;
    case "elsewhere":
      return (
        <Message title="Encroach is open in another tab">
          <p>Only one tab plays at a time, so that neither overwrites the other's saves.</p>
          <Button class="primary" onPress={takeOverTab}>
            Play here instead
          </Button>
        </Message>
      );
    case "title":
      return <TitleScreen shell={shell} />;
    case "trail":
      return <TrailScreen />;
    case "records":
      return <RecordsScreen shell={shell} />;
    case "workshop":
      return <WorkshopScreen />;
    case "game":
    case "replay":
      return <GameScreen session={view.session} />;
  }
}
