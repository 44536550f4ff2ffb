import { expect, test } from "vitest";
import { gameId } from "../../src/content/export/game.ts";
import { takePlayedPack } from "../../src/web/workshop/draft/played-pack.ts";
import { publishedGame } from "../../src/web/workshop/pack/published-game.ts";
import { filesOf } from "../support/packs.ts";
import { draftOf } from "./drafts.ts";

const LEVELS = { "a.json": { max_moves: 9 } };

test("a draft keeps the id of its first export under any title, and a draft like it gets another", () => {
  const draft = draftOf(LEVELS);
  const { id } = publishedGame(draft, "Ponds");
  expect(publishedGame(draft, "Lakes")).toMatchObject({ id, title: "Lakes" });
  expect(draft.checkNow().publishing).toEqual({ id, title: "Lakes" });
  expect(publishedGame(draftOf(LEVELS), "Ponds").id).not.toBe(id);
});

test("a served pack gets the id that the command gives it, and stays unedited", () => {
  const [draft, source] = [draftOf({}), "/packs/ponds"];
  takePlayedPack(draft, { files: filesOf(LEVELS), source });
  expect(publishedGame(draft, "ponds", source).id).toBe(gameId("ponds", source));
  expect([...draft.files.value.keys()]).toEqual(["a.json"]);
  draft.replace(filesOf(LEVELS), "other");
  expect(publishedGame(draft, "ponds", source).id).not.toBe(gameId("ponds", source));
});
