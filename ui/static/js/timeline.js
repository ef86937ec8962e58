// Sections, layers and tracks against time. Only the blocks near the visible stretch exist, so any length is smooth.

import { eventBlock, keyMarker, partBlock, pinMarker, sheet, tinted, trimHandles, useBlock } from "./blocks.js";
import { $, $$, make, spoken } from "./dom.js";
import { inspectNothing, trim } from "./inspector.js";
import { music, waveform } from "./sound.js";
import { on, state } from "./state.js";
import { seek, shortcuts } from "./transport.js";

// At first a second is at least this wide. Under the last, the tracks' events are too narrow to show.
const [USUAL_PX_PER_S, MOST_PX_PER_S, EVENTS_PX_PER_S] = [64, 800, 16];
// Blocks are drawn this share of the view's width beyond each side of it.
const MARGIN = 0.3;
const playhead = make("div", { className: "playhead" });
let [drawnAt, width, zoom] = [0, 0, 1];

function ruler(first, last) {
  const lane = make("div", { className: "lane ruler" });
  const step = [0.25, 0.5, 1, 2, 5, 10, 30, 60, 300].find((seconds) => seconds * sheet.scale > 55) ?? 600;
  for (let time = Math.max(Math.floor(first / step), 0) * step; time < Math.min(last, state.view.duration - 36 / sheet.scale); time += step) {
    lane.appendChild(make("span", {}, `${time} s`)).style.left = `${time * sheet.scale}px`;
  }
  lane.onpointerdown = lane.onpointermove = (event) => event.buttons && event.target === lane && seek(event.offsetX / sheet.scale);
  if (state.view.take) lane.append(...trimHandles());
  return lane;
}

// Count n falls n beats in, so its number stands before its line, under the move that arrives there.
function counts(first, last) {
  const [beat, { scale }] = [60 / state.view.bpm, sheet];
  const marks = [];
  for (let count = Math.max(Math.floor(first / beat), 1); count * beat < Math.min(last, state.view.duration + 0.01); count++) {
    if (beat * scale < 4 && count % 8) continue;
    const className = count % 8 ? (count % 4 ? "count" : "count bar") : "count bar phrase";
    const style = `left:${(count - 1) * beat * scale}px;width:${beat * scale}px`;
    marks.push(make("span", { className, style }, beat * scale > 13 || !(count % 4) ? String(((count - 1) % 8) + 1) : ""));
  }
  return marks;
}

// As few rows as keep the spans from covering one another.
function stacked(spans) {
  const rows = [];
  for (const span of spans) {
    (rows.find((row) => row.every((other) => other.end <= span.start || span.end <= other.start)) ?? rows[rows.push([]) - 1]).push(span);
  }
  return rows;
}

// Of spans in order of time, those that are near and one more on each side, for the arrow keys to go on to.
const withNeighbours = (spans, isNear) => spans.filter((_, at) => [at - 1, at, at + 1].some((each) => spans[each] && isNear(spans[each])));

// A lane is its name, its blocks and, for one of several figures' sections, which figure.
function figureLanes({ parts }, who, near) {
  const blocks = (row) => withNeighbours(row, (part) => near(part.start, part.end)).map((part) => partBlock(part, who));
  const sections = blocks(parts.filter((part) => part.kind !== "layer"));
  return [
    state.view.others.length ? [spoken(state.view.scene.figures[who].name), sections, who] : ["Sections", sections],
    ...stacked(parts.filter((part) => part.kind === "layer")).map((row) => ["Layer", blocks(row)]),
  ];
}

function sceneLanes({ others, scene }, near) {
  if (!scene) return [];
  const pins = Map.groupBy(scene.pins.filter(({ time }) => near(time, time)), ({ time }) => time);
  const blocks = (name, row) => row.filter((use) => near(use.start, use.end)).map((use) => useBlock(name, use));
  return [
    ...others.flatMap((figure, at) => figureLanes(figure, at + 1, near)),
    ...(scene.pins.length ? [["Pinned", [...pins].map(pinMarker)]] : []),
    ...scene.uses.flatMap(({ name, spans }) => stacked(spans).map((row) => [spoken(name), blocks(name, row)])),
  ];
}

function label([name, , who]) {
  return who === undefined ? make("div", { title: name }, name) : tinted(make("div", { title: name, className: "figure" }, name), who);
}

function drawLanes() {
  const [view, { scale }] = [state.view, sheet];
  if (!view) return;
  drawnAt = $("#scroll").scrollLeft;
  const [first, last] = [(drawnAt - MARGIN * width) / scale, (drawnAt + (1 + MARGIN) * width) / scale];
  const near = (start, end) => end > first && start < last;
  const lanes = [
    ...(view.bpm ? [[`${Number(view.bpm.toFixed(1))} bpm`, counts(first, last)]] : []),
    ...figureLanes(view, 0, near),
    ...sceneLanes(view, near),
    ...(view.keys.length ? [["Keys", [...Map.groupBy(view.keys, ({ time }) => time)].map(keyMarker)]] : []),
    ...Object.entries(view.tracks).map(([track, events]) => [
      spoken(track),
      scale < EVENTS_PX_PER_S ? [] : withNeighbours(events, (event) => near(event[0], event[1])).map((event) => eventBlock(track, event)),
    ]),
    ...(music.file ? [["Music", [waveform(Math.max(first, 0), Math.min(last, view.duration), scale)]]] : []),
  ];
  $("#timeline").parentElement.style.setProperty("--lanes", lanes.length);
  $("#labels").replaceChildren($("#zoom"), ...lanes.map(label));
  const drawn = lanes.map(([name, blocks]) => make("div", { className: "lane", role: "group", ariaLabel: name }, ...blocks));
  const focused = $("#sheet").contains(document.activeElement);
  $("#sheet").replaceChildren(ruler(first, last), ...drawn, playhead);
  if (focused) ($(".selected") ?? $("#sheet")).focus({ preventScroll: true });
  playhead.style.transform = `translateX(${state.time * scale}px)`;
}

// With a `time`, that moment comes to be `x` pixels from the left.
function fit(time, x) {
  width = $("#scroll").clientWidth;
  if (state.view && width) {
    const whole = (width - 14) / state.view.duration;
    const usual = Math.max(whole, USUAL_PX_PER_S);
    sheet.scale = Math.max(Math.min(zoom * usual, MOST_PX_PER_S), whole);
    zoom = sheet.scale / usual;
    $("#sheet").style.width = `${state.view.duration * sheet.scale}px`;
    if (time !== undefined) $("#scroll").scrollLeft = time * sheet.scale - x;
  }
  drawLanes();
}

// The moment that is this many pixels from the left stays there.
function zoomBy(factor, x = Math.min(Math.max(state.time * sheet.scale - $("#scroll").scrollLeft, 0), width)) {
  const time = ($("#scroll").scrollLeft + x) / sheet.scale;
  zoom *= factor;
  fit(time, x);
}

// The timeline is one stop of the Tab key. The arrows go from block to block.
function onKey(event) {
  const lanes = $$("#sheet .lane:not(.ruler)").map((lane) => [...lane.querySelectorAll("button")]).filter((lane) => lane.length);
  const own = $(".selected");
  const row = lanes.findIndex((lane) => lane.includes(own));
  const under = (lane) => lane && (lane.findLast(({ time }) => time <= state.time + 0.01) ?? lane[0]);
  const along = (by) => (own ? lanes[row][lanes[row].indexOf(own) + by] : under(lanes[0]));
  const moves = { ArrowLeft: () => along(-1), ArrowRight: () => along(1), ArrowUp: () => under(lanes[Math.max(row - 1, 0)]), ArrowDown: () => under(lanes[row + 1]) };
  if (event.target.closest(".trim")) return;
  if (event.shiftKey && /Left|Right/.test(event.key)) own?.nudge?.(event.key === "ArrowLeft" ? -0.05 : 0.05);
  else if (moves[event.key]) {
    const next = moves[event.key]();
    if (/Up|Down/.test(event.key)) next?.select();
    else next?.click();
    next?.focus();
  } else if (event.key === "Enter") $("#inspector :is(select, input, button)").focus();
  else if (event.key === "Delete") $("#inspector .delete")?.click();
  else if (event.key === "Escape") inspectNothing();
  else return;
  event.preventDefault();
}

export function setUpTimeline() {
  const scroll = $("#scroll");
  new ResizeObserver(() => scroll.clientWidth !== width && fit()).observe(scroll);
  let scrolled = 0;
  scroll.onscroll = () => {
    scrolled = scroll.scrollLeft;
    if (Math.abs(scrolled - drawnAt) > 0.8 * MARGIN * width) drawLanes();
  };
  scroll.onwheel = (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomBy(Math.exp(-event.deltaY / 300), event.clientX - scroll.getBoundingClientRect().left);
  };
  $("#sheet").onkeydown = onKey;
  Object.assign(shortcuts, {
    "-": ($("#zoom-out").onclick = () => zoomBy(1 / 1.6)),
    "+": ($("#zoom-in").onclick = () => zoomBy(1.6)),
    "=": $("#zoom-in").onclick,
    "[": () => trim("start", state.time),
    "]": () => trim("end", state.time),
    t: () => ($(".selected") ?? $("#sheet")).focus(),
  });
  on("music", drawLanes);
  on("view", () => {
    const [inspected, selected] = [$("#inspector").contains(document.activeElement), state.view?.retouched && sheet.selected];
    inspectNothing();
    sheet.selected = selected;
    fit();
    $(".selected")?.select();
    if (inspected) ($(".selected") ?? $("#sheet")).focus({ preventScroll: true });
  });
  on("time", () => {
    const x = state.time * sheet.scale;
    playhead.style.transform = `translateX(${x}px)`;
    if (width && (x < scrolled || x > scrolled + width)) scroll.scrollLeft = x - 30;
  });
}
