import { CAMPAIGN_BOTS, type CampaignBot } from "../../bots/by-name.ts";
import { greedyCampaignBot } from "../../bots/campaign/greedy-bot.ts";
import { type CampaignEvent, type CampaignState, campaignRules } from "../../campaign/rules.ts";
import { campaignSetup } from "../../campaign/setup.ts";
import { takeCensus } from "../../overworld/census.ts";
import { INTENTS } from "../../overworld/components.ts";
import type { Census } from "../../overworld/events.ts";
import type { CampaignJob } from "../job.ts";
import { addToSeries, addToTable, type Tally } from "../tally.ts";
import { gameTrial, type Observer, type Trial } from "./trial.ts";

const MAX_TURNS = 300;

function botOf({ bot, without }: CampaignJob): CampaignBot {
  if (typeof bot !== "string") return bot;
  return bot === "greedy" ? greedyCampaignBot({ without }) : CAMPAIGN_BOTS[bot];
}

function observe(state: CampaignState, tally: Tally): Observer<CampaignEvent> {
  const intents = new Set<string>();
  const doomByTurn = new Map<number, number>();
  let raids = 0;
  let encounters = 0;
  const read = ({ tick, doom, factions }: Census) => {
    doomByTurn.set(tick, doom);
    for (const { intent, alive } of factions) if (alive) intents.add(intent);
  };
  read(takeCensus(state.world));
  return {
    emit(event) {
      if (event.type === "turn_ended") read(event.census);
      if (event.type === "intent_changed") intents.add(event.to);
      if (event.type === "encounter_started") encounters++;
      if (event.type === "raid_arrived" && ++raids === 1) {
        addToSeries(tally, "firstRaid", campaignRules.turns(state));
      }
    },
    ended(won) {
      for (const intent of INTENTS) addToTable(tally, "intents", intent, intents.has(intent) ? 1 : 0);
      const turns = campaignRules.turns(state);
      const { doom: finalDoom } = takeCensus(state.world);
      for (let turn = 0; turn <= turns; turn++) {
        addToSeries(tally, "doomByTurn", turn, Math.round(doomByTurn.get(turn) ?? finalDoom));
      }
      addToSeries(tally, "raids", raids);
      addToSeries(tally, "encounters", encounters);
      if (won) addToSeries(tally, "winEncounters", encounters);
    },
  };
}

export function campaignTrial(job: CampaignJob): Trial {
  const setup = campaignSetup(job.content, job.options);
  return gameTrial({ rules: campaignRules, setup, bot: botOf(job), maxTurns: MAX_TURNS, observe });
}
