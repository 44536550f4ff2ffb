import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { spellOf, unitOf } from "../../../army/squad.ts";
import { SquadPicture } from "../../army/squad-picture.tsx";
import { CommanderPortrait } from "../../figures/portrait.tsx";
import { Button } from "../../kit/button.tsx";
import { useMapContext } from "../../overworld/controls/context.ts";
import { commanderLook } from "../../overworld/looks.ts";
import { givesUp, squadTaking, toWhom, type Way } from "./ways.ts";

interface RecipientProps {
  ways: readonly Way[];
  way: Way;
  onChange: (way: Way) => void;
  children?: ComponentChildren;
}

/** Who gets a unit or a spell, and what they give up for it if they have no room. */
export function Recipient({ ways, way, onChange, children }: RecipientProps) {
  const { world } = useMapContext();
  const { army } = world.setup;
  const panel = useRef<HTMLDivElement>(null);
  const same = (first: Way, second: Way) =>
    first.commander === second.commander && first.squad === second.squad;
  const holders = ways.filter((own, index) => ways.findIndex((other) => same(own, other)) === index);
  const trades = ways.filter((own) => same(own, way) && givesUp(own));
  const nameOfLoss = (trade: Way) => {
    const unit = squadTaking(world, trade)?.units[trade.slot ?? 0];
    return unit ? unitOf(army, unit).name : spellOf(army, trade.forget ?? "").name;
  };
  useLayoutEffect(() => panel.current?.scrollIntoView({ block: "nearest" }), [way.choice, trades.length]);
  return (
    <div ref={panel} class="well stack spoils-recipient">
      <h3 class="heading">{way.squad === undefined ? "Who learns it" : "Which squad it joins"}</h3>
      <div class={way.squad === undefined ? "row wrap" : "stack"}>
        {world.commanders.map((commander) => (
          <div key={commander.id} class="row spoils-holders">
            {holders
              .filter((holder) => holder.commander === commander.id)
              .map((holder, index) => {
                const squad = squadTaking(world, holder);
                const portrait = <CommanderPortrait look={commanderLook(world, commander)} size={36} />;
                return (
                  <>
                    {squad && index === 0 && portrait}
                    <Button
                      label={squad ? `${commander.name}'s ${squad.name}` : commander.name}
                      pressed={same(holder, way)}
                      onPress={() => onChange(toWhom(holder))}
                    >
                      {squad ? <SquadPicture army={army} squad={squad} size={36} /> : portrait}
                      <span class="spoils-holder">
                        <span class="one-line">{(squad ?? commander).name}</span>
                        {givesUp(holder) && <span class="army-caption">full</span>}
                      </span>
                    </Button>
                  </>
                );
              })}
          </div>
        ))}
      </div>
      {trades.length > 0 && (
        <div class="row wrap spoils-trades">
          <b>In place of</b>
          {trades.map((trade, index) => (
            <Button
              key={index}
              class="small"
              pressed={trade.slot === way.slot && trade.forget === way.forget}
              onPress={() => onChange(trade)}
            >
              {nameOfLoss(trade)}
            </Button>
          ))}
        </div>
      )}
      {children}
    </div>
  );
}
