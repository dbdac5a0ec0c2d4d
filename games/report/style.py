"""The report's style sheet, for the screen and for A4 or Letter paper."""

STYLE = """
:root { --ink: #1c2622; --soft: #4a5852; --accent: #14573f; --rule: #cfd8d3; --wash: #f1f6f3;
  --mark: #8a4a00; color-scheme: light; }
* { box-sizing: border-box; }
html { font: 100%/1.45 "Source Sans Pro", "Segoe UI", system-ui, sans-serif; color: var(--ink);
  background: #e9eeeb; }
body { max-width: 54rem; margin: 2rem auto; padding: 2.5rem 3rem; background: white;
  border-top: 0.4rem solid var(--accent); }
h1 { margin: 0; font-size: 1.9rem; line-height: 1.2; overflow-wrap: anywhere; }
h2 { margin: 1.7rem 0 0.6rem; padding-bottom: 0.2rem; font-size: 1.25rem; color: var(--accent);
  border-bottom: 1px solid var(--rule); break-after: avoid; }
h3 { margin: 0; font-size: 1rem; }
p { margin: 0.4rem 0; }
h2 + .note { break-after: avoid; }
header p, .note, figcaption span, dt { color: var(--soft); }
dl, dd { margin: 0; }
.figures { display: grid; grid-template-columns: repeat(4, 1fr); gap: 0.7rem 1rem;
  margin-top: 1.3rem; padding: 0.9rem 1.1rem; background: var(--wash); border-radius: 0.4rem; }
.figures dt { font-size: 0.9rem; }
.figures dd { font-size: 1.5rem; font-weight: 600; line-height: 1.15; }
.trends { display: grid; grid-template-columns: repeat(3, 1fr); gap: 0.8rem; }
.trend { padding: 0.7rem 0.9rem; border: 1px solid var(--rule); border-radius: 0.4rem; }
.trend p { margin: 0.1rem 0 0; font-size: 0.9rem; }
.trend .verdict { font-size: 1.15rem; font-weight: 600; }
.better .verdict { color: var(--accent); }
.worse .verdict { color: var(--mark); }
.advice { margin: 0; padding: 0; list-style: none; }
.advice li { margin: 0.7rem 0; padding-left: 0.9rem; border-left: 0.25rem solid var(--accent); }
.advice p { margin: 0.1rem 0; }
figure { margin: 0.9rem 0 0; }
figcaption h3 { display: inline; margin-right: 0.4rem; }
figcaption span { font-size: 0.9rem; }
svg { display: block; width: 100%; height: auto; margin-top: 0.3rem; overflow: visible; }
svg text { font-size: 12px; fill: var(--soft); }
svg .grid { stroke: var(--rule); stroke-width: 0.7; }
svg .axis { stroke: var(--soft); }
svg .series { stroke: var(--accent); stroke-width: 2.2; stroke-linecap: round; }
svg .gap { stroke-width: 1.5; stroke-dasharray: 0.5 5; }
svg .point { fill: var(--accent); stroke: white; }
svg .mark { stroke: var(--mark); stroke-dasharray: 4 3; }
svg .badge { fill: white; stroke: var(--mark); stroke-width: 1.3; }
svg .badge-text { fill: var(--mark); font-size: 11px; font-weight: 700; }
svg .value { fill: var(--ink); font-weight: 700; stroke: white; stroke-width: 4;
  stroke-linejoin: round; paint-order: stroke; }
.table { margin: 0.6rem 0; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 0.9rem;
  font-variant-numeric: tabular-nums; }
th, td { padding: 0.22rem 0.5rem; text-align: left; border-bottom: 1px solid var(--rule); }
thead th { vertical-align: bottom; line-height: 1.2; border-bottom-color: var(--soft); }
tbody th { font-weight: 400; white-space: nowrap; }
.numbers td, .numbers thead th + th { text-align: right; }
.numbers td { white-space: nowrap; }
.settings { columns: 2; column-gap: 2rem; font-size: 0.9rem; }
.settings div { display: flex; justify-content: space-between; gap: 1rem; padding: 0.22rem 0.5rem;
  border-bottom: 1px solid var(--rule); }
.settings dd { text-align: right; }
figure, tr, li, .trend, .settings div, .together { break-inside: avoid; }
@media screen and (max-width: 42rem) {
  body { margin: 0; padding: 1rem; }
  .figures { grid-template-columns: repeat(2, 1fr); }
  .trends { grid-template-columns: 1fr; }
  .settings { columns: 1; }
  figure { overflow-x: auto; }
  svg { min-width: 36rem; }
}
@media screen and (forced-colors: active) {
  svg { forced-color-adjust: none; background: white; }
}
@page { margin: 15mm 16mm 17mm;
  @bottom-right { content: counter(page) " / " counter(pages); font: 9pt sans-serif; } }
@media print {
  html { font-size: 10pt; background: none; }
  body { max-width: none; margin: 0; padding: 0 2px; border: 0; }
  .figures { border: 1px solid var(--rule); }
  .table { overflow: visible; }
}
"""
