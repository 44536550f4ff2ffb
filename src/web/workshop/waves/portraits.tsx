import swords from "virtual:icon/crossed-swords";
import { useMemo } from "preact/hooks";
import { type Mob, mobsFileSchema } from "../../../battle/files/mobs.ts";
import { wavesFileSchema } from "../../../battle/files/waves.ts";
import { drawableMobs } from "../../../battle/waves/plan.ts";
import { withValidFields } from "../../../content/json/lenient-json.ts";
import type { Json } from "../../../core/json.ts";
import { PALETTE } from "../../../core/palette.ts";
import type { Content } from "../../app/context.ts";
import { MobPortrait } from "../../figures/portrait.tsx";
import { Emblem } from "../../kit/icon.tsx";
import type { Draft } from "../draft/draft.ts";
import { chosenFaction } from "./wave-faction.ts";

const SIZE = 36;
const MOST_PORTRAITS = 3;

/** The mob that an entry describes, or those that its wave names or else may draw, whatever the entry's errors. */
function mobsOf(draft: Draft, entry: Json | undefined): Mob[] {
  const { battle } = draft.checked.value.pack;
  const wave = withValidFields(wavesFileSchema.element, entry);
  if (!wave) return [withValidFields(mobsFileSchema.element, entry) ?? []].flat();
  const named = [...new Set(wave.specific_mobs)].flatMap((id) =>
    battle.mobs.filter((mob) => mob.mob_id === id),
  );
  return named.length > 0 ? named : drawableMobs(battle, wave, chosenFaction(draft, wave));
}

export function Portraits({ draft, content, entry }: { draft: Draft; content: Content; entry?: Json }) {
  const inputs = [content, JSON.stringify(entry), draft.selection.value.faction];
  const mobs = useMemo(() => mobsOf(draft, entry).slice(0, MOST_PORTRAITS), inputs);
  if (mobs.length > 0)
    return mobs.map((mob) => <MobPortrait key={mob.mob_id} mob={mob} size={SIZE} content={content} />);
  return <Emblem colour={PALETTE.muted} size={SIZE} icon={swords} iconSize={22} />;
}
