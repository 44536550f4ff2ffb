import { strToU8 } from "fflate";
import * as z from "zod";
import type { StoredFormat } from "./stored-format.ts";

const zipSchema = z.object({ name: z.string(), base64: z.base64() });

export type StoredZip = z.infer<typeof zipSchema>;

/** A pack that was dropped on the page, kept for later visits. */
export const ZIP_FORMAT: StoredFormat<StoredZip> = {
  kind: "zip",
  migrations: [],
  schema: zipSchema,
};

export function bytesOfZip({ base64 }: StoredZip): Uint8Array {
  return strToU8(atob(base64), true);
}
