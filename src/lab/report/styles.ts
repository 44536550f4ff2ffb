import { PALETTE } from "../../core/palette.ts";

export const STYLES = `
:root { color-scheme: dark; print-color-adjust: exact; }
body {
  margin: 0;
  background: ${PALETTE.ink};
  color: ${PALETTE.text};
  font: 14px/1.5 "Atkinson Hyperlegible Next", system-ui, sans-serif;
}
main { max-width: 1074px; margin: 0 auto; padding: 32px 16px; }
h1, h2 { margin: 0; color: ${PALETTE.gold}; font-family: Cinzel, Georgia, serif; overflow-wrap: anywhere; }
h1 { font-size: 28px; }
h2 { margin-bottom: 12px; font-size: 17px; }
.subtitle { margin: 0; color: ${PALETTE.muted}; }
section {
  margin-top: 16px;
  padding: 16px;
  border: 1px solid ${PALETTE.brass};
  border-radius: 10px;
  background: linear-gradient(${PALETTE.panel}, ${PALETTE.panelFoot});
}
.charts { display: flex; flex-wrap: wrap; gap: 0 16px; }
figure { max-width: 100%; margin: 0 0 16px; }
figcaption { font-weight: 700; }
.note { margin: 0 0 12px; padding: 8px 12px; border-left: 3px solid ${PALETTE.bad}; background: ${PALETTE.card}; }
.table { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 12px; text-align: left; }
th { border-bottom: 1px solid ${PALETTE.brass}; color: ${PALETTE.muted}; font-size: 13px; }
tbody tr:nth-child(even) { background: ${PALETTE.card}; }
.number { text-align: right; white-space: nowrap; }
`;
