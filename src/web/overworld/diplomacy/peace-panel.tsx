import hands from "virtual:icon/shaking-hands";
import type { Faction, WorldNode } from "../../../overworld/components.ts";
import { isAlly } from "../../../overworld/diplomacy/relations.ts";
import { turnsUnseen } from "../../../overworld/fog/sight.ts";
import { Button } from "../../kit/button.tsx";
import { useMapContext } from "../controls/context.ts";
import { describeAge } from "../fog/words.ts";
import { Growth } from "../panels/growth.tsx";
import { MarchButton } from "../panels/march-button.tsx";
import { NodeHeading } from "../panels/node-heading.tsx";
import { Standings } from "./standing.tsx";

/** A node of a faction that the player is at peace with. */
export function PeacePanel({ node, faction }: { node: WorldNode; faction: Faction }) {
  const { world, view } = useMapContext();
  const [ally, age, isThreat] = [
    isAlly(world, faction.id),
    turnsUnseen(world, node),
    node.category === "threat",
  ];
  const kind = `${isThreat ? "" : "Held by the "}${faction.name}, intensity ${node.intensity}`;
  return (
    <>
      <NodeHeading node={node} kind={age === undefined ? kind : `${kind}, ${describeAge(age)}`} />
      <div class="map-gist">
        <Standings faction={faction} />
      </div>
      <p>
        {ally
          ? "Allies spread no blight, bring no doom, and need not be destroyed."
          : "You cannot attack it while the truce holds. Its blight keeps out of your places' zones."}
      </p>
      {isThreat && !ally && age === undefined && <Growth threat={node} />}
      <div class="map-choices">
        <Button icon={hands} onPress={() => view.parleyWith(faction.id)}>
          Parley
        </Button>
        {!ally && <MarchButton to={node.position} />}
      </div>
    </>
  );
}
