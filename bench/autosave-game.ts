import { greedyCampaignBot } from "../src/bots/campaign/greedy-bot.ts";
import { campaignOptionsSchema } from "../src/campaign/setup.ts";
import type { Pack } from "../src/content/pack.ts";
import { createRandom } from "../src/core/random.ts";
import { Game, newSave } from "../src/history/game.ts";
import { campaignMode } from "../src/history/mode.ts";
import { threatsOf } from "../src/overworld/world.ts";
import { storeOver } from "../tests/stored/memory-database.ts";

/** Plays a campaign with the page's own autosave over a database in memory, and gives what each one cost. */
export async function autosaves(pack: Pack, turns: number) {
  const options = campaignOptionsSchema.parse({ victory: { kind: "survive", turns } });
  const mode = campaignMode(pack, { kind: "campaign", options });
  const game = new Game(mode, newSave(mode, 1));
  const [bot, random] = [greedyCampaignBot(), createRandom(1, "bot")];
  const { saves, written } = storeOver(new Map());
  const autosave = saves.autosaver("title/campaign", pack);
  const costs = [];
  while (!game.save.outcome) {
    const view = mode.rules.view(game.state);
    // Destroying the last threat would end the campaign.
    const waits = !view.encounter && threatsOf(view.world).length <= 2;
    const { rejection } = game.play(waits ? { type: "end_turn" } : bot(view, random));
    if (rejection) throw new Error(rejection.message);
    written.bytes = 0;
    const start = performance.now();
    await autosave(game.save);
    costs.push({
      turn: game.save.turns,
      ms: performance.now() - start,
      bytes: written.bytes,
      steps: game.save.steps.length,
    });
  }
  return costs;
}
