import drop from "virtual:icon/water-drop";
import { BOOSTERS } from "../../../puzzle/actions.ts";
import { Button } from "../../kit/button.tsx";
import { Emblem, Icon } from "../../kit/icon.tsx";
import { BOOSTER_LOOKS } from "../booster-looks.ts";
import type { Boosters } from "../props.ts";
import type { PuzzleInput } from "../use-input.ts";

interface BoosterPanelProps {
  boosters: Boosters;
  input: PuzzleInput;
  /** Whether the tags are prices in mana, which must not pass for a stock. */
  forMana: boolean;
  /** What the rules allow, where they set a limit. */
  allowance: string | undefined;
}

export function BoosterPanel({ boosters, input, forMana, allowance }: BoosterPanelProps) {
  return (
    <section class="puzzle-boosters panel crowned stack" data-landmark="boosters">
      <h2 class="heading">Boosters</h2>
      {BOOSTERS.map((booster, index) => {
        const { name, does, icon, colour } = BOOSTER_LOOKS[booster];
        const { tag, refusal } = boosters.offer(booster);
        return (
          <Button
            key={booster}
            class="puzzle-booster"
            shortcut={String(index + 1)}
            pressed={input.tool.value === booster}
            refusal={input.refusalOf(booster) ?? refusal}
            onPress={() => input.toggleTool(booster)}
          >
            <Emblem colour={colour} size={50} icon={icon} />
            <span class="grow">
              {name} <small>{does}</small>
            </span>
            <span class={forMana ? "badge puzzle-price" : "badge"}>
              {forMana && <Icon outline={drop} size={12} />}
              {tag}
              {forMana && <span class="unseen"> mana</span>}
            </span>
          </Button>
        );
      })}
      <p class="muted">
        {allowance && <b>{allowance} </b>}
        {boosters.note}
      </p>
    </section>
  );
}
