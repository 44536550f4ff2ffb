import "./cards.css";
import type { ComponentChildren } from "preact";
import type { Perk } from "../../army/perks.ts";
import type { Spell } from "../../army/spells.ts";
import type { Army } from "../../army/squad.ts";
import type { Unit } from "../../army/units.ts";
import type { IconName } from "../../content/art-names.ts";
import { PALETTE } from "../../core/palette.ts";
import { describeSpell, spellLook } from "../battle/spell-look.ts";
import { outlineOf } from "../figures/icons.ts";
import { UnitPortrait } from "../figures/portrait.tsx";
import { Emblem } from "../kit/icon.tsx";
import type { ShownBoon } from "./boon-row.tsx";
import { describeBody, followingGift, type Gift, leadingGift } from "./unit-words.ts";

/** A unit, spell, perk, relic or commander, as offers, shops, the guide and the workshop all show it. */
export interface Card {
  readonly name: string;
  /** What sort of thing it is, and its figures. */
  readonly caption: string;
  readonly colour: string;
  readonly rare?: boolean;
  readonly picture: (size: number) => ComponentChildren;
  readonly body: ComponentChildren;
}

export function GiftLine({ when, gift }: { when?: string; gift: Gift }) {
  return (
    <span class="army-line">
      {when && <span class="army-when">{when} </span>}
      <b>{gift.name}.</b> {gift.text}
    </span>
  );
}

export function iconCard(
  { name, description, icon }: ShownBoon,
  caption: string,
  colour: string,
  fallback: IconName,
): Card {
  return {
    name,
    caption,
    colour,
    picture: (size) => <Emblem colour={colour} size={size} icon={outlineOf(icon, fallback)} />,
    body: <span class="army-line">{description}</span>,
  };
}

export function unitCard(army: Army, unit: Unit): Card {
  const following = followingGift(unit);
  return {
    name: unit.name,
    caption: `${describeBody(unit)}${unit.forHire === false ? ", not for hire" : ""}`,
    colour: PALETTE.mana,
    picture: (size) => <UnitPortrait unit={unit} size={size} />,
    body: (
      <>
        <GiftLine when="Leads" gift={leadingGift(army, unit)} />
        {following && <GiftLine when="Follows" gift={following} />}
        {unit.description && <span class="army-line">{unit.description}</span>}
      </>
    ),
  };
}

export function spellCard(spell: Spell): Card {
  const { icon, colour } = spellLook(spell);
  return {
    name: spell.name,
    caption: `Spell, ${spell.mana} mana`,
    colour,
    picture: (size) => (
      <Emblem colour={colour} size={size} icon={spell.icon ? outlineOf(spell.icon, "spell-book") : icon} />
    ),
    body: <span class="army-line">{describeSpell(spell)}</span>,
  };
}

export function perkCard(perk: Perk): Card {
  const whose = perk.role ? `, ${perk.role} squads` : "";
  return iconCard(perk, `Perk at level ${perk.level}${whose}`, PALETTE.good, "medal");
}

export function relicCard(relic: ShownBoon): Card {
  const rare = relic.rarity === "rare";
  return {
    ...iconCard(relic, rare ? "Rare relic" : "Relic", rare ? PALETTE.violet : PALETTE.gold, "rune-stone"),
    rare,
  };
}

/** A card's picture beside its words. It goes inside a `.row`. */
export function CardFace({ card, size = 48 }: { card: Card; size?: number }) {
  return (
    <>
      {card.picture(size)}
      <span class="grow army-words">
        <span>
          <b>{card.name}</b> <span class="army-caption">{card.caption}</span>
        </span>
        {card.body}
      </span>
    </>
  );
}

export function CardList({ cards }: { cards: readonly Card[] }) {
  return (
    <ul class="army-list">
      {cards.map((card, index) => (
        <li key={index} class="card row army-entry">
          <CardFace card={card} size={56} />
        </li>
      ))}
    </ul>
  );
}
