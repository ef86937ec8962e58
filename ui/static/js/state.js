// The open conversation and the take that is shown. Other modules listen for their changes.

import { call } from "./api.js";

// A conversation has no id until its first turn is sent. `jobs` are its turns under way, and `unsent` their entries.
const conversationOf = (id) => ({ id, jobs: [], last: Promise.resolve(), unsent: [] });
export const conversations = new Map();
export const state = { conversation: conversationOf(null), title: "", turns: [], view: null, time: 0, rig: false };
export const ready = Promise.withResolvers();
const listeners = { turns: [], pending: [], view: [], time: [], theme: [], music: [] };

export const on = (event, listener) => listeners[event].push(listener);
export const emit = (event, news) => listeners[event].forEach((listener) => listener(news));
export const here = () => `/conversations/${state.conversation.id}`;
export const takePath = () => `${here()}/turns/${state.view.take}`;
export const currentTake = () => state.turns.at(-1)?.take ?? null;
export const showsMotion = (turn) => ["done", "partial"].includes(turn.status);

let latestShown = 0;
let latestOpened = 0;

// Shows a take, or with `path` a preview. Of several requests under way, the last one made wins.
export async function show(take, path = take && `${here()}/turns/${take}/view`, more = {}) {
  const ticket = ++latestShown;
  const view = path ? { ...(await call("GET", path)), ...more } : null;
  if (ticket !== latestShown) return;
  state.view = view;
  emit("view");
}

export function remember(conversation) {
  if (conversation.id) conversations.set(conversation.id, conversation);
  if (conversation !== state.conversation) return;
  history.replaceState(null, "", conversation.id ? `#c=${conversation.id}` : location.pathname);
  localStorage.setItem("lamogen-conversation", conversation.id ?? "");
}

export async function open(id) {
  const ticket = ++latestOpened;
  const { pending, ...found } = id ? await call("GET", `/conversations/${id}`) : { title: "", turns: [], pending: [] };
  if (ticket !== latestOpened) return;
  Object.assign(state, { conversation: conversations.get(id) ?? conversationOf(id), ...found });
  remember(state.conversation);
  await show(null);
  emit("turns");
  if (pending.length && !state.conversation.jobs.length) emit("pending", pending);
  await show(currentTake());
}
