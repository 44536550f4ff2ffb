import { ROLES } from "../../army/units.ts";
import type { PurgeRules } from "../../campaign/purge/purge-file.ts";
import { counted } from "../../core/words.ts";
import { CURE_REACH } from "../../puzzle/move/strike.ts";
import { STAR_MULTIPLES, THREE_STAR_SHARE } from "../../puzzle/queries.ts";
import type { Content } from "../app/context.ts";
import { placed } from "../art/pen.ts";
import { drawSpreader } from "../art/spreader.ts";
import { SquadPortrait } from "../figures/portrait.tsx";
import { Picture } from "../kit/picture.tsx";
import { gemOf } from "../puzzle/art/gems.ts";
import { powerText } from "../puzzle/words.ts";
import { Entries, Topic } from "./entries.tsx";

function Purges({ rules }: { rules: PurgeRules }) {
  const { awake, powers, spreadWound, washPerMove, boosters, boostersAfter, chargePerLevel } = rules;
  const entries = ROLES.flatMap((role) => {
    const power = powers[role];
    if (!power) return [];
    const line = `${powerText(power)}. A ${role} squad charges it with ${counted(power.charge, gemOf(power.color).name)}.`;
    return { name: power.name, picture: <SquadPortrait role={role} size={56} />, lines: [line] };
  });
  const sentences = [
    "In a campaign, some threats are purged in a puzzle.",
    awake && "Its spreaders start awake.",
    spreadWound > 0 &&
      `Each cell that they take costs every squad ${spreadWound} health, but never the last.`,
    washPerMove > 0 &&
      `A win washes ${counted(washPerMove, "more tile")} of the faction's blight for each move left.`,
    boosters === undefined ? "Boosters cost mana." : `Boosters cost mana, and a purge allows ${boosters}.`,
    boostersAfter > 0 && `They are ready after ${counted(boostersAfter, "move")}.`,
  ];
  return (
    <Topic title="Purges">
      <p>{sentences.filter(Boolean).join(" ")}</p>
      {entries.length > 0 && (
        <p>
          The gems that a move clears charge the squad of their colour, unless it is down to 1 health. A
          charged power costs no move, and holds nothing back.{" "}
          {chargePerLevel > 0 && "Veterans start partly charged."}
        </p>
      )}
      <Entries entries={entries} />
    </Topic>
  );
}

export function PuzzlePage({ content }: { content: Content }) {
  return (
    <>
      <Topic title="A move">
        <p>
          Swap two neighbours to line up three or more of a kind. Four in a line leave an arrow that clears
          its row or column when you tap it; five, or two lines that cross, leave one that clears both.
          Cascades score more.
        </p>
        <p>
          A match beside an obstacle chips it. Coins and other collectibles are collected at the foot of their
          column. Boosters cost no move.
        </p>
      </Topic>
      <Topic title="Spreaders">
        <p>
          A match beside a spreader destroys it. Each sleeps for the moves shown on it, then spreads into the
          hatched cells after every move. <b>If a move destroys any one of them, none spreads that move.</b> A
          booster's kill holds nothing back. A faintly hatched cell is at risk only if the move frees it. A
          cure tile, when hit, destroys all within {CURE_REACH} steps, and an immune cell can never be taken.
        </p>
        <Entries
          entries={content.pack.spreaders.kinds.map((kind) => ({
            name: kind.name ?? kind.id,
            picture: (
              <Picture
                size={56}
                of={kind.color}
                draw={(pen) => placed(pen, [0, 0], 0.7, () => drawSpreader(pen, "awake", kind.color))}
              />
            ),
            lines: [kind.description],
          }))}
        />
      </Topic>
      <Purges rules={content.pack.campaign.purge} />
      <Topic title="Stars">
        <p>
          A win is one star. {STAR_MULTIPLES.two} times the target score is two; {STAR_MULTIPLES.three} times
          the target, or {100 * THREE_STAR_SHARE}% of the moves left, is three. On the trail, stars earn
          boosters.
        </p>
      </Topic>
    </>
  );
}
