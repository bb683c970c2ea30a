import { html } from "./html.ts";

export const STYLE = html`
body { margin: 0 auto; max-width: 76rem; padding: 1.5rem; color: #26211a; background: #fbf8ef;
  font: 15px/1.45 system-ui, Helvetica, Arial, sans-serif; print-color-adjust: exact; }
h1, h2 { font-family: Georgia, serif; margin: 0; overflow-wrap: anywhere; }
h2 { margin-top: 2.2rem; }
p { margin: .3rem 0 .8rem; max-width: 62rem; color: #5c5446; }
.note { color: #26211a; background: #fbe9c4; border-left: 4px solid #c98a12; padding: .4rem .7rem; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: 0 .55rem; height: 28px; border-bottom: 1px solid #e4ddca; }
thead th { border-bottom: 2px solid #26211a; white-space: nowrap; }
.number { text-align: right; white-space: nowrap; }
.text { text-align: left; overflow-wrap: break-word; }
.chart { width: 36%; min-width: 12rem; }
svg { display: block; width: 100%; height: 28px; fill: #1b3a78; }
.text svg { width: 7rem; height: 22px; }
.axis { height: 20px; fill: #5c5446; font-size: 12px; font-weight: normal; text-anchor: middle; overflow: visible; }
.grid { stroke: #e4ddca; }
.zero { stroke: #26211a; }
.range { stroke: #1b3a78; stroke-width: 2; }
.matrix { width: auto; }
.matrix td, .matrix thead th { width: 2.8rem; padding: 0; text-align: center; }
.matrix td { border: 1px solid #fbf8ef; height: 34px; }
.matrix tbody th { font-weight: normal; max-width: 15rem; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
.dense { font-size: 12px; }
.dense td, .dense thead th { width: 1.9rem; min-width: 1.6rem; }
.dense td, .dense th { height: 24px; }
.rank { display: inline-block; width: 2em; font-weight: bold; }
.self { background: #e4ddca; }
.unplayed { color: #9a917e; }
.clear { font-weight: bold; }
.upset { outline: 2px solid #26211a; outline-offset: -2px; }
details { border-bottom: 1px solid #e4ddca; padding: .4rem 0; }
details details { border: 0; }
summary { cursor: pointer; }
img { max-width: 100%; margin-top: .5rem; }
.sheet th, .sheet td { padding: .2rem .35rem; }
.sheet .text:first-child { min-width: 9em; }
.club h2 { margin-top: .9rem; font-size: 1.2em; }
.club td { height: auto; padding: .15rem .4rem; vertical-align: top; }
.club ul { margin: .3rem 0; padding: 0; list-style: none; }
.beside { display: flex; flex-wrap: wrap; gap: 0 1rem; align-items: start; }
.beside > * { flex: 1 1 17rem; min-width: 0; }
.beside img { max-height: 32rem; object-fit: contain; }
.rules { columns: 20rem; }
.game { break-inside: avoid; }
.game h3 { margin: .6rem 0 0; font-size: 1em; overflow-wrap: anywhere; }
@media print {
  h2 { break-after: avoid; }
  .club { font-size: 9.5px; line-height: 1.25; }
  .beside img { max-height: 24rem; }
  body { padding: 0; background: none; font-size: 11px; }
  th, td { padding: 0 .3rem; }
  .sheet + .sheet { break-before: page; }
}
pre { white-space: pre-wrap; font-size: 13px; }
`;
