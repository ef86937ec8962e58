// The list of turns, and the banner that says when the stage shows another than the latest.

import { $, attempt, button, make } from "./dom.js";
import { currentTake, here, on, show, showsMotion, state } from "./state.js";
import { edit, post } from "./turns.js";

// So many of the latest turns are listed, and so many more at each press of the button above them.
const LISTED = 30;
const earlier = button("Show earlier turns", listEarlier, { id: "earlier" });
// `entries` are those of the turns after the first `skipped`.
let listed = { conversation: null, entries: [], skipped: 0 };
let send;

export const callLine = (call) => make("li", {}, `${call.name} ${JSON.stringify(call.arguments)} → ${call.result}`);
export const modelWords = (text) => make("blockquote", { className: "said" }, text);

// A number stays on one line with its unit.
const unbroken = (text) => text.split(/(\d+(?:\.\d+)? (?:s|m|cm|bpm)\b)/).map((piece, at) => (at % 2 ? make("span", {}, piece) : piece));

function entry(turn) {
  const picture = { src: `/api${here()}/turns/${turn.take}/still.png`, alt: "", loading: "lazy" };
  const replay = () => attempt(() => show(turn.take));
  const moving = turn.take && showsMotion(turn);
  const still = moving && button(make("img", picture), replay, { className: "still", ariaLabel: `Replay turn ${turn.number}` });
  const about = [`Turn ${turn.number}`, turn.composer, turn.tokens && `${turn.tokens} tokens`].filter(Boolean).join(" · ");
  const calls = make("details", {}, make("summary", {}, about), make("ul", {}, ...turn.calls.map(callLine)));
  const own = turn.said ? turn.reply.slice(0, turn.reply.lastIndexOf(`${turn.composer} says, unchecked: “`)) : turn.reply;
  const reply = make("div", { className: "reply" }, ...unbroken(own.trim()), turn.said && modelWords(turn.said));
  const answer = make("div", { className: "answer" }, still, make("div", {}, reply, calls));
  const kind = turn.asks ? "asking" : turn.status;
  const made = make("article", { className: `turn ${kind}` }, make("p", { className: "request" }, turn.request), answer);
  Object.assign(made.dataset, { number: turn.number, take: moving ? turn.take : "" });
  return made;
}

// Only the last turn's offers stand, and none while another turn is under way.
export function listOffers() {
  if (listed.conversation !== state.conversation) return;
  const [last, shown] = [state.turns.at(-1), $(".offers")];
  const waiting = state.conversation.unsent.some((each) => each.classList.contains("pending"));
  const under = !waiting && last?.offers.length ? listed.entries[last.number - 1 - listed.skipped] : null;
  if (under?.contains(shown)) return;
  if (shown?.contains(document.activeElement)) $("#turns").focus({ preventScroll: true });
  shown?.remove();
  const buttons = under && last.offers.map(({ label }) => button(label, () => send(label, last.stage)));
  under?.querySelector(".reply").after(make("div", { className: "offers", role: "group", ariaLabel: "Offers" }, ...buttons));
}

const showNewest = () => ($("#turns").scrollTop = $("#turns").scrollHeight);

function listEarlier() {
  const [box, skipped] = [$("#turns"), Math.max(listed.skipped - LISTED, 0)];
  const [added, below] = [state.turns.slice(skipped, listed.skipped).map(entry), box.scrollHeight - box.scrollTop];
  Object.assign(listed, { skipped, entries: [...added, ...listed.entries] });
  earlier.after(...added);
  if (!skipped) {
    box.focus({ preventScroll: true });
    earlier.remove();
  }
  box.scrollTop = box.scrollHeight - below;
  mark();
}

export function listTurns() {
  const box = $("#turns");
  if (listed.conversation !== state.conversation) {
    listed = { conversation: state.conversation, entries: [], skipped: 0 };
    box.replaceChildren();
  }
  const skipped = Math.max(state.turns.length - LISTED, 0);
  const added = state.turns.slice(Math.max(listed.skipped + listed.entries.length, skipped)).map(entry);
  for (const each of listed.entries.splice(0, skipped - listed.skipped)) each.remove();
  Object.assign(listed, { skipped, entries: [...listed.entries, ...added] });
  if (skipped) box.prepend(earlier);
  box.append(...added, ...state.conversation.unsent);
  listOffers();
  showNewest();
}

// Whether there is a take before this one, a lesson that was given on it, or a cleared take to bring back.
function canUndo(take) {
  const [turn, last] = [(number) => state.turns[number - 1], state.turns.at(-1)];
  const lesson = turn(last?.lesson_turns.at(-1));
  return !!(turn(take)?.parent || (lesson && [take, null].includes(lesson.take)) || (!take && last?.undone.at(-1) > 0));
}

function mark() {
  const view = state.view;
  for (const each of listed.entries) each.classList.toggle("shown", each.dataset.take === String(view?.take));
  $("#undo").disabled = !canUndo(view?.take ?? currentTake());
  $("#redo").disabled = !state.turns.at(-1)?.undone.length;
  $("#banner").hidden = !view || (!view.preview && view.take === currentTake());
  if ($("#banner").hidden) return;
  const use = (text, where, className) =>
    button(text, () => edit(`${text}: ${view.preview}`, { tool: "add", arguments: { action: view.preview, where }, on: null }), { className });
  const uses = !view.preview
    ? [button("Branch from here", () => post("moves", { do: "go", n: view.take }), { className: "primary" })]
    : currentTake() ? [use("Add to the end", "end", "primary"), use("Replace all", "new", "")] : [use("Use it", "new", "primary")];
  const back = button("Back", () => attempt(() => show(currentTake())));
  $("#banner").replaceChildren(make("span", {}, view.preview ?? `Turn ${view.take}`), ...(view.ofSet ? [] : uses), back);
}

// `sender` sends a message, about a take or a preview.
export function setUpChat(sender) {
  send = sender;
  $("#turns").tabIndex = -1;
  on("turns", listTurns);
  // The list cannot be scrolled while another tab hides it.
  let unseen = false;
  on("turns", () => (unseen = !$("#turns").clientHeight));
  new ResizeObserver(([{ contentRect }]) => {
    if (!unseen || !contentRect.height) return;
    unseen = false;
    showNewest();
  }).observe($("#turns"));
  for (const event of ["turns", "view"]) on(event, mark);
}
