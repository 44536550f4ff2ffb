import type { CampaignOptions } from "../../campaign/setup.ts";
import type { OverworldContent } from "../../overworld/content.ts";

const SWITCHES = [
  { option: "fog", name: "Fog of war", isIn: ({ fog }: OverworldContent) => fog.enabled },
  {
    option: "quests",
    name: "Quests and events",
    isIn: ({ quests, scenes }: OverworldContent) => quests.templates.length + scenes.scenes.length > 0,
  },
  { option: "diplomacy", name: "Diplomacy", isIn: ({ diplomacy }: OverworldContent) => diplomacy.enabled },
] as const;

/** What is on is left out. */
export type Switched = Pick<CampaignOptions, (typeof SWITCHES)[number]["option"]>;

interface SwitchesProps {
  content: OverworldContent;
  value: Switched;
  onChange: (value: Switched) => void;
}

/** The parts of the campaign that the pack has and that the player can do without. */
export function SystemSwitches({ content, value, onChange }: SwitchesProps) {
  return (
    <div class="row wrap system-switches">
      {SWITCHES.filter(({ isIn }) => isIn(content)).map(({ option, name }) => {
        const { [option]: chosen, ...others } = value;
        const isOn = chosen !== false;
        return (
          <label key={option} class="row">
            <input
              type="checkbox"
              checked={isOn}
              onChange={() => onChange(isOn ? { ...others, [option]: false } : others)}
            />
            {name}
          </label>
        );
      })}
    </div>
  );
}
