import "./quests.css";
import ruins from "virtual:icon/ancient-ruins";
import { useMemo } from "preact/hooks";
import { stepsFrom } from "../../../bots/campaign/marching.ts";
import { bestBy } from "../../../core/order.ts";
import { PALETTE } from "../../../core/palette.ts";
import { counted } from "../../../core/words.ts";
import { describeQuestReward, describeTask, templateOf } from "../../../overworld/quests/queries.ts";
import { outlineOf } from "../../figures/icons.ts";
import { Icon } from "../../kit/icon.tsx";
import { useMapContext } from "../controls/context.ts";
import { RUIN_COLOUR } from "../scenes/ruin-token.ts";
import { Deadline } from "./quest-note.tsx";

/** The open quests, and the nearest ruin. */
export function QuestList() {
  const { world, view, commander } = useMapContext();
  const ruin = useMemo(() => {
    if (world.ruins.length === 0) return undefined;
    const stepsTo = stepsFrom(world, commander);
    const all = world.ruins.map(({ at }) => ({ at, steps: stepsTo(at) }));
    return bestBy(all, ({ steps }) => -steps);
  }, [world, commander]);
  if (world.quests.length === 0 && !ruin) return null;
  return (
    <>
      <h3 class="heading">
        Quests and ruins <kbd>Q</kbd>
      </h3>
      <ul class="quest-list">
        {world.quests.map((quest) => (
          <li key={`${quest.template} ${quest.at}`}>
            <button
              type="button"
              class="card row map-line"
              data-landmark="quest"
              title={`${describeTask(world, quest)}. ${describeQuestReward(world, quest)}.`}
              onClick={() => view.selectTile(world, quest.at)}
            >
              <Icon
                outline={outlineOf(templateOf(world, quest).icon, "scroll-unfurled")}
                colour={PALETTE.gold}
              />
              <span class="grow">
                <span class="map-clipped">{describeTask(world, quest)}</span>
                <span class="map-caption map-clipped">
                  <Deadline quest={quest} /> · {describeQuestReward(world, quest)}
                </span>
              </span>
            </button>
          </li>
        ))}
        {ruin && (
          <li>
            <button
              type="button"
              class="card row map-line"
              data-landmark="ruin"
              onClick={() => view.selectTile(world, ruin.at)}
            >
              <Icon outline={ruins} colour={RUIN_COLOUR} />
              <span class="grow">{world.ruins.length > 1 ? "The nearest ruin" : "A ruin"}</span>
              <span class="muted">{ruin.steps > 0 ? counted(ruin.steps, "step") : "here"}</span>
            </button>
          </li>
        )}
      </ul>
    </>
  );
}
