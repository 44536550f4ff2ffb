import { sumBy } from "../../../core/numbers.ts";
import { counted } from "../../../core/words.ts";
import { routeOf } from "../../../overworld/systems/movement.ts";
import { threatsOf } from "../../../overworld/world.ts";
import { Emblem, Icon } from "../../kit/icon.tsx";
import type { Desk } from "../controls/desk.ts";
import { hostilesNear } from "../controls/fights.ts";
import { outlineOf } from "../icons.ts";
import { factionLook, nodeLook } from "../looks.ts";
import { capitalised, describeEscalation, describeGoal, INTENT_WORDS } from "../words.ts";

const NEAREST = 4;

/** Shown while nothing is selected: the goal, the factions, and the nearest work. */
export function WarPanel({ desk: { world, view, commander } }: { desk: Desk }) {
  const threats = threatsOf(world);
  const escalation = describeEscalation(world);
  const average = sumBy(threats, ({ intensity }) => intensity) / Math.max(1, threats.length);
  return (
    <>
      <h2>The war</h2>
      <p class="muted">
        {describeGoal(world.setup)} {counted(threats.length, "threat")}, of intensity {average.toFixed(1)} on
        average.
      </p>
      {escalation && <p class="gold">{escalation}</p>}
      <ul class="stack">
        {world.factions.map(({ id, name, alive, intent, strength }) => {
          const { colour, icon } = factionLook(world.setup, name);
          const held = threats.filter(({ owner }) => owner === id).length;
          return (
            <li key={id} class="row">
              <Emblem colour={alive ? colour : "#66759A"} size={36}>
                <Icon outline={outlineOf(icon)} size={26} />
              </Emblem>
              <div class="grow">
                <b>{name}</b>
                <div class="map-caption">
                  {alive
                    ? `${capitalised(INTENT_WORDS[intent])}, strength ${strength}, ${counted(held, "threat")}`
                    : "Defeated"}
                </div>
              </div>
            </li>
          );
        })}
      </ul>
      <h3 class="heading">
        Nearest threats <kbd>T</kbd>
      </h3>
      <ul class="map-nearest" data-landmark="threats">
        {hostilesNear(world, commander)
          .slice(0, NEAREST)
          .map((node) => {
            const { colour, icon } = nodeLook(world, node);
            return (
              <li key={node.id}>
                <button type="button" class="card row map-line" onClick={() => view.select(node)}>
                  <Icon outline={outlineOf(icon)} size={20} colour={colour} />
                  <span class="grow map-clipped">{node.name}</span>
                  <span class="muted">
                    {counted(routeOf(world, commander, node.position)?.path.length ?? 0, "step")}
                  </span>
                  <span class="badge" style={{ background: colour }}>
                    <span class="unseen">intensity </span>
                    {node.intensity}
                  </span>
                </button>
              </li>
            );
          })}
      </ul>
    </>
  );
}
