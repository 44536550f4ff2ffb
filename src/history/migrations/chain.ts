import { contentMigration, gameMigration } from "./upgrade.ts";
import { VERSION_2 } from "./version-2/upgrade.ts";

/** Oldest first. Saves, replays and content share one numbering, since the first two can carry the third. */
const UPGRADES = [VERSION_2];

export const GAME_MIGRATIONS = UPGRADES.map(gameMigration);

export const CONTENT_MIGRATIONS = UPGRADES.map(contentMigration);
