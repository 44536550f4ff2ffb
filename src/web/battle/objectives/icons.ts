import nests from "virtual:icon/alien-egg";
import leader from "virtual:icon/crowned-skull";
import door from "virtual:icon/exit-door";
import rescue from "virtual:icon/imprisoned";
import hold from "virtual:icon/knight-banner";
import escort from "virtual:icon/old-wagon";
import type { ObjectiveId } from "../../../battle/files/objectives.ts";

export const OBJECTIVE_ICONS: Record<ObjectiveId, string> = {
  hold,
  nests,
  leader,
  rescue,
  escort,
  escape: door,
};
