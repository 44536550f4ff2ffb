import "./settings.css";
import { useApp } from "../app/context.ts";
import type { Settings } from "../app/settings.ts";
import { Button } from "../kit/button.tsx";
import { Choice, named } from "../kit/choice.tsx";
import { Dialog } from "../kit/dialog.tsx";

const SPEED_NAMES = named("slow", "normal", "fast", "instant");

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const app = useApp();
  const settings = app.settings.value;
  const change = (changes: Partial<Settings>) => {
    app.settings.value = { ...settings, ...changes };
  };
  const toggle = (label: string, checked: boolean, changes: Partial<Settings>) => (
    <label class="field">
      {label}
      <input type="checkbox" checked={checked} onChange={() => change(changes)} />
    </label>
  );
  const slider = (label: string, value: number, onChange: (value: number) => void) => (
    <label class="field">
      {label}
      <input
        type="range"
        min={0}
        max={1}
        step={0.1}
        value={value}
        onChange={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Choice
        label="Animation speed"
        options={SPEED_NAMES}
        value={settings.speed}
        onChange={(speed) => change({ speed })}
      />
      <div class="settings-fields">
        {toggle("Reduced motion", settings.reducedMotion, { reducedMotion: !settings.reducedMotion })}
        {toggle("Sound effects", settings.sound, { sound: !settings.sound })}
        {slider("Volume", settings.volume, (volume) => {
          change({ volume });
          app.sound("coin");
        })}
        {slider("Music", settings.music, (music) => change({ music }))}
        {toggle("Guided campaign", settings.guided, { guided: !settings.guided, learned: [] })}
      </div>
      <div class="row dialog-foot">
        <Button class="primary grow" onPress={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
