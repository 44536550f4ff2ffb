import { CAMPAIGN_BOTS, type CampaignBot } from "../../bots/by-name.ts";
import { greedyCampaignBot } from "../../bots/campaign/greedy-bot.ts";
import { judgeCampaign } from "../../bots/skill/judge-campaign.ts";
import { type CampaignEvent, type CampaignState, campaignRules } from "../../campaign/rules.ts";
import { campaignSetup } from "../../campaign/setup.ts";
import { takeCensus } from "../../overworld/census.ts";
import { INTENTS } from "../../overworld/components.ts";
import type { Census } from "../../overworld/events.ts";
import type { CampaignJob } from "../job.ts";
import { botFor } from "../players/player.ts";
import { addToSeries, addToTable, type Tally } from "../tally.ts";
import { observeArc } from "./campaign-arc.ts";
import { observePace } from "./campaign-pace.ts";
import { observeScore } from "./campaign-score.ts";
import { gameTrial, type Observer, type Trial } from "./trial.ts";

const MAX_TURNS = 300;

function botOf({ without, favour, ...player }: CampaignJob): CampaignBot {
  const greedy = greedyCampaignBot({ without, favour });
  return botFor(player, {
    rules: campaignRules,
    bots: { ...CAMPAIGN_BOTS, greedy },
    judge: judgeCampaign(greedy),
  });
}

function observe(state: CampaignState, tally: Tally): Observer<CampaignEvent> {
  const intents = new Set<string>();
  const arc = observeArc(state, tally);
  const score = observeScore(state, tally);
  const pace = observePace(state, tally);
  let raids = 0;
  let encounters = 0;
  const read = ({ factions }: Census) => {
    for (const { intent, alive } of factions) if (alive) intents.add(intent);
  };
  read(takeCensus(state.world));
  return {
    emit(event) {
      arc.emit(event);
      score.emit(event);
      pace.emit(event);
      if (event.type === "turn_ended") read(event.census);
      if (event.type === "intent_changed") intents.add(event.to);
      if (event.type === "encounter_started") encounters++;
      if (event.type === "raid_arrived" && ++raids === 1) {
        addToSeries(tally, "firstRaid", campaignRules.turns(state));
      }
    },
    played: pace.played,
    ended(won) {
      pace.ended(won);
      for (const intent of INTENTS) addToTable(tally, "intents", intent, intents.has(intent) ? 1 : 0);
      arc.ended(won);
      score.ended(won);
      addToSeries(tally, "raids", raids);
      addToSeries(tally, "encounters", encounters);
      if (won) addToSeries(tally, "winEncounters", encounters);
    },
  };
}

export function campaignTrial(job: CampaignJob): Trial {
  const setup = campaignSetup(job.content, job.options);
  const { victory } = setup.options;
  // The raids of the last turn are fought after it.
  const maxTurns = Math.max(MAX_TURNS, victory.kind === "survive" ? victory.turns + 2 : 0);
  return gameTrial({ rules: campaignRules, setup, bot: botOf(job), maxTurns, observe });
}
