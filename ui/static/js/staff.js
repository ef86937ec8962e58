// The Labanotation staff. The server draws it, and escapes every name in it.

import { $, $$, make } from "./dom.js";
import { state } from "./state.js";
import { seek } from "./transport.js";

export function drawStaff({ strips, floor, captions, legend, hatch, pxPerS, footPx }) {
  const beat = make("div", { className: "beat" });
  const pages = strips.toReversed().map(([height, svg]) => make("div", { className: "strip", innerHTML: svg, style: `height:${height}px` }));
  const paper = make("div", {}, ...pages, beat);
  const scroll = make("div", { className: "staves" }, paper);
  const total = strips.reduce((sum, [height]) => sum + height, 0);
  paper.onclick = (event) => seek((paper.getBoundingClientRect().bottom - event.clientY - footPx) / pxPerS);
  $("#staff").replaceChildren(
    make("div", { innerHTML: `<svg width="0" height="0"><defs>${hatch}</defs></svg>` }),
    scroll,
    make("div", { innerHTML: captions }),
    make("details", {}, make("summary", {}, floor ? "Floor plan and legend" : "Legend"), make("div", { innerHTML: floor + legend })),
  );
  for (const sign of $$(".sign[data-event]")) {
    const [track, index] = sign.dataset.event.split(":");
    const event = state.view.tracks[track][index];
    sign.classList.toggle("changed", event[6]);
    sign.classList.toggle("missed", event[5]);
  }
  return () => {
    const rise = footPx + state.time * pxPerS;
    beat.style.transform = `translateY(${-rise}px)`;
    const fromTop = total - rise - scroll.scrollTop;
    if (fromTop < 0 || fromTop > scroll.clientHeight) scroll.scrollTop = total - rise - 0.85 * scroll.clientHeight;
  };
}
