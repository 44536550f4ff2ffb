import { strFromU8, strToU8, zlibSync } from "fflate";
import * as z from "zod";
import { campaignOptionsSchema } from "../../campaign/setup.ts";
import { seedSchema } from "../../core/random.ts";
import { formatStored, type Opened, parseStored, type Refusal, type StoredFormat } from "../stored-format.ts";

/** Of the packed text. With the page's address, that is still within what browsers and mail programs take. */
export const LONGEST_LINK = 6000;
const MOST_UNPACKED_BYTES = 32_000;

// Strict, because a link that lost an option on the way would give another game without a word.
const linkSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("level"),
    name: z.string().regex(/^[\w-]{1,100}$/),
    /** The texts of two files, which the loader checks like any others. */
    level: z.string(),
    spreaders: z.string(),
  }),
  z.object({
    kind: z.literal("campaign"),
    madeBy: z.string().regex(/^[\w.+-]{1,40}$/),
    /** The hash of the sender's content, less its levels. */
    rules: z.string(),
    seed: seedSchema,
    options: campaignOptionsSchema.strict(),
  }),
]);

export type Link = z.infer<typeof linkSchema>;

export type LinkOf<Kind extends Link["kind"]> = Extract<Link, { kind: Kind }>;

/** Every version is packed the same way, as zlib in base64url, so that a newer one is known as such. */
const LINK_FORMAT: StoredFormat<Link> = { kind: "link", migrations: [], schema: linkSchema };

const refusal = (message: string): Refusal => ({ refused: "damaged", message });

const TOO_LARGE = refusal(
  `A link holds at most ${LONGEST_LINK.toLocaleString("en")} characters, and ${MOST_UNPACKED_BYTES / 1000} kB once unpacked. This one is larger.`,
);
const CUT_OFF = refusal("This link is cut off or mistyped. Copy the whole of it, or ask for it again.");

export function packLink(link: Link): Opened<string> {
  const bytes = strToU8(formatStored(LINK_FORMAT, link));
  const base64 = btoa(strFromU8(zlibSync(bytes, { level: 9 }), true));
  const packed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return packed.length > LONGEST_LINK || bytes.length > MOST_UNPACKED_BYTES ? TOO_LARGE : { value: packed };
}

/** Nothing once it is too large. Unlike fflate, the stream checks the checksum, and can be stopped. */
async function inflated(packed: string): Promise<string | undefined> {
  const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
  const reader = new Blob([bytes.slice()])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const decoder = new TextDecoder();
  let [text, size] = ["", 0];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > MOST_UNPACKED_BYTES) return void reader.cancel().catch(() => {});
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text;
}

/** `written` may go on after the link, as with the full stop of a sentence. */
export async function unpackLink(written: string): Promise<Opened<Link>> {
  const [packed = ""] = /^[\w-]*/.exec(written) ?? [];
  if (packed.length > LONGEST_LINK) return TOO_LARGE;
  const text = await inflated(packed).catch(() => null);
  if (text === undefined) return TOO_LARGE;
  if (!text) return CUT_OFF;
  const opened = parseStored(LINK_FORMAT, text);
  if (!opened.refused || opened.refused === "newer") return opened;
  // It arrived whole, so it was written this way.
  return refusal(
    "This link asks for something that this version of Encroach does not have. If a newer one made it, update to open it.",
  );
}
