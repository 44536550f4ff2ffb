import type { Content } from "../app/context.ts";
import { CardList, perkCard, relicCard, spellCard, unitCard } from "../army/cards.tsx";
import { commanderCard } from "../army/commander-card.tsx";
import { Topic } from "./entries.tsx";

export function ArmyPage({ content: { pack } }: { content: Content }) {
  const { army, overworld, campaign } = pack;
  const { perks = [] } = army;
  return (
    <>
      {overworld.commanders.length > 0 && (
        <Topic title="Commanders">
          <p>You start with {campaign.start.commanders}, and can recruit others at your own places.</p>
          <CardList cards={overworld.commanders.map((entry) => commanderCard(army, entry))} />
        </Topic>
      )}
      <Topic title="Units">
        <p>
          A squad's first unit leads, and gives it its attack. Each kind of follower gives its passive once.
          Every unit adds its health and damage.
        </p>
        <CardList cards={army.units.map((unit) => unitCard(army, unit))} />
      </Topic>
      {perks.length > 0 && (
        <Topic title="Perks">
          <p>
            A squad that reaches one of these levels picks one of two. A perk for a role counts while that
            role leads.
          </p>
          <CardList cards={perks.toSorted((first, second) => first.level - second.level).map(perkCard)} />
        </Topic>
      )}
      <Topic title="Spells">
        <p>
          A commander has {army.maxMana} mana, and knows up to {campaign.commanders.maxSpells} spells.
        </p>
        <CardList cards={army.spells.map(spellCard)} />
      </Topic>
    </>
  );
}

export function RelicsPage({ content: { pack } }: { content: Content }) {
  const { relics } = pack.overworld;
  if (relics.length === 0) return <p>This pack has no relics.</p>;
  const cards = (rarity: string) => relics.filter((relic) => relic.rarity === rarity).map(relicCard);
  return (
    <>
      <Topic title="Common relics">
        <p>
          Wins offer them, and some neutral places keep one for whoever claims them. They serve your whole
          army.
        </p>
        <CardList cards={cards("common")} />
      </Topic>
      <Topic title="Rare relics">
        <p>A boss offers these.</p>
        <CardList cards={cards("rare")} />
      </Topic>
    </>
  );
}
