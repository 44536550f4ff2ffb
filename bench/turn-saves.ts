import { greedyCampaignBot } from "../src/bots/campaign/greedy-bot.ts";
import { campaignOptionsSchema } from "../src/campaign/setup.ts";
import type { Pack } from "../src/content/pack.ts";
import { createRandom } from "../src/core/random.ts";
import { Game, newSave } from "../src/history/game.ts";
import { campaignMode } from "../src/history/mode.ts";
import { SAVE_FORMAT } from "../src/history/save.ts";
import { formatStored } from "../src/history/stored-format.ts";

/** The greedy bot's standard campaign, as a save file from just before each End Turn. */
export function savesBeforeEndTurn(pack: Pack): string[] {
  const options = campaignOptionsSchema.parse({ size: "standard" });
  const mode = campaignMode(pack, { kind: "campaign", options });
  const game = new Game(mode, newSave(mode, 1));
  const [bot, random] = [greedyCampaignBot(), createRandom(1, "bot")];
  const saves = [];
  while (!game.save.outcome) {
    const action = bot(mode.rules.view(game.state), random);
    if (action.type === "end_turn")
      saves.push(formatStored(SAVE_FORMAT, { ...game.save, sources: pack.sources }));
    const { rejection } = game.play(action);
    if (rejection) throw new Error(rejection.message);
  }
  return saves;
}
