import swords from "virtual:icon/crossed-swords";
import { choicesAfter } from "../../../campaign/army/offers.ts";
import { type Briefing, briefAttack } from "../../../campaign/briefing.ts";
import { describePurge } from "../../../campaign/purge/words.ts";
import type { WorldNode } from "../../../overworld/components.ts";
import { turnsUnseen } from "../../../overworld/fog/sight.ts";
import { mutationsOf } from "../../../overworld/mutations.ts";
import { routeOf } from "../../../overworld/systems/movement.ts";
import { useApp } from "../../app/context.ts";
import { BriefedTerms } from "../../battle/objectives/briefed-terms.tsx";
import { Button } from "../../kit/button.tsx";
import { attack } from "../controls/attack.ts";
import { useMapContext } from "../controls/context.ts";
import { describeAge } from "../fog/words.ts";
import { Odds } from "../forecast/odds.tsx";
import { Mutations } from "./factions.tsx";
import { Growth } from "./growth.tsx";
import { MarchButton } from "./march-button.tsx";
import { NodeHeading } from "./node-heading.tsx";
import { Stakes } from "./stakes.tsx";
import { BossLine } from "./story.tsx";
import { Amounts } from "./treasury.tsx";

function describeFight({ tag, name, garrisoned }: Briefing): string {
  const rank = { common: "Battle", elite: "Elite battle", boss: "Boss battle" }[tag];
  return `${rank}: ${name}${garrisoned ? ", with a garrison" : ""}`;
}

/** A threat, or a place that a faction has captured. */
export function ThreatPanel({ node }: { node: WorldNode }) {
  const context = useMapContext();
  const app = useApp();
  const { state, world, commander } = context;
  const briefing = briefAttack(state, node);
  const isThreat = node.category === "threat";
  const refusal = context.attackRefusal(node);
  const route = routeOf(world, commander, node.position);
  const mustMarch = refusal !== undefined && route !== undefined && route.path.length > 0;
  const age = turnsUnseen(world, node);
  const fight = briefing.kind === "purge" ? "Purge" : "Battle";
  const kind = `${isThreat ? `${fight}:` : "Held by the"} ${briefing.faction}, intensity ${node.intensity}`;
  return (
    <>
      <NodeHeading node={node} kind={age === undefined ? kind : `${kind}, ${describeAge(age)}`} />
      {age !== undefined && (
        <p class="gold">
          It is out of sight, and may have {isThreat ? "grown or " : ""}gained a garrison since.
        </p>
      )}
      {isThreat ? (
        <Stakes threat={node} faction={briefing.faction} />
      ) : (
        <p class="muted">Win here to take it back.</p>
      )}
      <h3 class="heading map-forecast-heading">Forecast</h3>
      <Odds matchup={{ commander: commander.id, node: node.id }} />
      <BriefedTerms battle={state.setup.content.battle} briefing={briefing} />
      <div class="muted">
        <p>
          {briefing.kind === "purge" ? describePurge(state, briefing, commander.id) : describeFight(briefing)}
        </p>
        <p>
          Pays <Amounts of={briefing.rewards} />
          {choicesAfter(state, briefing) > 0 &&
            ` and ${briefing.tag === "boss" ? "a rare relic" : "a reward"}`}
        </p>
      </div>
      <Mutations of={mutationsOf(world, node.owner)} />
      {briefing.tag === "boss" && !refusal && <BossLine faction={briefing.faction} on="challenge" />}
      {isThreat && age === undefined && <Growth threat={node} />}
      <div class="map-choices">
        {refusal && route?.turns === 0 && !context.controller.watching && <p class="gold">{refusal}</p>}
        {mustMarch ? (
          <MarchButton to={node.position} />
        ) : (
          <>
            <Button
              class="danger"
              icon={swords}
              landmark="engage"
              refusal={refusal}
              onPress={() => attack(context, app, node, "player")}
            >
              Engage
            </Button>
            <Button
              landmark="auto-resolve"
              refusal={refusal}
              onPress={() => attack(context, app, node, "bot")}
            >
              Auto-resolve
            </Button>
          </>
        )}
      </div>
    </>
  );
}
