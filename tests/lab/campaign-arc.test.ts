import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { campaignRules } from "../../src/campaign/rules.ts";
import { campaignSetup } from "../../src/campaign/setup.ts";
import { campaignSubject } from "../../src/cli/subjects/campaign.ts";
import { required } from "../../src/core/required.ts";
import { summarise } from "../../src/lab/figures.ts";
import { pageToHtml } from "../../src/lab/report/html.ts";
import { simulationPage } from "../../src/lab/report/simulation-page.ts";
import { runJob } from "../../src/lab/run-job.ts";
import { reportSimulation } from "../../src/lab/simulation.ts";
import { emptyTally } from "../../src/lab/tally.ts";
import { checkTarget, plainClaims } from "../../src/lab/targets/check-target.ts";
import { observeArc } from "../../src/lab/trials/campaign-arc.ts";
import { takeCensus } from "../../src/overworld/census.ts";
import { seatOf } from "../../src/overworld/systems/arc.ts";
import { basePack } from "../support/packs.ts";

const opening = campaignRules.start(campaignSetup(basePack), 1);
const census = takeCensus(opening.world);

test("the arc's figures are those of the censuses, and of where threats rose, in reports and targets alike", async () => {
  const tally = { ...emptyTally(), runs: 4, wins: 3 };
  const faction = required(opening.world.factions[0], "faction");
  const seat = required(seatOf(opening.world, faction.id), "seat");
  const games = [
    { won: true, shares: [0.9, 0.5, 0.5, 0.5] },
    { won: true, shares: [0.5, 0.8, 0.8, 0.5] },
    { won: true, shares: [0.5, 0.5, 0.7, 0.5] },
    { won: false, shares: [0.5, 0.5, 0.5, 1] },
  ];
  for (const [index, { won, shares }] of games.entries()) {
    const state = campaignRules.clone(opening);
    const { emit, ended } = observeArc(state, tally);
    for (const blight of shares) {
      const tick = ++state.world.tick;
      emit({ type: "turn_ended", income: state.world.stock, census: { ...census, tick, blight } });
    }
    const position = [seat.position[0] + 3 + index, seat.position[1] + 3] as const;
    emit({ type: "threat_spawned", faction, cause: "expansion", node: { ...seat, position } });
    ended(won);
  }
  expect(summarise("campaign", tally)).toMatchObject({
    medianStartDoom: census.doom / 100,
    medianWinPeakLandLost: 0.8,
    medianLossLandLost: expect.closeTo(census.blight ?? 1, 2),
    latePeaks: { wins: 1, share: 1 / 3 },
    distantThreats: { threats: 4, share: 0.25 },
    medianRuns: { medianStartDoom: 4, medianWinPeakLandLost: 3, medianLossLandLost: 1 },
  });

  const band = { min: 0.3 };
  const target = {
    medianStartDoom: band,
    medianWinPeakLandLost: band,
    latePeakShare: band,
    distantThreatShare: band,
  };
  const runner = { runJob: async () => tally, runPairs: async () => [] };
  const job = { kind: "campaign", content: basePack, options: {}, bot: "idle", seed: 1 } as const;
  expect(await checkTarget(job, plainClaims(target), 4, runner)).toMatchObject([
    { figure: "latePeakShare", value: 1 / 3, verdict: "met" },
    { figure: "distantThreatShare", value: 0.25, verdict: "missed" },
    { figure: "medianStartDoom", value: census.doom / 100, verdict: "missed" },
    { figure: "medianWinPeakLandLost", value: 0.8, verdict: "met" },
  ]);
});

test("a campaign of chosen factions and trait is played, and its land lost is charted beside doom", () => {
  const trait = required(basePack.overworld.traits[0], "trait").id;
  const options = { size: "short", bot: "idle", seed: 1, faction: ["orcs", "beasts"], trait } as const;
  const { name, job } = required(campaignSubject.jobs(basePack, options, [])[0], "job");
  expect(job).toMatchObject({ options: { factions: ["Orcs", "Beasts"], trait } });
  const measurements = [{ heading: { name }, tally: runJob(job, { from: 0, to: 1 }) }];
  const { doom, landLost, medianLossLandLost } = summarise(
    "campaign",
    required(measurements[0], "row").tally,
  );
  expect(landLost).toHaveLength(doom.length);
  expect(medianLossLandLost).toBeGreaterThan(landLost[0]?.mean ?? 1);
  const page = simulationPage(reportSimulation({ kind: "campaign", seed: 1, measurements }));
  expect(pageToHtml(page, parseHTML("<html></html>").document)).toContain("Doom and land lost at each turn");

  const crowd = { ...options, faction: ["Orcs", "Beasts", "Bandits"], defeat: "Cultists" };
  expect(() => campaignSubject.jobs(basePack, crowd, [])).toThrow("has room for 3 factions");
});
