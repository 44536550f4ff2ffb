import { strFromU8 } from "fflate";
import * as z from "zod";
import type { Files } from "../pack.ts";

const buildSchema = z.object({
  /** The site's page, without marks. */
  page: z.string(),
  /** The page of a single file, without marks. Its script unpacks the assets. */
  singlePage: z.string(),
  serviceWorker: z.string(),
  licences: z.string(),
  /** Every path has a hash of its file in it. */
  assets: z.array(z.string()),
  script: z.string(),
  styles: z.array(z.string()),
  icons: z.array(z.object({ src: z.string(), sizes: z.string(), purpose: z.string() })),
});

/** What the build notes among its assets, so that games can be made of it without a bundler. */
export type BuildNotes = z.infer<typeof buildSchema>;

export interface Build extends BuildNotes {
  /** Where the notes are. */
  readonly path: string;
}

/** A build with its assets and its notes, by path. */
export interface LoadedBuild extends Build {
  readonly files: Files;
}

export async function loadBuild(
  path: string,
  read: (path: string) => Promise<Uint8Array>,
): Promise<LoadedBuild> {
  const bytes = await read(path);
  const notes = buildSchema.parse(JSON.parse(strFromU8(bytes)));
  const assets = await Promise.all(notes.assets.map(async (asset) => [asset, await read(asset)] as const));
  return { ...notes, path, files: new Map([[path, bytes], ...assets]) };
}
