import type { Problem } from "../../core/problem.ts";
import { BATTLE_FILES, type BattleContent, mobOf, waveOf } from "../content.ts";
import type { Goal, Objective } from "../files/objectives.ts";

type Fault = [field: string, message: string] | undefined;

function faultOfObjective({ id, nests, rounds, exitRound }: Objective): Fault {
  if (id === "nests" && nests === 0) return ["id", "With no `nests` to destroy, this is fought as a `hold`."];
  if (id === "escape" && rounds !== undefined && exitRound > rounds)
    return ["exitRound", `The way out opens in round ${exitRound}, after the last (${rounds}).`];
  return undefined;
}

function faultOfGoal({ count, atMost, reward, experience }: Goal): Fault {
  if (count === 0 && !atMost)
    return ["count", "Every win reaches this goal. Raise `count`, or set `atMost`."];
  if (experience === 0 && Object.values(reward).every((amount) => amount === 0))
    return ["id", "This goal pays nothing. Give it a `reward` or `experience`."];
  return undefined;
}

function faultOfFaction(content: BattleContent, style: BattleContent["settings"]["factions"][number]): Fault {
  if (style.nest !== undefined && !mobOf(content, style.nest).spread)
    return ["nest", `"${style.nest}" has no \`spread\`, so its creep never grows.`];
  const isEmpty = (id: string) => {
    const { specific_mobs, min_mobs } = waveOf(content, id);
    return specific_mobs.length + min_mobs === 0;
  };
  const led = { leaderWave: style.leaderWave, bossWave: style.arena && style.bossWave };
  for (const [field, id] of Object.entries(led))
    if (id && isEmpty(id))
      return [field, `"${id}" can be empty, and a battle with no leader is won at once.`];
  return undefined;
}

/** The objectives, goals and factions of `battle.json` that are legal and cannot work. */
export function reviewObjectives(content: BattleContent): Problem[] {
  const { objectives, goals, factions } = content.settings;
  const faults = {
    objectives: objectives.map(faultOfObjective),
    goals: goals.map(faultOfGoal),
    factions: factions.map((style) => faultOfFaction(content, style)),
  };
  return Object.entries(faults).flatMap(([list, found]) =>
    found.flatMap((fault, index): Problem[] =>
      fault
        ? [
            {
              severity: "warning",
              file: BATTLE_FILES.settings,
              path: [list, index, fault[0]],
              message: fault[1],
            },
          ]
        : [],
    ),
  );
}
