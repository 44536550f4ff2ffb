import campfire from "virtual:icon/campfire";
import banner from "virtual:icon/knight-banner";
import coins from "virtual:icon/two-coins";
import drop from "virtual:icon/water-drop";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { unitsOf } from "../../../battle/blueprints.ts";
import { campOffers, type Offer } from "../../../battle/camp.ts";
import { waveName } from "../../../battle/files/waves.ts";
import { fullMana } from "../../../battle/setup.ts";
import { isOutlasted } from "../../../battle/siege/score.ts";
import { PALETTE } from "../../../core/palette.ts";
import { SquadPortrait } from "../../figures/portrait.tsx";
import { Button } from "../../kit/button.tsx";
import { Emblem, Icon } from "../../kit/icon.tsx";
import type { BattleInput } from "../orders/battle-input.ts";
import { Wares } from "../siege/wares.tsx";
import { Gauge, Health } from "./health.tsx";

const VERBS = { heal: "Heal", train: "Train", repair: "Mend", restore_mana: "Rest", buy_ware: "Buy" };

interface CampRowProps {
  input: BattleInput;
  name: string;
  picture: ComponentChildren;
  offers: readonly Offer[];
  children: ComponentChildren;
}

function CampRow({ input: { controller }, name, picture, offers, children }: CampRowProps) {
  return (
    <li class="battle-camp-row card row">
      {picture}
      <div class="grow">
        <span class="battle-name one-line">{name}</span>
        {children}
      </div>
      {offers.map(({ purchase, price, gain }) => (
        <Button
          key={purchase.type}
          class="battle-offer"
          refusal={controller.watching ? "This is a replay." : controller.refusal(purchase)}
          onPress={() => controller.act(purchase)}
        >
          <span>
            {VERBS[purchase.type]}
            <span class="unseen"> {name}</span>
            {gain > 0 && purchase.type !== "train" && ` +${gain}`}
          </span>
          {gain > 0 ? (
            <span class="battle-price row">
              <Icon outline={coins} size={14} />
              {price}
              <span class="unseen"> gold</span>
            </span>
          ) : (
            <span class="battle-price">{purchase.type === "train" ? "Top level" : "Full"}</span>
          )}
        </Button>
      ))}
    </li>
  );
}

/** Between the waves of a siege: what the loot can buy. */
export function Camp({ input }: { input: BattleInput }) {
  const state = input.controller.state.value;
  const { army, waves } = state.setup;
  const offers = campOffers(state);
  const next = waves[state.stages.indexOf("unseen")];
  const camp = useRef<HTMLElement>(null);
  // The board is inert meanwhile, and would drop the focus.
  useLayoutEffect(() => {
    if (!input.controller.watching) camp.current?.focus();
  }, []);
  const emblem = (icon: string, colour: string) => (
    <Emblem colour={colour} size={48} icon={icon} iconSize={32} />
  );
  return (
    <section
      ref={camp}
      tabIndex={-1}
      class="battle-camp panel crowned stack"
      aria-label="Camp"
      data-landmark="camp"
    >
      <div class="row">
        {emblem(campfire, "#FF9F3D")}
        <div class="grow">
          <h2 class="dialog-title">Camp</h2>
          {next && <p class="muted">Next: {waveName(next.wave)}</p>}
        </div>
        <b class="battle-purse row gold">
          <Icon outline={coins} size={24} />
          {state.loot.gold} gold
        </b>
      </div>
      {isOutlasted(state) && <p class="good">The siege is won. Every further wave adds to your score.</p>}
      <ul class="stack">
        <Wares input={input} offers={offers} />
        {state.squads.map((squad) => (
          <CampRow
            key={squad.id}
            input={input}
            name={squad.profile.name}
            picture={
              <SquadPortrait role={squad.profile.role} units={unitsOf(state.setup, squad)} size={48} />
            }
            offers={offers.filter(({ purchase }) => "squad" in purchase && purchase.squad === squad.id)}
          >
            <Health fighter={squad} />
          </CampRow>
        ))}
        <CampRow
          input={input}
          name={state.banner.profile.name}
          picture={emblem(banner, PALETTE.cyan)}
          offers={offers.filter(({ purchase }) => purchase.type === "repair")}
        >
          <Health fighter={state.banner} />
        </CampRow>
        <CampRow
          input={input}
          name="Mana"
          picture={emblem(drop, PALETTE.mana)}
          offers={offers.filter(({ purchase }) => purchase.type === "restore_mana")}
        >
          <Gauge value={state.mana} max={fullMana(state.setup)} colour={PALETTE.mana} />
        </CampRow>
      </ul>
      <p class="muted">
        Training gives a level: +{army.levels.health} health and +{army.levels.damage} damage. Unspent gold is
        kept.
      </p>
    </section>
  );
}
