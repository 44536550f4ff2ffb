import { packNameOf } from "../../../content/export/game.ts";
import type { Content } from "../../app/context.ts";
import type { Draft } from "./draft.ts";
import { hashOfFiles } from "./file-cache.ts";

export type PlayedPack = Pick<Content, "files" | "source">;

/** Notes the pack as it is now, so that only its next change is news. */
export function keepDraft(draft: Draft, { files, source = "" }: PlayedPack): void {
  draft.update({ seen: { source, hash: hashOfFiles(files) } });
}

/** Saves on disk that follow one another with the same `gesture` are one undo. */
export function takePlayedPack(draft: Draft, played: PlayedPack, gesture?: string): void {
  const name = packNameOf(played.source ?? "");
  const renamed = draft.state.value.seen?.source !== played.source || gesture === undefined;
  draft.replace(played.files, (renamed && name) || draft.state.value.name, gesture);
  keepDraft(draft, played);
}

/** A draft without edits of its own follows the pack being played. For any other, this gives what to say. */
export function followPlayedPack(draft: Draft, played: PlayedPack): string | undefined {
  const { source, files } = played;
  const { seen } = draft.state.value;
  if (source === undefined || (source === seen?.source && hashOfFiles(files) === seen.hash)) return undefined;
  const own = hashOfFiles(draft.files.value);
  if (own === hashOfFiles(files)) keepDraft(draft, played);
  else if (own === seen?.hash || draft.files.value.size === 0) takePlayedPack(draft, played, "follow");
  else if (source === seen?.source) return `${source} has changed, and this draft has edits of its own.`;
  else return `This draft does not come from ${source}, which is being played.`;
  return undefined;
}
