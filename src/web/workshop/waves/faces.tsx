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
import { withSoundFields } from "../draft/sound-fields.ts";

const SIZE = 36;
const MOST_FACES = 3;

interface FaceProps {
  content: Content;
  /** As it is written, errors and all. */
  entry: Json | undefined;
}

function NoFace() {
  return (
    <Emblem colour={PALETTE.muted} size={SIZE}>
      <Icon outline={swords} size={22} />
    </Emblem>
  );
}

export function MobFace({ content, entry }: FaceProps) {
  const mob = useMemo(
    () => withSoundFields(mobsFileSchema.element, entry),
    [isJsonObject(entry) && JSON.stringify(entry)],
  );
  return mob ? <MobPortrait mob={mob} size={SIZE} content={content} /> : <NoFace />;
}

/** The first few kinds of mob that a wave names, or else may draw. */
export function WaveFaces({ content, entry }: FaceProps) {
  const { battle } = content.pack;
  const wave = withSoundFields(wavesFileSchema.element, entry);
  const named = [...new Set(wave?.specific_mobs)].flatMap(
    (id) => battle.mobs.find((mob) => mob.mob_id === id) ?? [],
  );
  const drawable = wave ? drawableMobs(battle, wave, battle.settings.defaultFaction) : [];
  const mobs = (named.length > 0 ? named : drawable).slice(0, MOST_FACES);
  if (mobs.length === 0) return <NoFace />;
  return (
    <>
      {mobs.map((mob) => (
        <MobPortrait key={mob.mob_id} mob={mob} size={SIZE} content={content} />
      ))}
    </>
  );
}
