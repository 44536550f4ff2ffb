import { createBoard } from "../../battle/board.ts";
import { attack } from "../../battle/combat/attack.ts";
import { setOffBlasts } from "../../battle/combat/lingering.ts";
import { createFighter } from "../../battle/fighter.ts";
import type { Profile } from "../../battle/profile.ts";
import { emptyField } from "../../battle/start.ts";
import type { BattleState } from "../../battle/state.ts";
import { react } from "../../battle/traits/reactions.ts";
import { createRandom } from "../../core/random.ts";
import { required } from "../../core/required.ts";
import { parseMap } from "../../maps/notation.ts";

const DUMMY_HEALTH = 1_000_000;
const RING = createBoard({
  ...parseMap("B......"),
  generator: "tactical_biome",
  biome: "grassland",
  banner: [0, 0],
  spawns: [],
});

/** On a field of its own, so that the answer does not depend on the position in which it was first asked. */
function measure({ setup, roster }: BattleState, profile: Profile): number {
  const dummy = createFighter(0, { ...roster.banner, maxHealth: DUMMY_HEALTH }, RING.banner);
  const mob = createFighter(1, profile, required(RING.banner.exits[0], "tile beside the dummy"));
  const ring = { ...emptyField(setup, RING, createRandom(0)), banner: dummy, squads: [], mobs: [mob] };
  react(ring, "round_start", mob);
  react(ring, "aimed", mob, { other: dummy });
  attack(ring, mob, dummy.tile);
  setOffBlasts(ring);
  return DUMMY_HEALTH - dummy.health;
}

const MENACES = new WeakMap<Profile, number>();

/** The health that a mob takes in a round from a dummy beside it, by its attack and all that it sets off. */
export function menaceOf(state: BattleState, profile: Profile): number {
  const known = MENACES.get(profile);
  if (known !== undefined) return known;
  const menace = measure(state, profile);
  MENACES.set(profile, menace);
  return menace;
}
