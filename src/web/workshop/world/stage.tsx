import dice from "virtual:icon/dice-six-faces-five";
import banner from "virtual:icon/knight-banner";
import { CAMPAIGN_SIZES, campaignOptionsSchema } from "../../../campaign/setup.ts";
import { deriveSeed } from "../../../core/random.ts";
import { useApp } from "../../app/context.ts";
import { Button } from "../../kit/button.tsx";
import { playablePack } from "../draft/check.ts";
import type { Draft } from "../draft/draft.ts";
import { SeedInput, seedOf } from "../measure/sampling.tsx";
import { Reel } from "./reel.tsx";
import { useTimeLapse } from "./use-time-lapse.ts";

const BOTS = ["idle", "reckless", "greedy"] as const;
const UNPLAYABLE = "Mend the pack's errors to see its world.";
const SHORT_SEEDS = 100_000;

/** A campaign of the draft: which one, how it unfolds, and the way into it. */
export function Stage({ draft }: { draft: Draft }) {
  const app = useApp();
  const checked = draft.checked.value;
  const selection = draft.selection.value;
  const { difficulties, defaultDifficulty } = checked.pack.overworld.difficulty;
  const names = difficulties.map(({ name }) => name);
  const seed = seedOf(selection.mapSeed);
  const size = CAMPAIGN_SIZES.find((one) => one === selection.size) ?? "short";
  const difficulty = names.find((name) => name === selection.difficulty);
  const bot = BOTS.find((one) => one === selection.bot) ?? "idle";
  const options = campaignOptionsSchema.parse({ size, difficulty });
  const pack = playablePack(checked);
  const timeLapse = useTimeLapse(pack, { options, seed, bot });
  const halted = pack ? undefined : UNPLAYABLE;

  function start() {
    const latest = playablePack(draft.checkNow());
    if (!latest) return app.refuse(UNPLAYABLE);
    const content = { pack: latest, files: draft.files.value };
    app.play({ kind: "campaign", options }, { origin: "workshop", content, seed });
  }

  const usual = names.find((name) => name.toLowerCase() === defaultDifficulty.toLowerCase());
  const dials = [
    { name: "size", label: "Size", choices: CAMPAIGN_SIZES, value: size },
    { name: "difficulty", label: "Difficulty", choices: names, value: difficulty ?? usual },
    { name: "bot", label: "Player", choices: BOTS, value: bot },
  ];
  return (
    <div class="stack world-stage">
      <div class="panel row wrap world-tools">
        <SeedInput draft={draft} name="mapSeed" label="Seed" />
        <Button
          class="small"
          icon={dice}
          label="Another map"
          onPress={() => draft.select({ mapSeed: String(deriveSeed(seed, "map") % SHORT_SEEDS) })}
        />
        {dials.map(({ name, label, choices, value }) => (
          <label key={name} class="row workshop-dial">
            {label}
            <select value={value} onChange={(event) => draft.select({ [name]: event.currentTarget.value })}>
              {choices.map((choice) => (
                <option key={choice} value={choice}>
                  {choice}
                </option>
              ))}
            </select>
          </label>
        ))}
        <span class="grow" />
        <Button class="small primary" icon={banner} onPress={start} refusal={halted}>
          Start campaign
        </Button>
      </div>
      <Reel timeLapse={timeLapse} halted={halted} />
    </div>
  );
}
