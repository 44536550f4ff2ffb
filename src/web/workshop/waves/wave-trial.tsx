import swords from "virtual:icon/crossed-swords";
import { useMemo } from "preact/hooks";
import { waveName } from "../../../battle/files/waves.ts";
import { skirmishSchema } from "../../../battle/skirmish.ts";
import type { BattleJob } from "../../../lab/job.ts";
import { formatCount } from "../../../lab/report/format.ts";
import { type Content, useApp } from "../../app/context.ts";
import { Button } from "../../kit/button.tsx";
import { type CheckedDraft, playablePack } from "../draft/check.ts";
import type { Draft } from "../draft/draft.ts";
import { Sampling, samplingOf } from "../measure/sampling.tsx";
import { useFigures } from "../measure/use-figures.ts";
import { WatchButtons } from "../measure/watch-buttons.tsx";
import { Fact, WinRate } from "../measure/win-rate.tsx";
import { Select } from "../select.tsx";
import { Draws } from "./draws.tsx";
import { chosenFaction, factionsSending } from "./wave-faction.ts";

function refusalToFight(checked: CheckedDraft, id: string): string | undefined {
  const waves = playablePack(checked)?.battle.waves;
  if (!waves) return "Mend the pack's errors to fight a wave.";
  if (id === "") return "There is no wave to fight.";
  return waves.some(({ wave_id }) => wave_id === id)
    ? undefined
    : "This wave is left out: the pack lacks its faction.";
}

/** How the wave called `id` plays against a melee, a ranged and a magic squad. */
export function WaveTrial({ draft, content, id }: { draft: Draft; content: Content; id: string }) {
  const app = useApp();
  const { army, battle } = content.pack;
  const { runs, seed } = samplingOf(draft);
  const levels = Array.from({ length: army.levels.experience.length + 1 }, (_, index) => index + 1);
  const level = draft.selected("squadLevel", levels) ?? 1;
  const lastRefusal = refusalToFight(draft.checked.value, id);
  const refusal = draft.checking ? undefined : lastRefusal;
  const wave = lastRefusal ? undefined : battle.waves.find(({ wave_id }) => wave_id === id);
  const faction = wave && chosenFaction(draft, wave);
  const skirmish = skirmishSchema.parse({ wave: wave?.wave_id, level, faction });
  const jobs = useMemo(
    (): BattleJob[] =>
      wave ? [{ kind: "battle", content: { army, battle }, skirmish, bot: "greedy", seed }] : [],
    [wave, level, faction, seed],
  );
  const [[figures], task] = useFigures(jobs, runs);
  const worst = battle.mobs.find(({ mob_id }) => mob_id === figures?.damageByMob[0]?.mob);

  function fight() {
    const checked = draft.checkNow();
    const latest = playablePack(checked)?.battle.waves.find(({ wave_id }) => wave_id === id);
    if (!latest) return app.refuse(refusalToFight(checked, id) ?? "");
    app.play(
      { kind: "battle", skirmish: { ...skirmish, wave: id, faction: chosenFaction(draft, latest) } },
      { origin: "workshop", content: { pack: checked.pack, files: draft.files.value } },
    );
  }

  return (
    <div class="workshop-side">
      <div class="panel crowned stack">
        <h2>{wave ? waveName(wave) : id || "No wave"}</h2>
        <div class="row wrap between">
          <Select
            label="Sent by"
            choices={wave ? factionsSending(battle, wave) : []}
            value={faction}
            onChoose={(chosen) => draft.select({ faction: chosen })}
          />
          <Select
            label="Squad level"
            choices={levels}
            value={level}
            onChoose={(chosen) => draft.select({ squadLevel: String(chosen) })}
          />
        </div>
        <WinRate draft={draft} figures={figures} task={task} refusal={refusal}>
          <Fact name="Rounds in a win">{formatCount(figures?.medianWinTurns ?? null)}</Fact>
          <Fact name="Deals the most damage">{worst?.display_name ?? "–"}</Fact>
        </WinRate>
        <Sampling draft={draft} />
        <WatchButtons draft={draft} job={jobs[0]} scenario={{ kind: "battle", skirmish }} figures={figures} />
        <Button class="primary" icon={swords} onPress={fight} refusal={refusal}>
          Fight this wave
        </Button>
      </div>
      <Draws content={content} wave={wave?.wave_id} faction={faction} seed={seed} />
    </div>
  );
}
