import "./quests.css";
import { describeReward } from "../../../campaign/army/queries.ts";
import { type Point, samePoint } from "../../../core/grid.ts";
import { counted } from "../../../core/words.ts";
import { describeQuestReward, describeTask, questTurnsLeft } from "../../../overworld/quests/queries.ts";
import type { Quest } from "../../../overworld/quests/state.ts";
import { useMapContext } from "../controls/context.ts";

export function Deadline({ quest }: { quest: Quest }) {
  const turns = questTurnsLeft(useMapContext().world, quest);
  return <b class={turns > 1 ? "gold" : "bad"}>{turns > 1 ? counted(turns, "turn") : "Last turn"}</b>;
}

/** The quests that the map marks on a tile, told in full. */
export function QuestNotes({ at }: { at: Point }) {
  const { world } = useMapContext();
  return (
    <>
      {world.quests
        .filter((quest) => samePoint(quest.at, at))
        .map((quest) => (
          <div key={quest.template} class="well quest-note map-gist">
            <div class="row between">
              <b class="quest-name">{quest.name}</b>
              <Deadline quest={quest} />
            </div>
            <p class="quest-story muted">{quest.text}</p>
            <p>
              {describeTask(world, quest)}. Reward: <b class="good">{describeQuestReward(world, quest)}.</b>
            </p>
            {quest.reward && quest.reward.kind !== "purse" && (
              <p class="quest-story map-caption">{describeReward(world, quest.reward)}</p>
            )}
          </div>
        ))}
    </>
  );
}
