// The Labanotation staff. The server draws it, and escapes every name in it. Only the strips near the view are filled.

import { $, make } from "./dom.js";
import { state } from "./state.js";
import { seek } from "./transport.js";

// Beyond the view, on both sides.
const MARGIN_PX = 300;

function fill(strip, svg, tracks) {
  strip.innerHTML = svg;
  for (const sign of strip.querySelectorAll(".sign[data-event]")) {
    const [track, index] = sign.dataset.event.split(":");
    sign.classList.toggle("changed", tracks[track][index][6]);
    sign.classList.toggle("missed", tracks[track][index][5]);
  }
}

export function drawStaff({ strips, floor, captions, legend, hatch, pxPerS, footPx }) {
  const beat = make("div", { className: "beat" });
  const { tracks } = state.view;
  let total = 0;
  const pages = strips.toReversed().map(([height, svg]) => ({ svg, top: total, bottom: (total += height), strip: make("div", { style: `height:${height}px` }) }));
  const paper = make("div", {}, ...pages.map(({ strip }) => strip), beat);
  const scroll = make("div", { className: "staves" }, paper);
  scroll.onscroll = () => {
    const [first, last] = [scroll.scrollTop - MARGIN_PX, scroll.scrollTop + innerHeight + MARGIN_PX];
    for (const { strip, svg, top, bottom } of pages) {
      const near = bottom > first && top < last;
      if (near !== strip.hasChildNodes()) fill(strip, near ? svg : "", tracks);
    }
  };
  paper.onclick = (event) => seek((paper.getBoundingClientRect().bottom - event.clientY - footPx) / pxPerS);
  $("#staff").replaceChildren(
    make("div", { innerHTML: `<svg width="0" height="0"><defs>${hatch}</defs></svg>` }),
    scroll,
    make("div", { innerHTML: captions }),
    make("details", {}, make("summary", {}, floor ? "Floor plan and legend" : "Legend"), make("div", { innerHTML: floor + legend })),
  );
  return () => {
    const rise = footPx + state.time * pxPerS;
    beat.style.transform = `translateY(${-rise}px)`;
    const fromTop = total - rise - scroll.scrollTop;
    if (fromTop < 0 || fromTop > scroll.clientHeight) scroll.scrollTop = total - rise - 0.85 * scroll.clientHeight;
    scroll.onscroll();
  };
}
