import swords from "virtual:icon/crossed-swords";
import { useMemo } from "preact/hooks";
import { waveName } from "../../../battle/files/waves.ts";
import { skirmishSchema } from "../../../battle/skirmish.ts";
import { factionsSending } from "../../../battle/waves/line-up.ts";
import { type CheckedDraft, playablePack } from "../../../content/check-draft.ts";
import type { BattleJob } from "../../../lab/job.ts";
import { formatMedian } from "../../../lab/report/format.ts";
import type { Content } from "../../app/context.ts";
import { Select } from "../controls.tsx";
import type { Draft } from "../draft/draft.ts";
import { samplingOf } from "../measure/sampling.tsx";
import { Trial } from "../measure/trial.tsx";
import { useFigures } from "../measure/use-figures.ts";
import { Draws } from "./draws.tsx";
import { chosenFaction } from "./wave-faction.ts";

/** How the wave called `id` plays against a melee, a ranged and a magic squad. */
export function WaveTrial({ draft, content, id }: { draft: Draft; content: Content; id: string }) {
  const { army, battle } = content.pack;
  const { runs, seed } = samplingOf(draft);
  const levels = Array.from({ length: army.levels.experience.length + 1 }, (_, index) => index + 1);
  const level = draft.selected("squadLevel", levels) ?? 1;
  const waveIn = (checked: CheckedDraft) =>
    playablePack(checked)?.battle.waves.find(({ wave_id }) => wave_id === id);

  function gameIn(checked: CheckedDraft) {
    const found = waveIn(checked);
    if (!playablePack(checked)) return "Mend the pack's errors to fight a wave.";
    if (!found)
      return id ? "This wave is left out: the pack lacks its faction." : "There is no wave to fight.";
    const skirmish = skirmishSchema.parse({ wave: id, level, faction: chosenFaction(draft, found) });
    return { kind: "battle", skirmish } as const;
  }

  const wave = waveIn(draft.checked.value);
  const faction = wave && chosenFaction(draft, wave);
  const jobs = useMemo((): BattleJob[] => {
    const game = gameIn(draft.checked.value);
    return typeof game === "string" ? [] : [{ ...game, content: { army, battle }, bot: "greedy", seed }];
  }, [wave, level, faction, seed]);
  const [[figures], task] = useFigures(jobs, runs);
  const worst = battle.mobs.find(({ mob_id }) => mob_id === figures?.damageByMob[0]?.mob);
  const facts = {
    Wave: wave ? waveName(wave) : id || "–",
    "Rounds in a win": formatMedian(figures, "medianWinTurns"),
    "Deals the most damage": worst?.display_name ?? "–",
  };
  const senders = wave ? factionsSending(battle, wave) : [];
  const play = { label: "Fight this wave", icon: swords };

  return (
    <div class="stack workshop-side">
      <Trial draft={draft} job={jobs[0]} {...{ gameIn, figures, task, facts, play }}>
        <div class="row wrap between">
          <Select label="Sent by" choices={senders} value={faction} onChoose={draft.chooser("faction")} />
          <Select label="Squad level" choices={levels} value={level} onChoose={draft.chooser("squadLevel")} />
        </div>
      </Trial>
      <Draws content={content} wave={wave?.wave_id} faction={faction} seed={seed} />
    </div>
  );
}
