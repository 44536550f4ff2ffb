import "./guide.css";
import { useState } from "preact/hooks";
import type { Content } from "../app/context.ts";
import { Choice, named } from "../kit/choice.tsx";
import { Dialog } from "../kit/dialog.tsx";
import type { AnySession } from "../play/session.ts";
import { ArmyPage, RelicsPage } from "./army-page.tsx";
import { BattlePage } from "./battle-page.tsx";
import { CampaignPage } from "./campaign-page.tsx";
import { CreditsPage } from "./credits-page.tsx";
import { FoesPage } from "./foes-page.tsx";
import { PuzzlePage } from "./puzzle-page.tsx";

const PAGES = {
  campaign: CampaignPage,
  army: ArmyPage,
  relics: RelicsPage,
  battle: BattlePage,
  foes: FoesPage,
  puzzle: PuzzlePage,
  credits: CreditsPage,
};

type PageName = keyof typeof PAGES;

const CHAPTERS = named<PageName>("campaign", "army", "relics", "battle", "foes", "puzzle", "credits");

function pageFor(session: AnySession | undefined): PageName {
  if (session?.kind !== "campaign") return session?.kind ?? "campaign";
  const encounter = session.controller.state.value.encounter?.kind;
  return encounter === "purge" ? "puzzle" : (encounter ?? "campaign");
}

interface GuideProps {
  content: Content;
  session?: AnySession;
  onClose: () => void;
}

/** Every name and number in it is read from the content that is being played. */
export function Guide({ content, session, onClose }: GuideProps) {
  const [chapter, setChapter] = useState(() => pageFor(session));
  const Page = PAGES[chapter];
  return (
    <Dialog title="Guide" width={860} onClose={onClose}>
      <Choice label="Chapter" options={CHAPTERS} value={chapter} onChange={setChapter} />
      <div key={chapter} class="stack guide-page">
        <Page content={content} session={session} />
      </div>
    </Dialog>
  );
}
