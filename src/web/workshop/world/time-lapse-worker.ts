import { expose } from "comlink";
import { playOut } from "../../../bots/bot.ts";
import { CAMPAIGN_BOTS, type CampaignBotName } from "../../../bots/by-name.ts";
import { type CampaignState, campaignRules } from "../../../campaign/rules.ts";
import { type CampaignOptions, campaignSetup } from "../../../campaign/setup.ts";
import type { Pack } from "../../../content/pack.ts";
import { createRandom } from "../../../core/random.ts";

const MOST_TURNS = 100;
/** Turns come far faster than they need be shown. */
const BATCH_MS = 120;

export interface BotCampaign {
  readonly options: CampaignOptions;
  readonly seed: number;
  readonly bot: CampaignBotName;
}

/** A turn is over once the raids that it brought have been fought. */
const settledTurns = ({ world, encounter }: CampaignState) => world.tick - (encounter ? 1 : 0);

/** The world as each turn begins and as the campaign ends, without the parts that cannot be posted. */
function* worldsOf(pack: Pack, { options, seed, bot }: BotCampaign) {
  const state = campaignRules.start(campaignSetup(pack, options), seed);
  const random = createRandom(seed, "bot");
  for (let maxTurns = 1; ; maxTurns++) {
    const { setup: _setup, random: _random, ...world } = state.world;
    yield structuredClone(world);
    if (world.outcome || maxTurns > MOST_TURNS) return;
    playOut({ ...campaignRules, turns: settledTurns }, state, CAMPAIGN_BOTS[bot], random, { maxTurns });
  }
}

export class TimeLapseWorker {
  #worlds: ReturnType<typeof worldsOf> | undefined;

  begin(pack: Pack, campaign: BotCampaign): void {
    this.#worlds = worldsOf(pack, campaign);
  }

  /** None once the campaign is over. */
  nextWorlds() {
    const worlds = [];
    const until = performance.now() + BATCH_MS;
    for (let next = this.#worlds?.next(); next?.done === false; next = this.#worlds?.next()) {
      worlds.push(next.value);
      if (performance.now() > until) break;
    }
    return worlds;
  }
}

expose(new TimeLapseWorker());
