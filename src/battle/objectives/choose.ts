import { type BattleContent, fightingStyleOf } from "../content.ts";
import type { Goal, Objective } from "../files/objectives.ts";

interface Wanted {
  readonly faction: string;
  readonly tag: string;
  readonly defence?: boolean;
  readonly objective?: string;
}

/** An objective as a faction can fight it: none that needs a nest or a leader that the faction lacks. */
function playable(
  content: BattleContent,
  { faction, tag }: Wanted,
  id: string | undefined,
): Objective | undefined {
  const listed = content.settings.objectives.find((objective) => objective.id === id);
  const style = fightingStyleOf(content, faction);
  const objective = listed && (style?.nest === undefined ? { ...listed, nests: 0 } : listed);
  if (objective?.id === "nests" && objective.nests === 0) return undefined;
  if (objective?.id === "leader" && (tag === "boss" ? style?.bossWave : style?.leaderWave) === undefined)
    return undefined;
  return objective;
}

/** A boss with an arena is fought as a `leader`, and a keep is held. Nothing stands for a plain `hold`. */
export function objectiveFor(content: BattleContent, wanted: Wanted): Objective | undefined {
  const inArena = wanted.tag === "boss" && fightingStyleOf(content, wanted.faction)?.arena !== undefined;
  const id = inArena ? "leader" : wanted.defence ? "hold" : wanted.objective;
  const objective = playable(content, wanted, id) ?? playable(content, wanted, "hold");
  if (wanted.tag !== "boss" || objective?.rounds === undefined) return objective;
  return { ...objective, rounds: objective.rounds + content.settings.bossRounds };
}

/** The optional goals that can be set beside an objective. */
export function goalsFor(content: BattleContent, objective: Objective | undefined): Goal[] {
  const { id = "hold", nests = 0 } = objective ?? {};
  return content.settings.goals.filter(({ objectives, deed, count, atMost }) => {
    if (deed === "creep" && nests === 0) return false;
    if (deed === "nest" && (id === "nests" || nests < (atMost ? 1 : count))) return false;
    return objectives?.includes(id) ?? true;
  });
}
