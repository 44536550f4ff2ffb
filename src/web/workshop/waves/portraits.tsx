import swords from "virtual:icon/crossed-swords";
import { useMemo } from "preact/hooks";
import { mobsFileSchema } from "../../../battle/files/mobs.ts";
import { wavesFileSchema } from "../../../battle/files/waves.ts";
import { drawableMobs } from "../../../battle/waves/plan.ts";
import { isJsonObject, type Json } from "../../../core/json.ts";
import { PALETTE } from "../../../core/palette.ts";
import type { Content } from "../../app/context.ts";
import { MobPortrait } from "../../figures/portrait.tsx";
import { Emblem, Icon } from "../../kit/icon.tsx";
import type { Draft } from "../draft/draft.ts";
import { withValidFields } from "../draft/valid-fields.ts";
import { chosenFaction } from "./wave-faction.ts";

const SIZE = 36;
const MOST_PORTRAITS = 3;

interface PortraitProps {
  content: Content;
  /** As it is written, errors and all. */
  entry: Json | undefined;
}

function NoPortrait() {
  return (
    <Emblem colour={PALETTE.muted} size={SIZE}>
      <Icon outline={swords} size={22} />
    </Emblem>
  );
}

export function EntryMobPortrait({ content, entry }: PortraitProps) {
  const mob = useMemo(
    () => withValidFields(mobsFileSchema.element, entry),
    [isJsonObject(entry) && JSON.stringify(entry)],
  );
  return mob ? <MobPortrait mob={mob} size={SIZE} content={content} /> : <NoPortrait />;
}

/** The first few kinds of mob that a wave names, or else may draw. */
export function WavePortraits({ draft, content, entry }: PortraitProps & { draft: Draft }) {
  const { battle } = content.pack;
  const wave = withValidFields(wavesFileSchema.element, entry);
  const named = [...new Set(wave?.specific_mobs)].flatMap(
    (id) => battle.mobs.find((mob) => mob.mob_id === id) ?? [],
  );
  const drawable = wave ? drawableMobs(battle, wave, chosenFaction(draft, wave)) : [];
  const mobs = (named.length > 0 ? named : drawable).slice(0, MOST_PORTRAITS);
  if (mobs.length === 0) return <NoPortrait />;
  return (
    <>
      {mobs.map((mob) => (
        <MobPortrait key={mob.mob_id} mob={mob} size={SIZE} content={content} />
      ))}
    </>
  );
}
