// The controls for whatever is selected on the timeline, and the edits that they send.

import { $, button, choice, make, spoken } from "./dom.js";
import { state } from "./state.js";
import { edit } from "./turns.js";

const WAYS = [
  ["0,0", "in place"], ["0,1", "forward"], ["0,-1", "backward"], ["1,0", "left"], ["-1,0", "right"],
  ["1,1", "forward left"], ["-1,1", "forward right"], ["1,-1", "backward left"], ["-1,-1", "backward right"],
];
const LEVELS = [["1", "high"], ["0", "middle"], ["-1", "low"]];
const LIMBS = ["left_hand", "right_hand", "left_foot", "right_foot"];

// The tracks, and every edit by hand, are the first figure's. Where there are several, the inspector says whose.
export const whose = (text, who = 0) => (state.view?.others.length ? `${spoken(state.view.scene.figures[who].name)}: ${text}` : spoken(text));

function editEvent(verb, track, time, more) {
  const title = `${verb} the ${spoken(track).toLowerCase()} at ${time.toFixed(2)} s`;
  edit(title, { event: { track, at_s: time, ...more } });
}

const middle = ([start, end]) => (start + end) / 2;
const useTool = (title, tool, args) => edit(title, { tool, arguments: args });

export const retime = (track, event, end) => editEvent("Retime", track, middle(event), { do: "retime", end_s: Math.max(end, 0) });
export const stretch = (part, seconds) => useTool(`Stretch the ${part.name}`, "change", { target: part.id, seconds });
export const reorder = (part, to) => useTool(`Move the ${part.name}`, "arrange", { target: part.id, to });
export const delay = (part, seconds) => useTool(`Move the ${part.name}`, "change", { target: part.id, delay: seconds });

function seconds(label, value, send) {
  const onchange = ({ target }) => target.value && target.value !== target.defaultValue && send(Number(target.value));
  const onkeydown = ({ key, target }) => key === "Escape" && (target.value = target.defaultValue);
  return make("label", {}, `${label} `, make("input", { type: "number", step: 0.05, min: 0, defaultValue: value.toFixed(2), onchange, onkeydown }), " s");
}

function cellChoices([left, up, forward], onchange) {
  const way = choice("Direction", WAYS, `${left},${forward}`, onchange);
  const level = choice("Level", LEVELS, String(up), onchange);
  const cell = () => way.value.split(",").toSpliced(1, 0, level.value).map(Number);
  return { controls: [way, level], cell };
}

export function inspectEvent(track, event) {
  const set = () => editEvent("Change", track, middle(event), { do: "set", cell: picked.cell() });
  const picked = event[3] && cellChoices(event[3], set);
  $("#inspector").replaceChildren(
    make("b", {}, whose(spoken(track).toLowerCase())),
    ...(picked ? picked.controls : []),
    seconds("Ends at", event[1], (end) => retime(track, event, end)),
    button("Delete", () => editEvent("Delete a move of", track, middle(event), { do: "delete" })),
    button("Done", inspectNothing),
  );
}

// For what cannot be edited by hand.
export function inspectOnly(title, note) {
  $("#inspector").replaceChildren(make("b", {}, title), make("span", {}, note), button("Done", inspectNothing));
}

export function inspectPart(part, who) {
  const title = whose(part.name, who);
  if (part.kind === "bridge") return inspectOnly(title, "Added to join the actions around it. Edit those, and it follows.");
  if (who) return inspectOnly(title, "To change this figure, name it in a message.");
  const sections = state.view.parts.filter((each) => each.kind === "section");
  const shift = (text, by, place) => {
    const other = sections[sections.indexOf(part) + by];
    if (part.kind === "layer") return button(text, () => delay(part, by / 2));
    return button(text, () => reorder(part, `${place} ${other.id}`), { disabled: !other });
  };
  $("#inspector").replaceChildren(
    make("b", {}, title),
    seconds("Lasts", part.end - part.start, (length) => stretch(part, length)),
    shift("Earlier", -1, "before"),
    shift("Later", 1, "after"),
    button("Delete", () => useTool(`Delete the ${part.name}`, "arrange", { target: part.id, to: "remove" })),
    button("Done", inspectNothing),
  );
}

export function inspectNothing() {
  $(".selected")?.classList.remove("selected");
  const limb = choice("Limb", LIMBS.map((track) => [track, whose(spoken(track).toLowerCase())]), LIMBS[0]);
  const { controls, cell } = cellChoices([0, 1, 0]);
  const add = button("Add at playhead", () => editEvent("Add a move of", limb.value, state.time, { do: "add", cell: cell() }));
  $("#inspector").replaceChildren(limb, ...controls, add, make("span", {}, "Click a block to edit it, or drag its edge."));
}
