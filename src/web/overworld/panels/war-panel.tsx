import crown from "virtual:icon/crown";
import { samePoint } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { counted } from "../../../core/words.ts";
import type { Commander } from "../../../overworld/components.ts";
import { turnsUnseen } from "../../../overworld/fog/sight.ts";
import { isSeat, type World } from "../../../overworld/world.ts";
import { outlineOf } from "../../figures/icons.ts";
import { Icon } from "../../kit/icon.tsx";
import { Hardships } from "../../records/hardships.tsx";
import { useMapContext } from "../controls/context.ts";
import { ScoutButton } from "../fog/scouting.tsx";
import { describeAge } from "../fog/words.ts";
import { commanderLook, nodeLook } from "../looks.ts";
import { QuestList } from "../quests/quest-list.tsx";
import { describeEscalation, describeGoal } from "../words.ts";
import { Factions } from "./factions.tsx";
import { Trait } from "./story.tsx";

const NEAREST = 4;

function MarcherMark({ world, marcher }: { world: World; marcher: Commander }) {
  const { icon, colour } = commanderLook(world, marcher);
  const words = `${marcher.name} is on the way`;
  return (
    <span class="row" title={words}>
      <Icon outline={outlineOf(icon)} size={18} colour={colour} />
      <span class="unseen">{words}</span>
    </span>
  );
}

/** Shown while nothing is selected: the goal, the factions, and the nearest work. */
export function WarPanel() {
  const { world, view, range } = useMapContext();
  const escalation = describeEscalation(world);
  // Quests take their room from this list.
  const rows = Math.max(2, NEAREST - world.quests.length);
  const { hunch, hostiles } = range;
  const goal = <p class="muted">{describeGoal(world.setup)}</p>;
  // Once it has been read, the goal makes way for what changes.
  const opening = world.tick === 0;
  return (
    <>
      <h2>The war</h2>
      {opening && goal}
      {escalation && (
        <p class="gold map-escalation" data-landmark="escalation">
          {escalation}
        </p>
      )}
      <Factions />
      <QuestList />
      <h3 class="heading">
        Nearest threats <kbd>T</kbd>
      </h3>
      <ul class="map-nearest" data-landmark="threats">
        {hostiles.slice(0, hunch ? rows - 1 : rows).map(({ node, steps }) => {
          const { colour, icon } = nodeLook(world, node);
          const seat = isSeat(world, node.id);
          const age = turnsUnseen(world, node);
          const marcher = world.commanders.find(
            ({ destination }) => destination && samePoint(destination, node.position),
          );
          return (
            <li key={node.id}>
              <button type="button" class="card row map-line" onClick={() => view.select(node)}>
                <Icon
                  outline={seat ? crown : outlineOf(icon)}
                  size={20}
                  colour={seat ? PALETTE.gold : colour}
                />
                <span class={`grow map-clipped ${age === undefined ? "" : "muted"}`}>{node.name}</span>
                {seat && <span class="unseen">a seat</span>}
                {marcher && <MarcherMark world={world} marcher={marcher} />}
                <span class="muted">{steps > 0 ? counted(steps, "step") : "here"}</span>
                <span
                  class={`badge ${age === undefined ? "" : "map-remembered"}`}
                  style={{ background: colour }}
                  title={age === undefined ? undefined : describeAge(age)}
                >
                  <span class="unseen">intensity </span>
                  {node.intensity}
                  {age !== undefined && <span class="unseen">, {describeAge(age)}</span>}
                </span>
              </button>
            </li>
          );
        })}
        {hunch && (
          <li>
            <ScoutButton {...hunch} />
          </li>
        )}
      </ul>
      {!opening && goal}
      <Trait />
      <Hardships setup={world.setup} />
    </>
  );
}
