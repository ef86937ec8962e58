// The plan as text. What has been typed there stays, through other tabs, takes and reloads, until it is applied.

import { $, make, setText } from "./dom.js";
import { state } from "./state.js";
import { edit } from "./turns.js";

let applied = "";

export const textKey = (id = state.conversation.id) => `lamogen-text-${id}`;
const unapplied = () => JSON.parse(sessionStorage.getItem(textKey()));

function fill() {
  const typed = unapplied();
  if ($("#plan-text").value !== (typed?.text ?? applied)) $("#plan-text").value = typed?.text ?? applied;
  $("#discard-text").hidden = !typed;
  $("#text-note").textContent = !typed ? "" : typed.take === state.view.take ? "Not applied" : `Not applied, from turn ${typed.take}`;
  if (!typed) $("#text-error").textContent = "";
}

export function drawText({ text }) {
  applied = text;
  fill();
  const limbs = Object.values(state.view.tracks).slice(0, 4);
  $("#now").replaceChildren(...limbs.map(() => make("li")));
  return () => limbs.forEach((events, row) => setText($("#now").children[row], events.find(([, end]) => state.time < end)?.[2] ?? ""));
}

function showError(message) {
  $("#text-error").textContent = message;
  const line = Number(message.match(/line (\d+)/i)?.[1]);
  if (!line) return;
  const box = $("#plan-text");
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  box.scrollTo(0, ((line - 3) / lines.length) * box.scrollHeight);
}

export function setUpText() {
  const box = $("#plan-text");
  box.oninput = () => {
    if (box.value === applied) sessionStorage.removeItem(textKey());
    else sessionStorage.setItem(textKey(), JSON.stringify({ text: box.value, take: unapplied()?.take ?? state.view.take }));
    fill();
  };
  $("#discard-text").onclick = () => {
    sessionStorage.removeItem(textKey());
    fill();
  };
  $("#apply-text").onclick = async () => {
    const [key, text] = [textKey(), box.value];
    if (!(await edit("Edit the plan's text", { text }, showError))) return;
    if (JSON.parse(sessionStorage.getItem(key))?.text === text) sessionStorage.removeItem(key);
  };
}
