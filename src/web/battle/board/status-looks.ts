import biceps from "virtual:icon/biceps";
import axe from "virtual:icon/broken-axe";
import cracked from "virtual:icon/broken-shield";
import shield from "virtual:icon/checked-shield";
import bottle from "virtual:icon/poison-bottle";
import roots from "virtual:icon/tree-roots";
import type { StatusName } from "../../../army/traits.ts";
import { PALETTE } from "../../../core/palette.ts";

export const STATUS_LOOKS: Record<StatusName, { readonly icon: string; readonly colour: string }> = {
  warded: { icon: shield, colour: "#9FF3FF" },
  exposed: { icon: cracked, colour: "#FF9F8A" },
  weakened: { icon: axe, colour: "#D9BCFF" },
  emboldened: { icon: biceps, colour: PALETTE.player },
  rooted: { icon: roots, colour: "#E0B47A" },
  poisoned: { icon: bottle, colour: "#B6F05A" },
};
