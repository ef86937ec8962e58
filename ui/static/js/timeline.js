// Sections, layers and tracks against time. Only the blocks near the visible stretch exist, so any length is smooth.

import { $, button, make, spoken } from "./dom.js";
import { delay, inspectEvent, inspectNothing, inspectOnly, inspectPart, reorder, retime, stretch, whose } from "./inspector.js";
import { on, state } from "./state.js";
import { play, seek } from "./transport.js";
import { edit } from "./turns.js";

const LEAST_PX_PER_S = 64;
const playhead = make("div", { className: "playhead" });
let scale = LEAST_PX_PER_S;
let drawnAt = 0;
let width = 0;

const snapped = (time) => Math.round(time * 20) / 20;

export const isChanged = (track, [start, end]) =>
  state.view.parts.some((part) => part.changed && part.tracks.includes(track) && part.start < end - 0.01 && start < part.end - 0.01);

function draggable(handle, preview, done) {
  handle.onpointerdown = (down) => {
    down.stopPropagation();
    play(false);
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (move) => preview(move.clientX - down.clientX);
    handle.onpointerup = (up) => {
      handle.onpointermove = handle.onpointerup = null;
      preview(0);
      if (Math.abs(up.clientX - down.clientX) > 3) done((up.clientX - down.clientX) / scale);
    };
  };
}

function selectable(text, title, time, inspect) {
  const select = () => {
    $(".selected")?.classList.remove("selected");
    made.classList.add("selected");
    seek(time);
    inspect();
  };
  const made = button(text, select, { title, ariaLabel: title });
  return made;
}

function block(text, title, start, end, classes, inspect, resize) {
  const made = selectable((end - start) * scale > 22 && text, title, start, inspect);
  made.className = ["block", ...classes].filter(Boolean).join(" ");
  const size = (more) => (made.style.width = `${Math.max((end - start) * scale - 1 + more, 2)}px`);
  made.style.left = `${start * scale}px`;
  size(0);
  if (resize) draggable(made.appendChild(make("span", { className: "edge" })), size, (by) => resize(snapped(end + by)));
  return made;
}

function dropped(part, by) {
  const centre = (each) => (each.start + each.end) / 2;
  const others = state.view.parts.filter((each) => each.kind === "section" && each !== part);
  const next = others.find((each) => centre(each) > centre(part) + by);
  if (part.kind === "layer") delay(part, snapped(by));
  else if (next !== others.find((each) => centre(each) > centre(part))) reorder(part, next ? `before ${next.id}` : "end");
}

function tinted(element, who) {
  element.style.setProperty("--hue", state.view.others.length ? state.view.scene.figures[who].tint : "var(--accent)");
  return element;
}

function partBlock(part, who) {
  const classes = ["part", part.kind, part.changed && "changed"];
  const beat = 60 / state.view.bpm;
  const recount = (beats) => edit(`Stretch the ${part.name}`, { tool: "change", arguments: { target: part.id, beats } });
  const resize = (end) =>
    state.view.bpm ? recount(Math.max(Math.round((end - part.start) / beat), 1)) : stretch(part, Math.max(snapped(end - part.start), 0.1));
  const editable = !who && part.kind !== "bridge";
  const title = part.aim && part.aim !== part.name ? `${part.text}: ${part.aim}` : part.text;
  const made = block(part.text, title, part.start, part.end, classes, () => inspectPart(part, who), editable && resize);
  if (editable) draggable(made, (by) => (made.style.translate = `${by}px`), (by) => dropped(part, by));
  return tinted(made, who);
}

function useBlock(name, { text, who, start, end }) {
  const note = `${whose(text, who)}, from ${start.toFixed(2)} to ${end.toFixed(2)} s`;
  return tinted(block(text, note, start, end, ["use"], () => inspectOnly(spoken(name), note)), who);
}

// Those of one moment share a marker.
function pinMarker([time, pins]) {
  const note = pins.map(({ text, who, due }) => whose(text, who) + (due === null ? "" : ` (due at ${due} s)`)).join(", ");
  const title = `Pinned at ${time.toFixed(2)} s`;
  const made = selectable("", `${title}. ${note}`, time, () => inspectOnly(title, note));
  made.className = pins.some(({ due }) => due !== null) ? "pin missed" : "pin";
  made.style.left = `${time * scale}px`;
  return made;
}

function eventBlock(track, event) {
  const [start, end, sentence, cell, holds, missed] = event;
  const words = cell && !holds && sentence.replace(/^\S+ \S+ | in \S+ \S+$/g, "");
  const classes = [track.split("_")[0], holds && "hold", missed && "missed", isChanged(track, event) && "changed"];
  const title = sentence + (missed ? " (the motion misses this)" : "");
  return block(words, title, start, end, classes, () => inspectEvent(track, event), (time) => retime(track, event, time));
}

function ruler(first, last) {
  const lane = make("div", { className: "lane ruler" });
  for (let second = Math.max(Math.floor(first), 0); second < Math.min(last, state.view.duration - 0.2); second++) {
    lane.appendChild(make("span", {}, `${second} s`)).style.left = `${second * scale}px`;
  }
  lane.onpointerdown = lane.onpointermove = (event) => event.buttons && seek(event.offsetX / scale);
  return lane;
}

// Count n falls n beats in, so its number stands before its line, under the move that arrives there.
function counts(first, last) {
  const beat = 60 / state.view.bpm;
  const marks = [];
  for (let count = Math.max(Math.floor(first / beat), 1); count * beat < Math.min(last, state.view.duration + 0.01); count++) {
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

// A lane is its name, its blocks and, for one of several figures' sections, which figure.
function figureLanes({ parts }, who, near) {
  const blocks = (row) => row.filter((part) => near(part.start, part.end)).map((part) => partBlock(part, who));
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
  const view = state.view;
  if (!view) return;
  drawnAt = $("#scroll").scrollLeft;
  const [first, last] = [(drawnAt - width) / scale, (drawnAt + 2 * width) / scale];
  const near = (start, end) => end > first && start < last;
  const ofScene = sceneLanes(view, near);
  const lanes = [
    ...(view.bpm ? [[`${Number(view.bpm.toFixed(1))} bpm`, counts(first, last)]] : []),
    ...figureLanes(view, 0, near),
    ...ofScene,
    ...Object.entries(view.tracks).map(([track, events]) => [
      spoken(track),
      events.filter((event) => near(...event)).map((event) => eventBlock(track, event)),
    ]),
  ];
  $("#timeline").parentElement.style.setProperty("--scene-rows", Math.max(ofScene.length - 1, 0));
  $("#labels").replaceChildren(make("div"), ...lanes.map(label));
  $("#sheet").style.width = `${view.duration * scale}px`;
  const drawn = lanes.map(([name, blocks]) => make("div", { className: "lane", role: "group", ariaLabel: name }, ...blocks));
  $("#sheet").replaceChildren(ruler(first, last), ...drawn, playhead);
}

function fit() {
  width = $("#scroll").clientWidth;
  if (state.view) scale = Math.max((width - 14) / state.view.duration, LEAST_PX_PER_S);
  drawLanes();
}

export function setUpTimeline() {
  const scroll = $("#scroll");
  new ResizeObserver(() => scroll.clientWidth !== width && fit()).observe(scroll);
  let scrolled = 0;
  scroll.onscroll = () => {
    scrolled = scroll.scrollLeft;
    if (Math.abs(scrolled - drawnAt) > 0.7 * width) drawLanes();
  };
  on("view", () => {
    inspectNothing();
    fit();
  });
  on("time", () => {
    const x = state.time * scale;
    playhead.style.transform = `translateX(${x}px)`;
    if (width && (x < scrolled || x > scrolled + width)) scroll.scrollLeft = x - 30;
  });
}
