import dice from "virtual:icon/dice-six-faces-five";
import { CAMPAIGN_SIZES, campaignOptionsSchema } from "../../../campaign/setup.ts";
import { type CheckedDraft, playablePack } from "../../../content/check-draft.ts";
import { deriveSeed } from "../../../core/random.ts";
import { campaignLink } from "../../../history/link/links.ts";
import { useApp } from "../../app/context.ts";
import { Button } from "../../kit/button.tsx";
import { ShareButton } from "../../links/share-button.tsx";
import { Select } from "../controls.tsx";
import type { Draft } from "../draft/draft.ts";
import { SeedInput, seedOf } from "../measure/sampling.tsx";
import { playDraft } from "../measure/trial.tsx";
import { TimeLapsePlayer } from "./time-lapse-player.tsx";
import { useTimeLapse } from "./use-time-lapse.ts";

const BOTS = ["idle", "reckless", "greedy"] as const;
const UNPLAYABLE = "Mend the pack's errors to see its world.";
const SHORT_SEEDS = 100_000;

/** A campaign of the draft: which one, how it unfolds, and the way into it. */
export function CampaignPreview({ draft }: { draft: Draft }) {
  const app = useApp();
  const checked = draft.checked.value;
  const { difficulties, defaultDifficulty } = checked.pack.overworld.difficulty;
  const names = difficulties.map(({ name }) => name);
  const seed = seedOf(draft.selection.value.mapSeed);
  const size = draft.selected("size", CAMPAIGN_SIZES) ?? "short";
  const difficulty = draft.selected("difficulty", names);
  const bot = draft.selected("bot", BOTS) ?? "idle";
  const options = campaignOptionsSchema.parse({ size, difficulty });
  const pack = playablePack(checked);
  const [turns, task] = useTimeLapse(pack, { options, seed, bot });
  const refusal = pack ? undefined : UNPLAYABLE;

  const gameIn = (latest: CheckedDraft) =>
    playablePack(latest) ? ({ kind: "campaign", options } as const) : UNPLAYABLE;
  const start = () => playDraft(app, draft, gameIn, seed);
  function link() {
    const latest = playablePack(draft.checkNow());
    return latest ? campaignLink(latest, options, seed) : UNPLAYABLE;
  }

  const chooseDifficulty = draft.chooser("difficulty");
  const reseed = () => draft.select({ mapSeed: String(deriveSeed(seed, "map") % SHORT_SEEDS) });
  const usual = names.find((name) => name.toLowerCase() === defaultDifficulty.toLowerCase());
  return (
    <div class="stack world-preview">
      <div class="panel row wrap workshop-toolbar">
        <SeedInput draft={draft} name="mapSeed" label="Seed" />
        <Button class="small" icon={dice} label="Another map" repeats onPress={reseed} />
        <Select label="Size" choices={CAMPAIGN_SIZES} value={size} onChoose={draft.chooser("size")} />
        <Select label="Difficulty" choices={names} value={difficulty ?? usual} onChoose={chooseDifficulty} />
        <Select label="Player" choices={BOTS} value={bot} onChoose={draft.chooser("bot")} />
        <ShareButton class="small" label="Share this island" link={link} />
        <Button class="small primary world-start" onPress={start} refusal={refusal}>
          Start campaign
        </Button>
      </div>
      <TimeLapsePlayer turns={turns} task={task} refusal={refusal} />
    </div>
  );
}
