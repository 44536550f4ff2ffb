import swords from "virtual:icon/crossed-swords";
import { useMemo } from "preact/hooks";
import { OBJECTIVE_IDS } from "../../../battle/files/objectives.ts";
import { objectiveFor } from "../../../battle/objectives/choose.ts";
import { siegeFactions } from "../../../battle/siege/waves.ts";
import { skirmishSchema } from "../../../battle/skirmish.ts";
import { type CheckedDraft, playablePack } from "../../../content/check-draft.ts";
import type { BattleJob } from "../../../lab/job.ts";
import { formatMedian } from "../../../lab/report/format.ts";
import { Select } from "../controls.tsx";
import type { Draft } from "../draft/draft.ts";
import { samplingOf } from "../measure/sampling.tsx";
import { Trial } from "../measure/trial.tsx";
import { useFigures } from "../measure/use-figures.ts";

const INTENSITIES = [1, 2, 3, 4, 5];

/** How a fight on the map called `id` goes, for squads whose level is its intensity. */
export function MapTrial({ draft, id }: { draft: Draft; id: string }) {
  const checked = draft.checked.value;
  const { army, battle } = checked.pack;
  const { runs, seed } = samplingOf(draft);
  const factions = siegeFactions(battle).map(({ faction }) => faction);
  const owner = battle.settings.factions.find(({ arena }) => arena === id)?.id;
  const faction = draft.selected("mapFaction", factions) ?? owner ?? battle.settings.defaultFaction;
  const objectives = OBJECTIVE_IDS.filter(
    (objective) => (objectiveFor(battle, { faction, tag: "common", objective })?.id ?? "hold") === objective,
  );
  const fights = [...objectives, "boss" as const];
  const listed = battle.maps
    .find((map) => map.id === id)
    ?.objectives.find((objective) => objectives.includes(objective));
  const fight = draft.selected("mapFight", fights) ?? (owner ? "boss" : listed) ?? "hold";
  const intensity = draft.selected("mapIntensity", INTENSITIES) ?? 3;

  function gameIn(latest: CheckedDraft) {
    if (!playablePack(latest)?.battle.maps.some((map) => map.id === id))
      return "Mend the pack's errors to fight on this map.";
    const kind = fight === "boss" ? { tag: fight } : { objective: fight };
    return {
      kind: "battle",
      skirmish: skirmishSchema.parse({ map: id, faction, intensity, level: intensity, ...kind }),
    } as const;
  }

  const jobs = useMemo((): BattleJob[] => {
    const game = gameIn(checked);
    return typeof game === "string" ? [] : [{ ...game, content: { army, battle }, bot: "greedy", seed }];
  }, [checked, id, faction, fight, intensity, seed]);
  const [[figures], task] = useFigures(jobs, runs);
  const facts = { "Rounds in a win": formatMedian(figures, "medianWinTurns") };
  const play = { label: "Fight on this map", icon: swords };

  return (
    <Trial draft={draft} job={jobs[0]} {...{ gameIn, figures, task, facts, play }}>
      <div class="row wrap between">
        <Select label="Against" choices={factions} value={faction} onChoose={draft.chooser("mapFaction")} />
        <Select label="Objective" choices={fights} value={fight} onChoose={draft.chooser("mapFight")} />
        <Select
          label="Intensity"
          choices={INTENSITIES}
          value={intensity}
          onChoose={draft.chooser("mapIntensity")}
        />
      </div>
    </Trial>
  );
}
