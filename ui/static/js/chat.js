// The list of turns, and the banner that says when the stage shows another than the latest.

import { $, attempt, button, make } from "./dom.js";
import { currentTake, here, on, show, showsMotion, state } from "./state.js";
import { edit, post } from "./turns.js";

let listed = { conversation: null, entries: [] };
let send;

export const callLine = (call) => make("li", {}, `${call.name} ${JSON.stringify(call.arguments)} → ${call.result}`);
export const modelWords = (text) => make("blockquote", { className: "said" }, text);

function entry(turn) {
  const picture = { src: `/api${here()}/turns/${turn.take}/still.png`, alt: "", loading: "lazy" };
  const replay = () => attempt(() => show(turn.take));
  const moving = turn.take && showsMotion(turn);
  const still = moving && button(make("img", picture), replay, { className: "still", ariaLabel: `Replay turn ${turn.number}` });
  const about = [`Turn ${turn.number}`, turn.composer, turn.tokens && `${turn.tokens} tokens`].filter(Boolean).join(" · ");
  const calls = make("details", {}, make("summary", {}, about), make("ul", {}, ...turn.calls.map(callLine)));
  const own = turn.said ? turn.reply.slice(0, turn.reply.lastIndexOf(`${turn.composer} says, unchecked: “`)) : turn.reply;
  const reply = make("div", { className: "reply" }, own.trim(), turn.said && modelWords(turn.said));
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
  const under = !waiting && last?.offers.length ? listed.entries[last.number - 1] : null;
  if (under?.contains(shown)) return;
  if (shown?.contains(document.activeElement)) $("#turns").focus({ preventScroll: true });
  shown?.remove();
  const buttons = under && last.offers.map(({ label }) => button(label, () => send(label, last.stage)));
  under?.querySelector(".reply").after(make("div", { className: "offers", role: "group", ariaLabel: "Offers" }, ...buttons));
}

export function listTurns() {
  const box = $("#turns");
  if (listed.conversation !== state.conversation) {
    listed = { conversation: state.conversation, entries: [] };
    box.replaceChildren();
  }
  const added = state.turns.slice(listed.entries.length).map(entry);
  listed.entries.push(...added);
  box.append(...added, ...state.conversation.unsent);
  listOffers();
  box.lastElementChild?.scrollIntoView({ block: "end" });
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
  $("#banner").replaceChildren(view.preview ?? `Turn ${view.take}`, ...(view.ofSet ? [] : uses), back);
}

// `sender` sends a message, about a take or a preview.
export function setUpChat(sender) {
  send = sender;
  $("#turns").tabIndex = -1;
  on("turns", listTurns);
  for (const event of ["turns", "view"]) on(event, mark);
}
