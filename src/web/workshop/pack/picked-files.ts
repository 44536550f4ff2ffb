import { isError } from "../../../content/diagnostic.ts";
import { packTooLarge } from "../../../content/limits.ts";
import type { Files } from "../../../content/pack.ts";
import { unzipPack, withoutWrappingFolder } from "../../../content/zip.ts";
import { sumBy } from "../../../core/numbers.ts";

export interface Picked {
  readonly path: string;
  readonly file: File;
}

/** A folder or a zip is a whole pack with a `name`. Single files have none: they join the draft. */
export interface Opened {
  readonly files: Files;
  readonly name?: string;
}

/** Version control and dependencies are no part of a pack, and can be vast. */
const NOT_OF_THE_PACK = /(^|\/)(\.git|node_modules)(\/|$)/;

export function fromPicker(files: Iterable<File>): Picked[] {
  return [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

async function walk(entry: FileSystemEntry, found: Picked[]): Promise<void> {
  if (NOT_OF_THE_PACK.test(entry.fullPath) || packTooLarge(found.length, 0)) return;
  if (isFile(entry)) {
    const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject));
    found.push({ path: entry.fullPath.slice(1), file });
  } else if (isFolder(entry)) {
    const reader = entry.createReader();
    const more = () =>
      new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    for (let entries = await more(); entries.length > 0; entries = await more()) {
      for (const child of entries) await walk(child, found);
    }
  }
}

export async function fromDrop(transfer: DataTransfer): Promise<Picked[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(isFolder)) return fromPicker(transfer.files);
  const found: Picked[] = [];
  for (const entry of entries) await walk(entry, found);
  return found;
}

/** Throws an error that says why, when the files cannot be opened. */
export async function readPicked(all: readonly Picked[]): Promise<Opened> {
  const picked = all.filter(({ path }) => !NOT_OF_THE_PACK.test(path));
  const excess = packTooLarge(
    picked.length,
    sumBy(picked, ({ file }) => file.size),
  );
  const [first] = picked;
  if (excess || !first) throw new Error(excess ?? "There is no file in it.");

  const read = async ({ path, file }: Picked) => [path, new Uint8Array(await file.arrayBuffer())] as const;
  if (picked.length === 1 && /^[^/]*\.zip$/i.test(first.path)) {
    const { files, diagnostics } = unzipPack((await read(first))[1]);
    if (!files) throw new Error(diagnostics.find(isError)?.message);
    return { files, name: first.path.slice(0, -".zip".length) };
  }
  const files = new Map(await Promise.all(picked.map(read)));
  const folder = /^([^/]+)\//.exec(first.path)?.[1];
  const whole = folder !== undefined && picked.every(({ path }) => path.startsWith(`${folder}/`));
  return whole ? { files: withoutWrappingFolder(files), name: folder } : { files };
}
