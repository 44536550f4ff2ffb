import { useMemo } from "preact/hooks";
import type { Resources } from "../../../army/resources.ts";
import { isUndoable } from "../../../campaign/actions.ts";
import { counted, percent } from "../../../core/words.ts";
import type { Faction } from "../../../overworld/components.ts";
import { type DiplomacyOrder, shiftsAfter } from "../../../overworld/diplomacy/outlook.ts";
import { describeTruce, termsOf } from "../../../overworld/diplomacy/queries.ts";
import { hasTruce, isAlly } from "../../../overworld/diplomacy/relations.ts";
import type { Ultimatum } from "../../../overworld/diplomacy/state.ts";
import { refuseToTreat } from "../../../overworld/orders/deals.ts";
import { useApp } from "../../app/context.ts";
import { Button } from "../../kit/button.tsx";
import { useMapContext } from "../controls/context.ts";
import { ComingRaid } from "../panels/coming-raids.tsx";
import { Amounts } from "../panels/treasury.tsx";
import { Consequences } from "../scenes/consequences.tsx";
import { sequelOf } from "./sequel.ts";
import { signed } from "./words.ts";

interface DealProps {
  order: DiplomacyOrder;
  name: string;
  effect: string;
  /** What its button says where there is nothing to pay. */
  verb?: string;
  price?: Resources;
  onPress: (order: DiplomacyOrder) => void;
}

function Deal({ order, name, effect, verb = "Pay", price, onPress }: DealProps) {
  const context = useMapContext();
  const refusal = context.refusal(order);
  const { after, raid, consequences } = useMemo(() => sequelOf(context.state, order), [context.state, name]);
  const shifts = shiftsAfter(context.world, order).map(({ faction, change }) => ({
    words: `${faction.name} ${signed(change)}`,
    good: change > 0,
  }));
  return (
    <li class="card row parley-deal">
      <div class="grow map-meter">
        <b>{name}</b>
        <p class="muted">{effect}</p>
        <Consequences of={[...shifts, ...consequences]} />
        {raid && <ComingRaid state={after} raid={raid} />}
        {raid?.boss && after.world.sight && (
          <p class="map-caption">It comes stronger if their seat has grown out of your sight.</p>
        )}
        {refusal && <p class="map-caption scene-lock">{refusal}</p>}
      </div>
      <Button class={price ? "small" : "small danger"} refusal={refusal} onPress={() => onPress(order)}>
        {verb}
        <span class="unseen">: {name}</span>
        {price && <Amounts of={price} />}
        {!isUndoable(order) && <small class="gold"> no undo</small>}
      </Button>
    </li>
  );
}

interface DealsProps {
  faction: Faction;
  onOrder: DealProps["onPress"];
}

export function Demand({ faction, ultimatum, onOrder }: DealsProps & { ultimatum: Ultimatum }) {
  const { world } = useMapContext();
  const { until, price } = ultimatum;
  const turns = until - world.tick;
  const answer = (pay: boolean) => ({ type: "answer_ultimatum", faction: faction.id, pay }) as const;
  return (
    <>
      <b class="bad">
        Answer {turns > 1 ? `within ${counted(turns, "turn")}` : "this turn"}: silence is a refusal.
      </b>
      <ul class="map-options">
        <Deal
          order={answer(true)}
          name="Tribute"
          effect={describeTruce(world)}
          price={price}
          onPress={onOrder}
        />
        <Deal
          order={answer(false)}
          name="Defiance"
          effect="Their raid sets out at once."
          verb="Refuse"
          onPress={onOrder}
        />
      </ul>
    </>
  );
}

export function Deals({ faction, onOrder }: DealsProps) {
  const { world } = useMapContext();
  const app = useApp();
  const unwilling = refuseToTreat(world, faction);
  const [truce, ally] = [hasTruce(world, faction.id), isAlly(world, faction.id)];
  const terms = (unwilling ? [] : termsOf(world, faction)).filter(
    ({ order: { deal } }) => deal === "feud" || !(ally || (truce && deal === "truce")),
  );
  const { dearer } = world.setup.diplomacy;
  const confirmBreak = (order: DiplomacyOrder) => {
    const costs = shiftsAfter(world, order).map((shift) => `${shift.faction.name} ${signed(shift.change)}`);
    app.confirm({
      question: "Break the truce?",
      children: `Every faction will hear of it${costs.length > 0 ? `: ${costs.join(", ")}` : ""}.`,
      yes: "Break it",
      no: "Keep it",
      onYes: () => onOrder(order),
    });
  };
  return (
    <>
      {unwilling && <p class="gold">{unwilling.message}</p>}
      {(truce || terms.length > 0) && (
        <ul class="map-options">
          {terms.map((own) => (
            <Deal key={own.name} {...own} onPress={onOrder} />
          ))}
          {truce && (
            <Deal
              order={{ type: "break_truce", faction: faction.id }}
              name="Break the truce"
              effect="You can attack them again at once, and they you."
              verb="Break"
              onPress={confirmBreak}
            />
          )}
        </ul>
      )}
      {terms.length > 0 && (
        <p class="map-caption">
          Their prices fall as their disposition rises
          {dearer > 0 && `, and each deal with them adds ${percent(dearer)} of the base price`}.
        </p>
      )}
    </>
  );
}
