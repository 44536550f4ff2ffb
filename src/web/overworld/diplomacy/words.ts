import { counted } from "../../../core/words.ts";
import type { Faction } from "../../../overworld/components.ts";
import { isAlly, truceTurnsLeft } from "../../../overworld/diplomacy/relations.ts";
import { get } from "../../../overworld/store.ts";
import type { World } from "../../../overworld/world.ts";

export function signed(figure: number): string {
  return figure < 0 ? `−${-figure}` : `${figure > 0 ? "+" : ""}${figure}`;
}

/** Each alliance, truce, feud and ultimatum that a faction is in, and whether it is good for the player. */
export function standingsOf(world: World, { id }: Faction): { words: string; good: boolean }[] {
  const left = (until: number) => counted(until - world.tick, "turn");
  const name = (faction: number) => get(world.factions, faction).name;
  const truce = truceTurnsLeft(world, id);
  const boons = [
    isAlly(world, id) && "Your ally",
    truce > 0 && `Truce: ${counted(truce, "turn")}`,
    ...world.relations.map(({ id: attacker, feud }) => {
      if (feud && attacker === id) return `Set on the ${name(feud.rival)}: ${left(feud.until)}`;
      return feud?.rival === id && `Beset by the ${name(attacker)}: ${left(feud.until)}`;
    }),
  ];
  const { ultimatum } = get(world.relations, id);
  return [
    ...(ultimatum ? [{ words: `Ultimatum: ${left(ultimatum.until)}`, good: false }] : []),
    ...boons.flatMap((words) => (words ? { words, good: true } : [])),
  ];
}
