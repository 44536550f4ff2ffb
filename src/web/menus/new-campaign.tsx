import "./new-campaign.css";
import { useState } from "preact/hooks";
import { bestBy } from "../../core/order.ts";
import { seedSchema } from "../../core/random.ts";
import { percent } from "../../core/words.ts";
import { withLocks } from "../../history/record/unlocks.ts";
import type { Difficulty, DifficultyConfigFile } from "../../overworld/files/difficulty-config.ts";
import { factionTypesOf, type Victory, victorySchema } from "../../overworld/setup.ts";
import { useApp } from "../app/context.ts";
import type { Settings } from "../app/settings.ts";
import { Button } from "../kit/button.tsx";
import { Choice } from "../kit/choice.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { LadderChoice } from "../records/ladder-choice.tsx";
import { CommanderChoice } from "./commander-choice.tsx";
import { type Switched, SystemSwitches } from "./system-switches.tsx";

/** The foe that the guided campaign is first played against, in a pack that has it. */
const FIRST_FOE = "Gremlins";

const SIZES = [
  ["short", "Short"],
  ["standard", "Standard"],
] as const;

const VICTORIES = [
  ["conquest", "Conquest"],
  ["survive", "Survive"],
  ["defeat", "One faction"],
] as const;

const AIMS: Record<Victory["kind"], string> = {
  conquest: "Defeat every faction on the island.",
  survive: "Keep your home town and hold off doom for long enough.",
  defeat: "Defeat one faction of your choice.",
};

function describeDifficulty({ overworldPressure, combatIntensity }: Difficulty, usual: Difficulty): string {
  const pace =
    overworldPressure === 1 ? "their usual pace" : `${percent(overworldPressure)} of their usual pace`;
  const mobs =
    combatIntensity === usual.combatIntensity
      ? ""
      : `, and mobs are ${combatIntensity < usual.combatIntensity ? "weaker" : "stronger"}`;
  return `Threats grow at ${pace}${mobs}.`;
}

/** A player who is still being taught starts where mistakes cost least. */
function offeredFirst(
  { difficulties, defaultDifficulty }: DifficultyConfigFile,
  { guided, learned }: Settings,
): string {
  const gentlest = bestBy(difficulties, ({ overworldPressure }) => -overworldPressure);
  return guided && learned.length === 0 && gentlest ? gentlest.name : defaultDifficulty;
}

export function NewCampaign({ onClose }: { onClose: () => void }) {
  const app = useApp();
  const { overworld, campaign } = app.content.value.pack;
  const factions = factionTypesOf(overworld, campaign).map(({ name }) => name);
  const [size, setSize] = useState<"short" | "standard">("short");
  const [difficulty, setDifficulty] = useState(() => offeredFirst(overworld.difficulty, app.settings.value));
  const [ladder, setLadder] = useState(0);
  const [kind, setKind] = useState<Victory["kind"]>("conquest");
  const [turns, setTurns] = useState("30");
  const [faction, setFaction] = useState(factions[0]);
  const [commanders, setCommanders] = useState<string[]>([]);
  const [switched, setSwitched] = useState<Switched>({});
  const [seedText, setSeedText] = useState("");

  function begin() {
    const victory = victorySchema.safeParse({ kind, turns: Number(turns), faction }).data;
    const seed = seedSchema.optional().safeParse(seedText.trim() === "" ? undefined : Number(seedText));
    if (!victory) return app.refuse("The turns to survive must be a whole number from 1 to 10000.");
    if (!seed.success)
      return app.refuse("The seed must be a whole number from 0 to 4294967295, or left empty.");
    const { guided, learned } = app.settings.value;
    const taught = guided && !learned.includes("law") && factions.includes(FIRST_FOE);
    const options = {
      size,
      difficulty,
      victory,
      ...switched,
      ...(commanders.length > 0 && { commanders }),
      ...(ladder > 0 && { ladder }),
      ...(taught && { factions: [FIRST_FOE] }),
    };
    const { pack } = app.content.value;
    app.play(
      { kind: "campaign", options: withLocks(options, app.records.book(pack), pack) },
      { origin: "title", seed: seed.data },
    );
  }

  const [chosen, usual] = [difficulty, overworld.difficulty.defaultDifficulty].map((wanted) =>
    overworld.difficulty.difficulties.find(({ name }) => name === wanted),
  );
  const { factionCount } = campaign.sizes[size];
  return (
    <Dialog title="New campaign" width={overworld.commanders.length > 0 ? 1120 : 480} onClose={onClose}>
      <div class="new-campaign">
        <div class="stack">
          <Choice label="Size" options={SIZES} value={size} onChange={setSize} />
          <p class="muted">
            {size === "short" ? "A small island" : "A large island"}, with up to {factionCount} hostile
            factions.
          </p>
          <Choice
            label="Difficulty"
            options={overworld.difficulty.difficulties.map(({ name }) => [name, name])}
            value={difficulty}
            onChange={(name) => {
              setDifficulty(name);
              setLadder(0);
            }}
          />
          <p class="muted">{chosen && describeDifficulty(chosen, usual ?? chosen)}</p>
          <LadderChoice difficulty={difficulty} step={ladder} onChange={setLadder} />
          <Choice
            label="Victory"
            options={VICTORIES.filter(([aim]) => aim !== "defeat" || factions.length > 0)}
            value={kind}
            onChange={setKind}
          />
          <p class="muted">{AIMS[kind]}</p>
          {kind === "survive" && (
            <label class="field">
              Turns to survive
              <input
                inputMode="numeric"
                value={turns}
                onInput={(event) => setTurns(event.currentTarget.value)}
              />
            </label>
          )}
          {kind === "defeat" && (
            <label class="field">
              Faction
              <select value={faction} onChange={(event) => setFaction(event.currentTarget.value)}>
                {factions.map((name) => (
                  <option key={name} value={name}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
          )}
          <SystemSwitches content={overworld} value={switched} onChange={setSwitched} />
          <label class="field">
            Seed
            <input
              inputMode="numeric"
              placeholder="Any island"
              value={seedText}
              onInput={(event) => setSeedText(event.currentTarget.value)}
            />
          </label>
        </div>
        {overworld.commanders.length > 0 && <CommanderChoice chosen={commanders} onChange={setCommanders} />}
      </div>
      <div class="row dialog-foot">
        <Button class="primary" onPress={begin}>
          Begin
        </Button>
      </div>
    </Dialog>
  );
}
