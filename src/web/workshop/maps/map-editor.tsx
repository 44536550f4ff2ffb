import { useState } from "preact/hooks";
import { FILE } from "../../../content/pack-files.ts";
import { indexOf, type Point } from "../../../core/grid.ts";
import { itemsOf } from "../../../core/json.ts";
import { SYMBOLS } from "../../../maps/notation.ts";
import { BATTLE_SIZE } from "../../../maps/tactical/battle-layouts.ts";
import { Button } from "../../kit/button.tsx";
import type { Draft } from "../draft/draft.ts";
import { childNode, type FormNode } from "../forms/form-node.ts";
import { Problems } from "../forms/problems.tsx";
import { PaintGrid, type Stroke } from "../paint-grid.tsx";
import { cellsOf, painted, rowsOf } from "./map-edits.ts";
import { lookOf, SYMBOL_LOOKS, SymbolTile } from "./symbols.tsx";

export function MapEditor({ draft, map, index }: { draft: Draft; map: FormNode; index: number }) {
  const [brush, setBrush] = useState(SYMBOLS.wall);
  const cells = cellsOf(map.value);

  function onPaint(points: readonly Point[], { erases, name }: Stroke): void {
    // From the draft, since a fast stroke paints again before the next render.
    const before = cellsOf(itemsOf(draft.read(FILE.maps.name))[index]);
    const after = painted(before, points, erases ? SYMBOLS.floor : brush);
    if (after.join() !== before.join()) draft.edit(FILE.maps.name, [[[index, "rows"], rowsOf(after)]], name);
  }

  return (
    <section class="panel stack" aria-label="Map">
      <div class="maps-board">
        <div class="maps-tiles">
          {cells.map((symbol, cell) => (
            <SymbolTile key={cell} symbol={symbol} />
          ))}
        </div>
        <PaintGrid
          size={BATTLE_SIZE}
          nameAt={(at) => lookOf(cells[indexOf(BATTLE_SIZE, at)] ?? "").name}
          onPaint={onPaint}
        />
      </div>
      <fieldset class="row wrap maps-brushes" aria-label="Brushes">
        {[...SYMBOL_LOOKS].map(([symbol, { name }]) => (
          <Button key={symbol} label={name} pressed={symbol === brush} onPress={() => setBrush(symbol)}>
            <SymbolTile symbol={symbol} />
          </Button>
        ))}
      </fieldset>
      <p class="maps-brush">
        <b class="gold">{lookOf(brush).name}.</b> <span class="muted">{lookOf(brush).about}</span>
      </p>
      <Problems problems={childNode(map, "rows").problems} />
    </section>
  );
}
