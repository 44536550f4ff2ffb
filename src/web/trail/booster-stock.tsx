import { PALETTE } from "../../core/palette.ts";
import { nextReward, STARS_A_BOOSTER, stockOf, type Trail } from "../../history/progress.ts";
import { BOOSTERS } from "../../puzzle/actions.ts";
import { Emblem } from "../kit/icon.tsx";
import { Pips } from "../kit/meters.tsx";
import { BOOSTER_LOOKS } from "../puzzle/booster-looks.ts";
import { nextRewardText } from "./reward-words.ts";

/** The boosters in hand, and how far off the next is. */
export function BoosterStock({ trail }: { trail: Trail }) {
  return (
    <section class="trail-boosters panel crowned stack">
      <h2 class="heading">Boosters</h2>
      <ul class="row between">
        {BOOSTERS.map((booster) => {
          const { name, icon, colour } = BOOSTER_LOOKS[booster];
          return (
            <li key={booster}>
              <Emblem colour={colour} size={50} icon={icon} />
              <span class="muted">{name}</span>
              <span class="badge">×{stockOf(trail, booster)}</span>
            </li>
          );
        })}
      </ul>
      <Pips
        value={STARS_A_BOOSTER - nextReward(trail).starsToGo}
        max={STARS_A_BOOSTER}
        colour={PALETTE.gold}
      />
      <p class="muted">{nextRewardText(trail)}</p>
    </section>
  );
}
