import dice from "virtual:icon/dice-six-faces-five";
import banner from "virtual:icon/knight-banner";
import { CAMPAIGN_SIZES, campaignOptionsSchema } from "../../../campaign/setup.ts";
import { deriveSeed } from "../../../core/random.ts";
import { useApp } from "../../app/context.ts";
import { Button } from "../../kit/button.tsx";
import { playablePack } from "../draft/check.ts";
import type { Draft } from "../draft/draft.ts";
import { SeedInput, seedOf } from "../measure/sampling.tsx";
import { Select } from "../select.tsx";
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

  function start() {
    const latest = playablePack(draft.checkNow());
    if (!latest) return app.refuse(UNPLAYABLE);
    const content = { pack: latest, files: draft.files.value };
    app.play({ kind: "campaign", options }, { origin: "workshop", content, seed });
  }

  const usual = names.find((name) => name.toLowerCase() === defaultDifficulty.toLowerCase());
  const settings = [
    { name: "size", label: "Size", choices: CAMPAIGN_SIZES, value: size },
    { name: "difficulty", label: "Difficulty", choices: names, value: difficulty ?? usual },
    { name: "bot", label: "Player", choices: BOTS, value: bot },
  ];
  return (
    <div class="stack world-preview">
      <div class="panel row wrap world-tools">
        <SeedInput draft={draft} name="mapSeed" label="Seed" />
        <Button
          class="small"
          icon={dice}
          label="Another map"
          repeats
          onPress={() => draft.select({ mapSeed: String(deriveSeed(seed, "map") % SHORT_SEEDS) })}
        />
        {settings.map(({ name, ...setting }) => (
          <Select<string> key={name} {...setting} onChoose={(choice) => draft.select({ [name]: choice })} />
        ))}
        <span class="grow" />
        <Button class="small primary" icon={banner} onPress={start} refusal={refusal}>
          Start campaign
        </Button>
      </div>
      <TimeLapsePlayer turns={turns} task={task} refusal={refusal} />
    </div>
  );
}
