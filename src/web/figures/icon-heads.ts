import bandit from "virtual:icon/bandit";
import barbarian from "virtual:icon/barbarian";
import barbute from "virtual:icon/barbute";
import bearHead from "virtual:icon/bear-head";
import blackKnightHelm from "virtual:icon/black-knight-helm";
import boar from "virtual:icon/boar";
import brutalHelm from "virtual:icon/brutal-helm";
import ceremonialMask from "virtual:icon/ceremonial-mask";
import closedBarbute from "virtual:icon/closed-barbute";
import cowled from "virtual:icon/cowled";
import crestedHelmet from "virtual:icon/crested-helmet";
import crownedSkull from "virtual:icon/crowned-skull";
import daemonSkull from "virtual:icon/daemon-skull";
import deathSkull from "virtual:icon/death-skull";
import devilMask from "virtual:icon/devil-mask";
import diabloSkull from "virtual:icon/diablo-skull";
import dreadSkull from "virtual:icon/dread-skull";
import dwarfFace from "virtual:icon/dwarf-face";
import evilBat from "virtual:icon/evil-bat";
import evilBud from "virtual:icon/evil-bud";
import executionerHood from "virtual:icon/executioner-hood";
import femaleVampire from "virtual:icon/female-vampire";
import frog from "virtual:icon/frog";
import gargoyle from "virtual:icon/gargoyle";
import ghost from "virtual:icon/ghost";
import goblin from "virtual:icon/goblin";
import goblinHead from "virtual:icon/goblin-head";
import golemHead from "virtual:icon/golem-head";
import halfDead from "virtual:icon/half-dead";
import haunting from "virtual:icon/haunting";
import hood from "virtual:icon/hood";
import hornedHelm from "virtual:icon/horned-helm";
import hornedReptile from "virtual:icon/horned-reptile";
import hornedSkull from "virtual:icon/horned-skull";
import hyenaHead from "virtual:icon/hyena-head";
import imp from "virtual:icon/imp";
import impLaugh from "virtual:icon/imp-laugh";
import ironMask from "virtual:icon/iron-mask";
import kenkuHead from "virtual:icon/kenku-head";
import minotaur from "virtual:icon/minotaur";
import mummyHead from "virtual:icon/mummy-head";
import ninjaHead from "virtual:icon/ninja-head";
import ogre from "virtual:icon/ogre";
import orcHead from "virtual:icon/orc-head";
import pigFace from "virtual:icon/pig-face";
import pirateCaptain from "virtual:icon/pirate-captain";
import pirateSkull from "virtual:icon/pirate-skull";
import plagueDoctorProfile from "virtual:icon/plague-doctor-profile";
import pumpkinMask from "virtual:icon/pumpkin-mask";
import rat from "virtual:icon/rat";
import rattlesnake from "virtual:icon/rattlesnake";
import raven from "virtual:icon/raven";
import scorpion from "virtual:icon/scorpion";
import shamblingZombie from "virtual:icon/shambling-zombie";
import slime from "virtual:icon/slime";
import snake from "virtual:icon/snake";
import spiderFace from "virtual:icon/spider-face";
import swampBat from "virtual:icon/swamp-bat";
import totemMask from "virtual:icon/totem-mask";
import tribalMask from "virtual:icon/tribal-mask";
import vampireDracula from "virtual:icon/vampire-dracula";
import visoredHelm from "virtual:icon/visored-helm";
import warlockHood from "virtual:icon/warlock-hood";
import warlordHelmet from "virtual:icon/warlord-helmet";
import waspSting from "virtual:icon/wasp-sting";
import werewolf from "virtual:icon/werewolf";
import witchFace from "virtual:icon/witch-face";
import wolfHead from "virtual:icon/wolf-head";
import { iconHead } from "./head.ts";

export const ICON_HEADS = {
  bandit: iconHead(bandit, 50),
  barbarian: iconHead(barbarian, 44),
  barbute: iconHead(barbute, 44),
  "bear-head": iconHead(bearHead, 40, { body: "beast" }),
  "black-knight-helm": iconHead(blackKnightHelm, 38),
  boar: iconHead(boar, 66, { body: "creature" }),
  "brutal-helm": iconHead(brutalHelm, 48),
  "ceremonial-mask": iconHead(ceremonialMask, 44),
  "closed-barbute": iconHead(closedBarbute, 44),
  cowled: iconHead(cowled, 46, { cloth: true }),
  "crested-helmet": iconHead(crestedHelmet, 52),
  "crowned-skull": iconHead(crownedSkull, 50, { hatted: true }),
  "daemon-skull": iconHead(daemonSkull, 46),
  "death-skull": iconHead(deathSkull, 35),
  "devil-mask": iconHead(devilMask, 52),
  "diablo-skull": iconHead(diabloSkull, 50),
  "dread-skull": iconHead(dreadSkull, 40),
  "dwarf-face": iconHead(dwarfFace, 50),
  "evil-bat": iconHead(evilBat, 60, { body: "flier" }),
  "evil-bud": iconHead(evilBud, 60, { body: "creature" }),
  "executioner-hood": iconHead(executionerHood, 48, { cloth: true }),
  "female-vampire": iconHead(femaleVampire, 44),
  frog: iconHead(frog, 54, { body: "creature" }),
  gargoyle: iconHead(gargoyle, 68, { body: "creature" }),
  ghost: iconHead(ghost, 56, { body: "flier" }),
  goblin: iconHead(goblin, 58, { backing: 0.17 }),
  "goblin-head": iconHead(goblinHead, 52),
  "golem-head": iconHead(golemHead, 42),
  "half-dead": iconHead(halfDead, 38),
  haunting: iconHead(haunting, 64, { body: "flier" }),
  hood: iconHead(hood, 48, { cloth: true }),
  "horned-helm": iconHead(hornedHelm, 48),
  "horned-reptile": iconHead(hornedReptile, 50),
  "horned-skull": iconHead(hornedSkull, 46),
  "hyena-head": iconHead(hyenaHead, 42, { body: "beast" }),
  imp: iconHead(imp, 58, { body: "flier" }),
  "imp-laugh": iconHead(impLaugh, 44),
  "iron-mask": iconHead(ironMask, 40),
  "kenku-head": iconHead(kenkuHead, 44, { cloth: true }),
  minotaur: iconHead(minotaur, 70, { body: "creature" }),
  "mummy-head": iconHead(mummyHead, 44),
  "ninja-head": iconHead(ninjaHead, 40, { cloth: true }),
  ogre: iconHead(ogre, 44),
  "orc-head": iconHead(orcHead, 54),
  "pig-face": iconHead(pigFace, 42),
  "pirate-captain": iconHead(pirateCaptain, 50, { hatted: true }),
  "pirate-skull": iconHead(pirateSkull, 40),
  "plague-doctor-profile": iconHead(plagueDoctorProfile, 48),
  "pumpkin-mask": iconHead(pumpkinMask, 38),
  rat: iconHead(rat, 54, { body: "creature" }),
  rattlesnake: iconHead(rattlesnake, 60, { body: "creature" }),
  raven: iconHead(raven, 54, { body: "creature" }),
  scorpion: iconHead(scorpion, 58, { body: "creature" }),
  "shambling-zombie": iconHead(shamblingZombie, 66, { body: "creature" }),
  slime: iconHead(slime, 56, { body: "creature" }),
  snake: iconHead(snake, 56, { body: "creature" }),
  "spider-face": iconHead(spiderFace, 32, { body: "spider" }),
  "swamp-bat": iconHead(swampBat, 58, { body: "flier" }),
  "totem-mask": iconHead(totemMask, 44),
  "tribal-mask": iconHead(tribalMask, 44),
  "vampire-dracula": iconHead(vampireDracula, 44),
  "visored-helm": iconHead(visoredHelm, 46),
  "warlock-hood": iconHead(warlockHood, 44, { cloth: true }),
  "warlord-helmet": iconHead(warlordHelmet, 52),
  "wasp-sting": iconHead(waspSting, 52, { body: "flier" }),
  werewolf: iconHead(werewolf, 68, { body: "creature" }),
  "witch-face": iconHead(witchFace, 52, { hatted: true }),
  "wolf-head": iconHead(wolfHead, 46, { body: "beast" }),
};
