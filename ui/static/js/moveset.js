// The move set's dialog: adding the take that is shown, and playing and exporting them all.

import { call, newKey } from "./api.js";
import { $, $$, attempt, button, make } from "./dom.js";
import { download } from "./export.js";
import { here, show, state } from "./state.js";
import { enqueue } from "./turns.js";

async function say(text) {
  const turn = await enqueue((path, on) => call("POST", `${path}/turns`, { text, on, key: newKey() }), state.view?.take ?? null);
  if (turn.status === "declined") throw new Error(turn.reply);
  await fillMoveSet();
}

function entry({ name, take, seconds, loop, from, to }) {
  const open = button(make("img", { alt: "", src: `/api${here()}/turns/${take}/still.png` }), () => attempt(() => show(take)).then(() => $("#move-set").close()));
  const joins = loop ? `loops${from && from !== name ? ` at ${from}` : ""}` : from ? `${from} → ${to}` : "as it was made";
  open.append(make("span", {}, name, make("small", {}, `${seconds.toFixed(2)} s, ${joins}`)));
  return make("li", {}, open, button("Remove", () => attempt(() => say(`remove "${name}" from the move set`)), { ariaLabel: `Remove ${name}` }));
}

export async function fillMoveSet() {
  const moves = Object.keys(state.turns.at(-1)?.moves ?? {}).length ? await call("GET", `${here()}/move-set`) : [];
  const none = make("li", {}, "None yet. Collect takes here, and export them as one file, with their poses shared where they join.");
  $("#move-set ul").replaceChildren(...(moves.length ? moves.map(entry) : [none]));
  $("#collect button").disabled = !state.view?.take;
  for (const each of $$("#set-uses button")) each.disabled = !moves.length;
}

export function setUpMoveSet() {
  $("#collect").onsubmit = (event) => {
    event.preventDefault();
    const name = $("#move-name").value.trim();
    attempt(() => say(`add this to the move set${name && ` as "${name}"`}`).then(() => ($("#move-name").value = "")));
  };
  $("#play-set").onclick = () => attempt(() => show(null, `${here()}/move-set/view`, { preview: "Move set", ofSet: true })).then(() => $("#move-set").close());
  for (const each of $$("[data-suffix]")) {
    each.onclick = () => attempt(() => download(`${here()}/move-set.${each.dataset.suffix}`, { rig: state.rig, fps: $("#set-fps").value }));
  }
}
