// The message box, with undo and redo.

import { call, lines, newKey, request } from "./api.js";
import { callLine, listOffers, listTurns, modelWords, setUpChat } from "./chat.js";
import { $, attempt, button, make, toast } from "./dom.js";
import { currentTake, on, ready, state } from "./state.js";
import { play } from "./transport.js";
import { enqueue, post } from "./turns.js";

const POLL_MS = 400;
const EXAMPLES = [
  "walk five steps, then jump twice",
  "sneak in a circle clockwise",
  "march forward 8 steps while waving the left hand",
  "two right punches, a left kick, then bow",
  "sit down on a chair, check your watch, and stand up",
];

function write(text) {
  $("#message").value = text;
  sessionStorage.setItem("lamogen-message", text);
}

// Selected, so that typing replaces it. What the user has typed since is left alone.
function putBack(conversation, text) {
  if (conversation !== state.conversation || $("#message").value.trim()) return;
  write(text);
  if (document.activeElement === $("#message")) $("#message").select();
}

async function stream(path, body, entry) {
  const response = await request("POST", `${path}/turns`, { ...body, stream: true });
  for await (const update of lines(response)) {
    if (update.error) throw new Error(update.error);
    if (update.kind === "text") entry.querySelector(".said").append(update.text);
    if (update.kind === "call") entry.querySelector("ul").append(callLine(update.call));
    if (update.kind === "turn") return update.turn;
  }
  throw new Error("The server broke off.");
}

function pendingEntry(conversation, text, stop) {
  const working = make("details", { open: true }, make("summary", {}, "Working…"), make("ul"));
  const entry = make("article", { className: "turn pending" }, make("p", { className: "request" }, text), modelWords(""), working, button("Stop", stop));
  conversation.unsent.push(entry);
  listTurns();
  return entry;
}

function withdraw(conversation, entry) {
  conversation.unsent = conversation.unsent.filter((each) => each !== entry);
  entry.remove();
  listOffers();
}

// Turns that were sent before this page was loaded, or from another. They end one at a time.
function rejoin(requests) {
  const conversation = state.conversation;
  let known = state.turns.length;
  for (const text of requests) {
    const entry = pendingEntry(conversation, text, () => attempt(() => call("POST", `/conversations/${conversation.id}/stop`)));
    const ended = async (path) => {
      for (;;) {
        const { turns, pending } = await call("GET", `${path}?after=${known}`);
        if (turns.length || !pending.length) {
          withdraw(conversation, entry);
          known = turns[0]?.number ?? known;
          return turns[0];
        }
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    };
    attempt(() => enqueue(ended, currentTake())).then(() => withdraw(conversation, entry));
  }
}

// One that gets no turn stays in the chat. Sent again, it has the same key, so it runs once even if it had arrived.
async function send(text, on) {
  await ready.promise;
  const conversation = state.conversation;
  const leave = (entry) => withdraw(conversation, entry);
  const earlier = conversation.unsent.find((each) => each.failedText === text);
  if (earlier) leave(earlier);
  const key = earlier?.dataset.key ?? newKey();
  let [running, withdrawn] = [null, false];
  const stop = () => {
    if (running) return attempt(() => call("POST", `${running}/stop`));
    withdrawn = true;
    leave(entry);
    putBack(conversation, text);
  };
  const entry = pendingEntry(conversation, text, stop);
  entry.dataset.key = key;
  const converse = async (path, on) => {
    if (withdrawn) return null;
    running = path;
    const turn = await stream(path, { text, on, key }, entry);
    conversation.unsent = conversation.unsent.filter((each) => each !== entry);
    return turn;
  };
  const failed = (message) => {
    const again = () => {
      if ($("#message").value === text) write("");
      send(text, on);
    };
    const choices = make("div", { className: "row" }, button("Send again", again), button("Dismiss", () => leave(entry)));
    Object.assign(entry, { className: "unsent", failedText: text });
    entry.replaceChildren(entry.firstChild, make("p", { className: "fault", role: "alert" }, message), choices);
    listOffers();
    putBack(conversation, text);
  };
  const shown = state.view;
  play(false);
  const turn = await attempt(() => enqueue(converse, on), failed);
  if (turn) leave(entry);
  if (turn?.status === "declined" && !turn.asks) putBack(conversation, text);
  if (shown === state.view) play(true);
}

export function setUpCompose() {
  const box = $("#message");
  on("pending", rejoin);
  setUpChat(send);
  $("#examples").append(...EXAMPLES.map((text) => button(text, () => send(text))));
  $("#compose").onsubmit = (event) => {
    event.preventDefault();
    if (box.value.trim()) send(box.value);
    else if (!state.conversation.jobs.length) toast(`Describe a motion first, such as "${EXAMPLES[0]}".`);
    write("");
  };
  // The box is shown before this runs, so it may hold a message already, and its Enter.
  if (box.value.trim() && box.value.endsWith("\n")) $("#compose").requestSubmit();
  else box.value ||= sessionStorage.getItem("lamogen-message") ?? "";
  box.oninput = () => sessionStorage.setItem("lamogen-message", box.value);
  box.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    $("#compose").requestSubmit();
  };
  $("#undo").onclick = () => post("moves", { do: "undo" });
  $("#redo").onclick = () => post("moves", { do: "redo", on: null });
  document.addEventListener("keydown", (event) => {
    const own = event.target.closest("input:not([type=range]), textarea, dialog");
    const key = event.key?.toLowerCase();
    if (own || event.altKey || !(key === "z" ? event.ctrlKey || event.metaKey : key === "y" && event.ctrlKey)) return;
    // The browser's own undo would take the focus to the box that was last typed in.
    event.preventDefault();
    const control = $(event.shiftKey || key === "y" ? "#redo" : "#undo");
    // A turn that is under way may be about to enable it.
    if (!control.disabled || (state.conversation.jobs.length && !event.repeat)) control.onclick();
  });
  box.focus();
}
