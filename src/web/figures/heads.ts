import type { HeadName } from "../../content/art-names.ts";
import type { Head } from "./head.ts";
import { ICON_HEADS } from "./icon-heads.ts";
import { PEOPLE } from "./people.ts";

export const PLAIN_HEAD = ICON_HEADS.goblin;

export const HEAD_BY_NAME: Record<HeadName, Head> = { ...ICON_HEADS, ...PEOPLE };

export const HEADS: ReadonlyMap<string, Head> = new Map(Object.entries(HEAD_BY_NAME));
