import * as z from "zod";
import type { StoredFormat } from "./stored-format.ts";

const zipSchema = z.object({ name: z.string(), base64: z.base64() });

/** A pack that was dropped on the page, kept for later visits. */
export const ZIP_FORMAT: StoredFormat<z.infer<typeof zipSchema>> = {
  kind: "zip",
  migrations: [],
  schema: zipSchema,
};
