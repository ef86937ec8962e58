// The timeline's blocks and markers: what each says, and what a click, a drag or a key does to it.

import { $, button, make, spoken } from "./dom.js";
import { delay, inspectEvent, inspectKey, inspectOnly, inspectPart, reorder, retime, stretch, trim, whose, wordsFor } from "./inspector.js";
import { KEYED } from "./posing.js";
import { state } from "./state.js";
import { play, seek } from "./transport.js";
import { retouch } from "./turns.js";

// Pixels a second, and the `id` of the selected block, which stays selected when the lanes are drawn again.
export const sheet = { scale: 64, selected: null };
const ARROWS = { "0,0": "•", "0,1": "↑", "0,-1": "↓", "1,0": "←", "-1,0": "→", "1,1": "↖", "-1,1": "↗", "1,-1": "↙", "-1,-1": "↘" };
const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font: "600 10.5px Inter" });

const snapped = (time) => Math.round(time * 20) / 20;
const fitting = (texts, seconds) => texts.find((text) => text && pen.measureText(text).width < seconds * sheet.scale - 9);

// A finger scrolls the timeline, unless it is on the block that is selected.
function draggable(handle, preview, done) {
  handle.onpointerdown = (down) => {
    if (down.pointerType === "touch" && !handle.closest(".selected, .trim")) return;
    down.stopPropagation();
    play(false);
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (move) => preview(move.clientX - down.clientX);
    handle.onpointerup = handle.onpointercancel = (up) => {
      handle.onpointermove = handle.onpointerup = handle.onpointercancel = null;
      preview(0);
      handle.dragged = up.type === "pointerup" && Math.abs(up.clientX - down.clientX) > 3;
      if (handle.dragged) done((up.clientX - down.clientX) / sheet.scale);
    };
  };
}

function selectable(id, text, title, time, classes, inspect) {
  const select = () => {
    $(".selected")?.classList.remove("selected");
    made.classList.add("selected");
    sheet.selected = id;
    inspect();
  };
  const onclick = () => {
    select();
    seek(time);
  };
  const made = button(text, onclick, { title, ariaLabel: title, tabIndex: -1, className: classes.filter(Boolean).join(" "), select, time, key: id });
  made.classList.toggle("selected", sheet.selected === id);
  made.style.left = `${time * sheet.scale}px`;
  return made;
}

function block(id, texts, title, start, end, classes, inspect, resize) {
  const made = selectable(id, fitting(texts, end - start), title, start, ["block", ...classes], inspect);
  const size = (more) => (made.style.width = `${Math.max((end - start) * sheet.scale - 1 + more, 2)}px`);
  size(0);
  if (!resize) return made;
  made.nudge = (by) => resize(snapped(end + by));
  // Of the hundreds of events in view, only those that are pointed at or selected need an edge.
  const addEdge = () => made.firstElementChild || draggable(made.appendChild(make("span", { className: "edge" })), size, made.nudge);
  made.onpointerenter = made.onfocus = addEdge;
  if (made.matches(".part, .selected")) addEdge();
  return made;
}

function dropped(part, by) {
  const centre = (each) => (each.start + each.end) / 2;
  const others = state.view.parts.filter((each) => each.kind === "section" && each !== part);
  const next = others.find((each) => centre(each) > centre(part) + by);
  if (part.kind === "layer") delay(part, snapped(by));
  else if (next !== others.find((each) => centre(each) > centre(part))) reorder(part, next ? `before ${next.id}` : "end");
}

export function tinted(element, who) {
  element.style.setProperty("--hue", state.view.others.length ? state.view.scene.figures[who].tint : "var(--accent)");
  return element;
}

export function partBlock(part, who) {
  const classes = ["part", part.kind, part.changed && "changed"];
  const beat = 60 / state.view.bpm;
  const recount = (beats) => retouch(`Stretch the ${part.name}`, { tool: "change", arguments: { target: part.id, beats } });
  const resize = (end) =>
    state.view.bpm ? recount(Math.max(Math.round((end - part.start) / beat), 1)) : stretch(part, Math.max(snapped(end - part.start), 0.1));
  const editable = !who && part.kind !== "bridge" && !state.view.ofSet;
  const title = part.aim && part.aim !== part.name ? `${part.text}: ${part.aim}` : part.text;
  const texts = [part.text, part.name, part.name.split(" ")[0]];
  const made = block(`${who} ${part.id}`, texts, title, part.start, part.end, classes, () => inspectPart(part, who), editable && resize);
  if (editable) draggable(made, (by) => (made.style.translate = `${by}px`), (by) => dropped(part, by));
  return tinted(made, who);
}

export function useBlock(name, { text, who, start, end }) {
  const note = `${whose(text, who)}, from ${start.toFixed(2)} to ${end.toFixed(2)} s`;
  return tinted(block(note, [text, text.split(" ")[0]], note, start, end, ["use"], () => inspectOnly(spoken(name), note)), who);
}

// Those of one moment share a marker.
export function pinMarker([time, pins]) {
  const note = pins.map(({ text, who, due }) => whose(text, who) + (due === null ? "" : ` (due at ${due} s)`)).join(", ");
  const title = `Pinned at ${time.toFixed(2)} s`;
  return selectable(title, "", `${title}. ${note}`, time, ["pin", pins.some(({ due }) => due !== null) && "missed"], () => inspectOnly(title, note));
}

export function keyMarker([time, keys]) {
  const title = `Key at ${time.toFixed(2)} s`;
  return selectable(title, "", `${title}: ${keys.map(({ joint }) => KEYED[joint]).join(", ")}`, time, ["pin"], () => inspectKey(title, keys));
}

export function eventBlock(track, event) {
  const [start, end, sentence, cell, holds, missed, changed] = event;
  const arrow = cell && ARROWS[`${cell[0]},${cell[2]}`];
  const level = cell && ["low", "", "high"][cell[1] + 1];
  // A relative move's sentence says which way it goes, and not where it ends.
  const relative = cell && sentence.includes("relatively");
  const texts = cell && !holds ? [relative ? wordsFor(cell) : sentence.replace(/^\S+ \S+ | in \S+ \S+$/g, ""), `${arrow} ${level}`, arrow] : [];
  const classes = [track.split("_")[0], holds && "hold", missed && "missed", changed && "changed"];
  const title = sentence + (relative ? `, and ends ${wordsFor(cell)}` : "") + (missed ? " (the motion misses this)" : "");
  return block(`${track} ${start}`, texts, title, start, end, classes, () => inspectEvent(track, event), (time) => retime(track, event, time));
}

// Each is dragged inwards, or pressed to trim to the playhead.
export const trimHandles = () =>
  ["start", "end"].map((edge) => {
    const time = edge === "end" ? state.view.duration : 0;
    const title = `Trim the ${edge} to the playhead`;
    const handle = button("", () => handle.dragged || trim(edge, state.time), { className: `trim ${edge}`, title, ariaLabel: title });
    draggable(handle, (by) => (handle.style.translate = `${by}px`), (by) => trim(edge, snapped(time + by)));
    return handle;
  });
