// The controls for whatever is selected on the timeline, and the edits that they send.

import { sheet } from "./blocks.js";
import { $, button, choice, make, spoken } from "./dom.js";
import { KEYED } from "./posing.js";
import { state } from "./state.js";
import { retouch } from "./turns.js";

const WAYS = [
  ["0,0", "in place"], ["0,1", "forward"], ["0,-1", "backward"], ["1,0", "left"], ["-1,0", "right"],
  ["1,1", "forward left"], ["-1,1", "forward right"], ["1,-1", "backward left"], ["-1,-1", "backward right"],
];
const LEVELS = [["1", "high"], ["0", "middle"], ["-1", "low"]];
const LIMBS = ["left_hand", "right_hand", "left_foot", "right_foot"];

// The tracks, and every edit by hand, are the first figure's. Where there are several, the inspector says whose.
export const whose = (text, who = 0) => (state.view?.others.length ? `${spoken(state.view.scene.figures[who].name)}: ${text}` : spoken(text));

export const wordsFor = ([left, up, forward]) => `${new Map(WAYS).get(`${left},${forward}`)}, ${new Map(LEVELS).get(String(up))}`;

function editEvent(verb, track, time, more) {
  const title = `${verb} the ${spoken(track).toLowerCase()} at ${time.toFixed(2)} s`;
  return retouch(title, { event: { track, at_s: time, ...more } });
}

const middle = ([start, end]) => (start + end) / 2;
const useTool = (title, tool, args) => retouch(title, { tool, arguments: args });

export const retime = (track, event, end) => editEvent("Retime", track, middle(event), { do: "retime", end_s: Math.max(end, 0) });
export const stretch = (part, seconds) => useTool(`Stretch the ${part.name}`, "change", { target: part.id, seconds });
export const reorder = (part, to) => useTool(`Move the ${part.name}`, "arrange", { target: part.id, to });
export const delay = (part, seconds) => useTool(`Move the ${part.name}`, "change", { target: part.id, delay: seconds });

export function trim(edge, time) {
  if (!state.view?.take || time < 0.05 || time > state.view.duration - 0.05) return;
  useTool(`Trim the ${edge} to ${time.toFixed(2)} s`, "clip", { do: "keep", [edge === "start" ? "at" : "to"]: `${time.toFixed(2)}s` });
}

// Its `changed` is the number, if the user has changed it.
function seconds(label, value) {
  const input = make("input", { type: "number", step: "any", min: 0, defaultValue: value.toFixed(2) });
  input.onkeydown = (event) => {
    const by = { ArrowUp: 0.05, ArrowDown: -0.05 }[event.key];
    if (!by) return;
    event.preventDefault();
    input.value = Math.max(Number(input.value) + by, 0).toFixed(2);
  };
  return { control: make("label", {}, `${label} `, input, " s"), changed: () => input.value && input.value !== input.defaultValue && Number(input.value) };
}

function cellChoices([left, up, forward]) {
  const way = choice("Direction", WAYS, `${left},${forward}`);
  const level = choice("Level", LEVELS, String(up));
  const cell = () => way.value.split(",").toSpliced(1, 0, level.value).map(Number);
  return { controls: [way, level], cell };
}

// Nothing is saved until Apply or Enter. Escape goes back to the block.
function inspect(title, fields, apply, ...buttons) {
  $("#inspector").onkeydown = (event) => {
    if (event.key === "Enter" && !event.target.closest("button")) apply?.();
    else if (event.key === "Escape") [$(".selected")?.select(), ($(".selected") ?? $("#sheet")).focus()];
    else return;
    event.preventDefault();
  };
  const ends = [...(apply ? [button("Apply", apply, { className: "primary" })] : []), ...buttons, button("Done", inspectNothing)];
  $("#inspector").replaceChildren(make("b", {}, title), ...fields, ...ends);
}

const deleting = (work, text = "Delete") => button(text, work, { className: "delete" });

export function inspectEvent(track, event) {
  const [picked, end] = [event[3] && cellChoices(event[3]), seconds("Ends at", event[1])];
  const apply = () => {
    if (picked && String(picked.cell()) !== String(event[3])) editEvent("Change", track, middle(event), { do: "set", cell: picked.cell() });
    if (end.changed()) retime(track, event, end.changed());
  };
  const remove = deleting(() => editEvent("Delete a move of", track, middle(event), { do: "delete" }));
  inspect(whose(spoken(track).toLowerCase()), [...(picked ? picked.controls : []), end.control], apply, remove);
}

export function inspectKey(title, keys) {
  const remove = ({ joint, time }) => {
    const name = KEYED[joint].toLowerCase();
    return deleting(() => retouch(`Delete the ${name}'s key at ${time.toFixed(2)} s`, { pose: { joint, at_s: time } }), `Delete the ${name}'s key`);
  };
  inspect(title, [], null, ...keys.map(remove));
}

// For what cannot be edited by hand.
export function inspectOnly(title, note) {
  inspect(title, [make("span", {}, note)]);
}

export function inspectPart(part, who) {
  const title = whose(part.name, who);
  if (part.kind === "bridge") return inspectOnly(title, "Added to join the actions around it. Edit those, and it follows.");
  if (state.view.ofSet) return inspectOnly(title, "To change a move, open its take under Move set.");
  if (who) return inspectOnly(title, "To change this figure, name it in a message.");
  const sections = state.view.parts.filter((each) => each.kind === "section");
  const shift = (text, by, place) => {
    const other = sections[sections.indexOf(part) + by];
    if (part.kind === "layer") return button(text, () => delay(part, by / 2));
    return button(text, () => reorder(part, `${place} ${other.id}`), { disabled: !other });
  };
  const length = seconds("Lasts", part.end - part.start);
  const remove = deleting(() => useTool(`Delete the ${part.name}`, "arrange", { target: part.id, to: "remove" }));
  inspect(title, [length.control], () => length.changed() && stretch(part, length.changed()), shift("Earlier", -1, "before"), shift("Later", 1, "after"), remove);
}

export function inspectNothing() {
  $(".selected")?.classList.remove("selected");
  sheet.selected = $("#inspector").onkeydown = null;
  const limb = choice("Limb", LIMBS.map((track) => [track, whose(spoken(track).toLowerCase())]), LIMBS[0]);
  const { controls, cell } = cellChoices([0, 1, 0]);
  const add = button("Add at playhead", () => editEvent("Add a move of", limb.value, state.time, { do: "add", cell: cell() }));
  $("#inspector").replaceChildren(limb, ...controls, add, make("span", {}, "Click a block to edit it, or drag its edge."));
}
