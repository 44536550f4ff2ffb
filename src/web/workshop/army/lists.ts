import type * as z from "zod";
import { perksFileSchema } from "../../../army/perks.ts";
import { spellsFileSchema } from "../../../army/spells.ts";
import { unitsFileSchema } from "../../../army/units.ts";
import { withValidFields } from "../../../content/json/lenient-json.ts";
import type { Pack } from "../../../content/pack.ts";
import { FILE, type PackFile } from "../../../content/pack-files.ts";
import type { Json } from "../../../core/json.ts";
import { PALETTE } from "../../../core/palette.ts";
import { commandersFileSchema } from "../../../overworld/files/commanders.ts";
import { relicsFileSchema } from "../../../overworld/files/relics.ts";
import { type Card, perkCard, relicCard, spellCard, unitCard } from "../../army/cards.tsx";
import { commanderCard } from "../../army/commander-card.tsx";

export interface ArmyList {
  readonly file: PackFile;
  readonly noun: string;
  /** The field that holds the list, in a file that has settings too. */
  readonly field?: string;
  fresh(pack: Pack): Json;
  /** Nothing while the entry is too broken to show. */
  cardOf(pack: Pack, entry: Json | undefined): Card | undefined;
}

function shownAs<Entry>(
  schema: z.ZodType<Entry>,
  card: (entry: Entry, pack: Pack) => Card,
): ArmyList["cardOf"] {
  return (pack, json) => {
    const entry = withValidFields(schema, json);
    return entry && card(entry, pack);
  };
}

export const ARMY_LISTS: readonly [ArmyList, ...ArmyList[]] = [
  {
    file: FILE.units,
    noun: "unit",
    field: "units",
    fresh: () => ({
      ...{ id: "new_unit", name: "New unit", role: "melee", health: 10, damage: 2, price: 300 },
      figure: { head: "barbute", weapon: "broadsword", cloak: "#3F86E0" },
    }),
    // The checked pack lags behind the typing, and may not have this unit yet.
    cardOf: shownAs(unitsFileSchema.shape.units.element, (unit, { army }) =>
      unitCard({ ...army, units: [unit] }, unit),
    ),
  },
  {
    file: FILE.spells,
    noun: "spell",
    field: "spells",
    fresh: () => ({ id: "new_spell", name: "New spell", mana: 5, price: 100, target: "mob", damage: 4 }),
    cardOf: shownAs(spellsFileSchema.shape.spells.element, spellCard),
  },
  {
    file: FILE.perks,
    noun: "perk",
    fresh: () => ({ id: "new_perk", name: "New perk", level: 2 }),
    cardOf: shownAs(perksFileSchema.element, perkCard),
  },
  {
    file: FILE.relics,
    noun: "relic",
    fresh: () => ({ id: "new_relic", name: "New relic" }),
    cardOf: shownAs(relicsFileSchema.element, relicCard),
  },
  {
    file: FILE.commanders,
    noun: "commander",
    fresh: ({ army }) => ({
      id: "new_commander",
      name: "New commander",
      portrait: { head: "old-king", colour: PALETTE.gold },
      trait: { id: "new_trait", name: "New trait" },
      squads: Object.values(army.roles).map(({ plainUnit }) => [plainUnit, plainUnit, plainUnit]),
    }),
    cardOf: shownAs(commandersFileSchema.element, (entry, { army }) => commanderCard(army, entry)),
  },
];
