import { InvalidArgumentError, Option } from "commander";
import { type Army, MAX_SQUADS } from "../../army/squad.ts";
import { ROLES, type Role } from "../../army/units.ts";
import { oneOf, wholeNumber } from "../arguments.ts";
import { Failure } from "../failure.ts";

function parseTeam(text: string): Role[] {
  const team = text.split(/[,+]/).map(oneOf(ROLES));
  if (team.length <= MAX_SQUADS) return team;
  throw new InvalidArgumentError(`A team has at most ${MAX_SQUADS} squads.`);
}

export function squadOptions(): Option[] {
  return [
    new Option("--level <n>", "the squads' level (default: 1)").argParser(wholeNumber(1, 21)),
    new Option("--team <roles>", `each squad's role (default: ${ROLES.join()})`).argParser(parseTeam),
  ];
}

export function checkSquadLevel(army: Army, level: number): void {
  const highest = army.levels.experience.length + 1;
  if (level > highest) throw new Failure(`The highest squad level in this pack is ${highest}.`, 2);
}
