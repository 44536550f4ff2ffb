import { formatDiagnostic, isError } from "../../content/diagnostic.ts";
import { hashJson } from "../../core/hash.ts";
import { type LinkOf, unpackLink } from "../../history/link/format.ts";
import { differenceFrom, lackFor, loadLevelLink } from "../../history/link/links.ts";
import { playGame } from "../app/games.ts";
import type { Shell } from "../app/shell.ts";
import { originOf } from "../storage/slots.ts";

const REFUSED = "This link cannot be opened";

async function openLevel(shell: Shell, link: LinkOf<"level">): Promise<void> {
  const { pack, levelFiles, diagnostics } = loadLevelLink(shell.baseFiles, link);
  if (pack && levelFiles.has(link.name)) {
    const content = shell.withPictures(pack);
    return playGame(shell, { kind: "puzzle", level: link.name }, { origin: "link", content });
  }
  const errors = diagnostics.filter(isError).map(formatDiagnostic);
  shell.messages.warn(REFUSED, "It holds no level that can be played.", ...errors);
}

async function openCampaign(shell: Shell, link: LinkOf<"campaign">): Promise<void> {
  const { pack } = shell.content.value;
  const { seed, options } = link;
  const scenario = { kind: "campaign", options } as const;
  const [difference, lack] = [differenceFrom(link, pack), lackFor(link, pack)];
  if (lack) return shell.messages.warn(REFUSED, ...(difference ? [difference] : []), lack);

  const begun = (await shell.saves.list((slot) => originOf(slot) === "link")).find(({ opened }) => {
    if (opened.refused) return false;
    const save = opened.value;
    const same = save.seed === seed && hashJson(save.scenario) === hashJson(scenario);
    return same && save.content === pack.hash && !save.outcome;
  });
  if (!begun || !(await shell.resume(begun.slot))) await playGame(shell, scenario, { origin: "link", seed });

  const notes = [
    difference && `${difference} The seed and options are the sender's, but the island may differ.`,
    (options.ladder ?? 0) > shell.records.book(pack).ladder &&
      `It is on step ${options.ladder} of the ladder, which you have not opened. You can play it, but a win opens no step.`,
  ].flatMap((note) => note || []);
  if (notes.length > 0) shell.messages.warn("About this island", ...notes);
}

/** A linked game has a slot of its own. The same link goes on with it, until it has ended. */
export async function openLink(shell: Shell, packed: string): Promise<void> {
  const link = await unpackLink(packed);
  if (link.refused) shell.messages.warn(REFUSED, link.message);
  else if (link.value.kind === "level") await openLevel(shell, link.value);
  else await openCampaign(shell, link.value);
}
