import type { BattleEvent } from "../../battle/events.ts";
import type { BattleSetup } from "../../battle/setup.ts";
import type { CampaignContent } from "../../campaign/content.ts";
import type { CampaignEvent, CampaignState } from "../../campaign/rules.ts";
import type { CampaignOptions } from "../../campaign/setup.ts";
import type { Random } from "../../core/random.ts";
import type { World } from "../../overworld/world.ts";

export interface Item {
  readonly id: string;
  readonly name: string;
  /** Null for what cannot be bought, such as a boss. */
  readonly price: number | null;
  /** Only items of one group can take each other's place. */
  readonly group?: string;
}

export interface CampaignStart {
  readonly content: CampaignContent;
  readonly options: Partial<CampaignOptions>;
  /** Changes to the new world, before the first turn. */
  readonly gifts?: readonly ((world: World) => void)[];
  /** The only perks that the bot picks. */
  readonly perks?: readonly string[];
}

export const ARENAS = ["battles", "campaigns"] as const;

export type Arena = (typeof ARENAS)[number];

/** How a game is changed to measure a kind. Nothing leaves the content, so whatever refers to an item still works. */
export interface Variation<Start> {
  /** A game is dealt from none to this many items of the kind. */
  readonly most: number;
  /** A gift is worth the wins that it adds, a handicap those that it costs. */
  readonly dealtAs: "gift" | "handicap";
  /** Whether two of a group would get in each other's way, so that a hand has only one. */
  readonly oneOfAGroup?: boolean;
  fits?(item: Item, start: Start): boolean;
  apply(start: Start, dealt: readonly string[], random: Random, content: CampaignContent): Start;
}

/** One row of the table of kinds. It is measured in battles, in campaigns or in both, and counted in either. */
export interface Kind {
  readonly name: string;
  items(content: CampaignContent): Item[];
  /** What prices are in, and how much of it the worth for the price is shown for. Left out: it has none. */
  readonly currency?: readonly [amount: number, name: string];
  /** For people: what its worth and its uses are. */
  readonly worthIs: string;
  readonly usesAre: string;
  /** Where it is measured in both, which gives its verdict. Left out: battles, which measure more finely. */
  readonly judgedIn?: Arena;
  /** It is dealt and fitted by itself, and reported as the `following` of the items of that kind. */
  readonly followingOf?: string;
  /** It is not dealt: the seed draws its items for campaigns of the unchanged pack, whose win rates measure them. */
  drawnIn?(start: CampaignState): string[];
  readonly inBattles?: Variation<BattleSetup>;
  readonly inCampaigns?: Variation<CampaignStart>;
  /** The ids that an event uses. Counted where a gift was dealt, or a handicap was not. */
  usedInBattle?(event: BattleEvent): readonly string[];
  /** Counted in campaigns of the unchanged pack. */
  usedInCampaign?(event: CampaignEvent, state: CampaignState): readonly string[];
}
