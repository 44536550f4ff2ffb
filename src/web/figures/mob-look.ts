import type { Role } from "../../army/units.ts";
import type { BattleContent } from "../../battle/content.ts";
import { type Mob, roleOf } from "../../battle/files/mobs.ts";
import { isBoss } from "../../battle/waves/line-up.ts";
import type { Head } from "./head.ts";
import { HEADS, PLAIN_HEAD } from "./heads.ts";
import { BOW, DAGGER, SKULL_STAFF, WEAPONS, type Weapon } from "./weapons.ts";

export interface MobLook {
  /** Differs whenever the drawing does. */
  readonly key: string;
  readonly head: Head;
  readonly weapon: Weapon;
  readonly skin: string;
  readonly cloak: string;
  readonly role: Role;
  readonly tier: number;
  readonly boss: boolean;
  /** The pack's own picture, which replaces all the rest. */
  readonly picture: HTMLImageElement | undefined;
}

const PLAIN_LOOKS = {
  melee: { weapon: DAGGER, cloak: "#7A4630" },
  ranged: { weapon: BOW, cloak: "#5E6B34" },
  magic: { weapon: SKULL_STAFF, cloak: "#7A3FB0" },
};

export function mobLook(content: BattleContent, mob: Mob, picture?: HTMLImageElement): MobLook {
  const { figure, tier } = mob;
  const [role, boss] = [roleOf(mob), isBoss(content, mob)];
  return {
    key: JSON.stringify([figure, role, tier, boss, picture?.src]),
    head: HEADS.get(figure?.head ?? "") ?? PLAIN_HEAD,
    weapon: WEAPONS.get(figure?.weapon ?? "") ?? PLAIN_LOOKS[role].weapon,
    skin: figure?.skin ?? (tier > 1 ? "#EE6A3E" : "#F58A50"),
    cloak: figure?.cloak ?? PLAIN_LOOKS[role].cloak,
    role,
    tier,
    boss,
    picture,
  };
}
