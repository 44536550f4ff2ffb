import "./siege.css";
import drill from "virtual:icon/muscle-up";
import coins from "virtual:icon/two-coins";
import { unitOf } from "../../../army/squad.ts";
import type { Offer } from "../../../battle/camp.ts";
import type { Upgrade } from "../../../battle/fighter.ts";
import type { BattleState } from "../../../battle/state.ts";
import { PALETTE } from "../../../core/palette.ts";
import { NamedIcon } from "../../figures/named-icon.tsx";
import { UnitPortrait } from "../../figures/portrait.tsx";
import { Button } from "../../kit/button.tsx";
import { Icon } from "../../kit/icon.tsx";
import type { BattleInput } from "../orders/battle-input.ts";

function lookOf({ setup: { army } }: BattleState, { kind, id }: Upgrade) {
  const gains = ({ health, damage }: { health: number; damage: number }) =>
    `+${health} health, +${damage} damage.`;
  if (kind === "unit") {
    const unit = unitOf(army, id);
    const line = `${gains(unit)} ${unit.following?.description ?? unit.description ?? ""}`;
    return { name: unit.name, line, picture: <UnitPortrait unit={unit} size={32} /> };
  }
  const perk = kind === "perk" ? army.perks?.find((other) => other.id === id) : undefined;
  return perk
    ? {
        name: perk.name,
        line: perk.description,
        picture: <NamedIcon name={perk.icon} size={32} colour={PALETTE.gold} />,
      }
    : {
        name: "Drill",
        line: gains(army.levels),
        picture: <Icon outline={drill} size={32} colour={PALETTE.gold} />,
      };
}

/** What this camp alone has for sale. */
export function Wares({ input: { controller }, offers }: { input: BattleInput; offers: readonly Offer[] }) {
  const state = controller.state.value;
  const cards = offers.flatMap(({ purchase, price }) => {
    const ware = purchase.type === "buy_ware" && state.wares[purchase.ware];
    if (!ware) return [];
    const { name, line, picture } = lookOf(state, ware.upgrade);
    return (
      <Button
        key={purchase.ware}
        class="siege-ware"
        refusal={controller.watching ? "This is a replay." : controller.refusal(purchase)}
        onPress={() => controller.act(purchase)}
      >
        {picture}
        <b>
          <span class="unseen">Buy </span>
          {name} <span class="muted">for {state.squads[ware.squad - 1]?.profile.name}</span>
        </b>
        <span class="siege-line muted">{line}</span>
        <span class="battle-price row gold">
          {ware.sold ? (
            "Bought"
          ) : (
            <>
              <Icon outline={coins} size={14} />
              {price}
              <span class="unseen"> gold</span>
            </>
          )}
        </span>
      </Button>
    );
  });
  return cards.length > 0 ? <li class="siege-wares">{cards}</li> : null;
}
