// Sections, layers and tracks against time. Only the blocks near the visible stretch exist, so any length is smooth.

import { $, button, make, spoken } from "./dom.js";
import { delay, inspectEvent, inspectNothing, inspectPart, reorder, retime, stretch } from "./inspector.js";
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

function block(text, title, start, end, classes, inspect, resize) {
  const select = () => {
    $(".selected")?.classList.remove("selected");
    made.classList.add("selected");
    seek(start);
    inspect();
  };
  const made = button((end - start) * scale > 22 && text, select, { title, ariaLabel: title });
  made.className = ["block", ...classes].filter(Boolean).join(" ");
  const size = (more) => (made.style.width = `${Math.max((end - start) * scale - 1 + more, 2)}px`);
  made.style.left = `${start * scale}px`;
  size(0);
  draggable(made.appendChild(make("span", { className: "edge" })), size, (by) => resize(snapped(end + by)));
  return made;
}

function dropped(part, by) {
  const centre = (each) => (each.start + each.end) / 2;
  const others = state.view.parts.filter((each) => each.kind === "section" && each !== part);
  const next = others.find((each) => centre(each) > centre(part) + by);
  if (part.kind === "layer") delay(part, snapped(by));
  else if (next !== others.find((each) => centre(each) > centre(part))) reorder(part, next ? `before ${next.id}` : "end");
}

function partBlock(part) {
  const classes = ["part", part.kind, part.changed && "changed"];
  const beat = 60 / state.view.bpm;
  const recount = (beats) => edit(`Stretch the ${part.name}`, { tool: "change", arguments: { target: part.id, beats } });
  const resize = (end) =>
    state.view.bpm ? recount(Math.max(Math.round((end - part.start) / beat), 1)) : stretch(part, Math.max(snapped(end - part.start), 0.1));
  const made = block(part.text, part.text, part.start, part.end, classes, () => inspectPart(part), resize);
  if (part.kind !== "bridge") draggable(made, (by) => (made.style.translate = `${by}px`), (by) => dropped(part, by));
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

function drawLanes() {
  const view = state.view;
  if (!view) return;
  drawnAt = $("#scroll").scrollLeft;
  const [first, last] = [(drawnAt - width) / scale, (drawnAt + 2 * width) / scale];
  const near = (start, end) => end > first && start < last;
  const parts = view.parts.filter((part) => near(part.start, part.end));
  const rows = [];
  for (const layer of view.parts.filter((part) => part.kind === "layer")) {
    (rows.find((row) => row.every((other) => other.end <= layer.start || layer.end <= other.start)) ?? rows[rows.push([]) - 1]).push(layer);
  }
  const lanes = [
    ...(view.bpm ? [[`${Number(view.bpm.toFixed(1))} bpm`, counts(first, last)]] : []),
    ["Sections", parts.filter((part) => part.kind !== "layer").map(partBlock)],
    ...rows.map((row) => ["Layer", row.filter((part) => parts.includes(part)).map(partBlock)]),
    ...Object.entries(view.tracks).map(([track, events]) => [
      spoken(track),
      events.filter((event) => near(...event)).map((event) => eventBlock(track, event)),
    ]),
  ];
  $("#labels").replaceChildren(make("div"), ...lanes.map(([name]) => make("div", {}, name)));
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
