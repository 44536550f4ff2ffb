import { useMemo } from "preact/hooks";
import type { Mob } from "../../battle/files/mobs.ts";
import { mobPicture } from "../../content/pictures.ts";
import { remembered } from "../../core/remembered.ts";
import type { Content } from "../app/context.ts";
import { usePictures } from "../kit/use-pictures.ts";
import { type MobLook, mobLook } from "./mob-look.ts";

/** How mobs look. The function is replaced when pictures of `mobs` have loaded. */
export function useMobLooks({ pack, files }: Content, mobs: readonly Mob[]): (mob: Mob) => MobLook {
  const paths = mobs.flatMap((mob) => mobPicture(files, mob) ?? []);
  const pictures = usePictures(files, paths);
  return useMemo(() => {
    const looks = new WeakMap<Mob, MobLook>();
    return (mob) =>
      remembered(looks, mob, () => mobLook(pack.battle, mob, pictures.get(mobPicture(files, mob) ?? "")));
  }, [pack, files, pictures]);
}
