import { greedyCampaignBot } from "../src/bots/campaign/greedy-bot.ts";
import { campaignOptionsSchema } from "../src/campaign/setup.ts";
import type { Pack } from "../src/content/pack.ts";
import { createRandom } from "../src/core/random.ts";
import { required } from "../src/core/required.ts";
import { Game, newSave } from "../src/history/game.ts";
import { campaignMode } from "../src/history/mode.ts";
import { SAVE_FORMAT } from "../src/history/save.ts";
import { formatStored } from "../src/history/stored-format.ts";
import { squadsOf } from "../src/overworld/world.ts";

/** The greedy bot's standard campaign, as a save file for each turn. One undo takes it to just before End Turn. */
export function savesBeforeEndTurn(pack: Pack): string[] {
  const options = campaignOptionsSchema.parse({ size: "standard" });
  const mode = campaignMode(pack, { kind: "campaign", options });
  const game = new Game(mode, newSave(mode, 1));
  const [bot, random] = [greedyCampaignBot(), createRandom(1, "bot")];
  const saves = [];
  while (!game.save.outcome) {
    const action = bot(mode.rules.view(game.state), random);
    if (action.type === "end_turn") {
      const copy = new Game(mode, game.save);
      const { world } = copy.state;
      const commander = required(
        world.commanders.find(({ id }) => squadsOf(world, id).length > 0),
        "army",
      ).id;
      const squad = required(squadsOf(world, commander)[0], "squad").id;
      const { rejection } = copy.play({ type: "promote", commander, squad, slot: 1 });
      if (rejection || copy.undoRefusal) throw new Error(rejection?.message ?? copy.undoRefusal);
      saves.push(formatStored(SAVE_FORMAT, { ...copy.save, sources: pack.sources }));
    }
    const { rejection } = game.play(action);
    if (rejection) throw new Error(rejection.message);
  }
  return saves;
}
