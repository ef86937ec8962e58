// Sending turns. Each goes to the conversation, and acts on the take, that was shown when it was asked for.

import { call, newKey } from "./api.js";
import { attempt } from "./dom.js";
import { conversations, emit, remember, show, showsMotion, state } from "./state.js";

const movesStage = (turn) => showsMotion(turn) || turn.take !== turn.parent;

// Takes in a new turn, with any that another tab has made in the meantime.
async function arrived(conversation, turn, retouched) {
  if (conversation !== state.conversation) return;
  const shown = movesStage(turn) && show(turn.take, undefined, { retouched });
  const known = state.turns.length;
  if (turn.number === known + 1 && state.title) state.turns.push(turn);
  else if (turn.number > known) {
    const { title, turns } = await call("GET", `/conversations/${conversation.id}?after=${known}`);
    if (conversation === state.conversation) Object.assign(state, { title, turns: [...state.turns.slice(0, known), ...turns] });
  }
  await attempt(() => shown);
  emit("turns");
}

// A conversation's turns go one at a time, and one that was asked for while another was under way builds on it.
export function enqueue(send, on = state.view?.ofSet ? null : (state.view?.preview ?? state.view?.take ?? null), retouched = false) {
  const conversation = state.conversation;
  const job = { on };
  const run = async () => {
    conversation.id ??= (await call("POST", "/conversations")).id;
    remember(conversation);
    const turn = await send(`/conversations/${conversation.id}`, job.on);
    if (!turn) return null;
    await arrived(conversation, turn, retouched);
    for (const later of conversation.jobs.slice(1)) if (movesStage(turn) && later.on === job.on) later.on = turn.take;
    return turn;
  };
  conversation.jobs.push(job);
  const done = conversation.last.then(run).finally(() => conversation.jobs.shift());
  conversation.last = done.catch(() => {});
  return done;
}

export const post = (kind, body, onError, retouched) =>
  attempt(() => enqueue((path, on) => call("POST", `${path}/${kind}`, body instanceof Blob ? body : { on, ...body }), undefined, retouched), onError);

export const edit = (title, change, onError, retouched) => post("edits", { ...change, title, key: newKey() }, onError, retouched);

// An edit after which the playhead and the selection stay where they are.
export const retouch = (title, change) => edit(title, change, undefined, true);

addEventListener("beforeunload", (event) => {
  if ([state.conversation, ...conversations.values()].some(({ jobs }) => jobs.length > 1)) event.preventDefault();
});
