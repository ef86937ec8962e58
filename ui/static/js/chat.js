// The turns, the message box, and importing a file.

import { lines, newKey, request } from "./api.js";
import { $, $$, attempt, button, make, toast } from "./dom.js";
import { arrived, currentTake, here, on, post, show, started, state } from "./state.js";
import { play } from "./transport.js";

const EXAMPLES = [
  "walk five steps, then jump twice",
  "sneak in a circle clockwise",
  "march forward 8 steps while waving the left hand",
  "two right punches, a left kick, then bow",
  "sit down on a chair, check your watch, and stand up",
];
let listed = null;
let sending = Promise.resolve();

const callLine = (call) => make("li", {}, `${call.name} ${JSON.stringify(call.arguments)} → ${call.result}`);

function entry(turn) {
  const picture = { src: `/api${here()}/turns/${turn.take}/still.png`, alt: "", loading: "lazy" };
  const replay = () => attempt(() => show(turn.take));
  const moving = turn.take && ["done", "partial"].includes(turn.status);
  const still = moving && button(make("img", picture), replay, { className: "still", ariaLabel: `Replay turn ${turn.number}` });
  const about = [`Turn ${turn.number}`, turn.composer, turn.tokens && `${turn.tokens} tokens`].filter(Boolean).join(" · ");
  const calls = make("details", {}, make("summary", {}, about), make("ul", {}, ...turn.calls.map(callLine)));
  const answer = make("div", { className: "answer" }, still, make("div", {}, make("p", { className: "reply" }, turn.reply), calls));
  const made = make("article", { className: `turn ${turn.status}` }, make("p", { className: "request" }, turn.request), answer);
  Object.assign(made.dataset, { number: turn.number, take: moving ? turn.take : "" });
  return made;
}

function list() {
  const box = $("#turns");
  if (listed !== state.id) for (const old of $$(".turn:not(.pending)")) old.remove();
  listed = state.id;
  const entries = state.turns.slice($$(".turn:not(.pending)").length).map(entry);
  if ($(".pending")) $(".pending").before(...entries);
  else box.append(...entries);
  box.lastElementChild?.scrollIntoView({ block: "end" });
  mark();
}

function mark() {
  const view = state.view;
  for (const each of $$(".turn")) each.classList.toggle("shown", each.dataset.take === String(view?.take));
  $("#undo").disabled = !currentTake();
  $("#redo").disabled = !state.turns.at(-1)?.undone.length;
  $("#banner").hidden = !view || (!view.preview && view.take === currentTake());
  if ($("#banner").hidden) return;
  const use = view.preview
    ? button("Use it", () => send(view.preview), { className: "primary" })
    : button("Branch from here", () => post("moves", { do: "go", n: view.take }), { className: "primary" });
  const back = button("Back", () => attempt(() => show(currentTake())));
  $("#banner").replaceChildren(view.preview ?? `Turn ${view.take}`, use, back);
}

async function converse(text, pending) {
  const id = await started();
  play(false);
  const response = await request("POST", `${here()}/turns`, { text, key: newKey(), stream: true });
  for await (const update of lines(response)) {
    if (update.error) throw new Error(update.error);
    if (update.kind === "text") pending.querySelector(".reply").append(update.text);
    if (update.kind === "call") pending.querySelector("ul").append(callLine(update.call));
    if (update.kind === "turn") await arrived(id, update.turn);
  }
}

// Messages go one at a time, in order. One that fails goes back into the box.
function send(text) {
  const working = make("details", { open: true }, make("summary", {}, "Working…"), make("ul"));
  const parts = [make("p", { className: "request" }, text), make("p", { className: "reply" }), working];
  const pending = make("article", { className: "turn pending" }, ...parts);
  $("#turns").append(pending);
  pending.scrollIntoView({ block: "end" });
  const shown = state.view;
  const failed = (message) => {
    toast(message);
    $("#message").value ||= text;
  };
  sending = sending.then(() => attempt(() => converse(text, pending), failed)).then(() => {
    pending.remove();
    if (shown === state.view) play(true);
  });
}

const bring = (file) => file && post(`imports?name=${encodeURIComponent(file.name)}`, file);

export function setUpChat() {
  const box = $("#message");
  $("#examples").append(...EXAMPLES.map((text) => button(text, () => send(text))));
  $("#compose").onsubmit = (event) => {
    event.preventDefault();
    if (box.value.trim()) send(box.value);
    else if (!$(".pending")) toast(`Describe a motion first, such as "${EXAMPLES[0]}".`);
    box.value = "";
  };
  box.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    $("#compose").requestSubmit();
  };
  for (const name of ["undo", "redo"]) $(`#${name}`).onclick = () => post("moves", { do: name });
  document.addEventListener("keydown", (event) => {
    const typing = event.target.closest("input, textarea")?.value;
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z" && !typing) $(event.shiftKey ? "#redo" : "#undo").click();
  });
  $("#import").onclick = () => $("#import-file").click();
  $("#import-file").onchange = ({ target }) => bring(target.files[0])?.then(() => (target.value = ""));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    bring(event.dataTransfer.files[0]);
  });
  on("turns", list);
  on("view", mark);
  box.focus();
}
