import bandit from "virtual:icon/bandit";
import barbarian from "virtual:icon/barbarian";
import bearHead from "virtual:icon/bear-head";
import brutalHelm from "virtual:icon/brutal-helm";
import cowled from "virtual:icon/cowled";
import crownedSkull from "virtual:icon/crowned-skull";
import deathSkull from "virtual:icon/death-skull";
import devilMask from "virtual:icon/devil-mask";
import executionerHood from "virtual:icon/executioner-hood";
import goblin from "virtual:icon/goblin";
import goblinHead from "virtual:icon/goblin-head";
import golemHead from "virtual:icon/golem-head";
import hood from "virtual:icon/hood";
import hornedSkull from "virtual:icon/horned-skull";
import mummyHead from "virtual:icon/mummy-head";
import ninjaHead from "virtual:icon/ninja-head";
import ogre from "virtual:icon/ogre";
import orcHead from "virtual:icon/orc-head";
import pirateCaptain from "virtual:icon/pirate-captain";
import spiderFace from "virtual:icon/spider-face";
import warlockHood from "virtual:icon/warlock-hood";
import wolfHead from "virtual:icon/wolf-head";
import type { HeadName } from "../../content/art-names.ts";

export interface Head {
  readonly outline: string;
  readonly size: number;
  /** What it sits on. Only a walker holds a weapon. */
  readonly body: "walker" | "beast" | "spider";
}

function head(outline: string, size: number, body: Head["body"] = "walker"): Head {
  return { outline, size, body };
}

export const PLAIN_HEAD = head(goblin, 58);

const BY_NAME: Record<HeadName, Head> = {
  bandit: head(bandit, 50),
  barbarian: head(barbarian, 44),
  "bear-head": head(bearHead, 40, "beast"),
  "brutal-helm": head(brutalHelm, 48),
  cowled: head(cowled, 46),
  "crowned-skull": head(crownedSkull, 50),
  "death-skull": head(deathSkull, 35),
  "devil-mask": head(devilMask, 52),
  "executioner-hood": head(executionerHood, 48),
  goblin: PLAIN_HEAD,
  "goblin-head": head(goblinHead, 52),
  "golem-head": head(golemHead, 42),
  hood: head(hood, 48),
  "horned-skull": head(hornedSkull, 46),
  "mummy-head": head(mummyHead, 44),
  "ninja-head": head(ninjaHead, 40),
  ogre: head(ogre, 44),
  "orc-head": head(orcHead, 54),
  "pirate-captain": head(pirateCaptain, 50),
  "spider-face": head(spiderFace, 32, "spider"),
  "warlock-hood": head(warlockHood, 44),
  "wolf-head": head(wolfHead, 46, "beast"),
};

export const HEADS: ReadonlyMap<string, Head> = new Map(Object.entries(BY_NAME));
