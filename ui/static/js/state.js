// The open conversation and the take that is shown. Other modules listen for their changes.

import { call, newKey } from "./api.js";
import { attempt } from "./dom.js";

export const state = { id: null, title: "", turns: [], view: null, time: 0, rig: false };
export const ready = Promise.withResolvers();
const listeners = { turns: [], view: [], time: [], theme: [] };

export const on = (event, listener) => listeners[event].push(listener);
export const emit = (event) => listeners[event].forEach((listener) => listener());
export const here = () => `/conversations/${state.id}`;
export const takePath = () => `${here()}/turns/${state.view.take}`;
export const currentTake = () => state.turns.at(-1)?.take ?? null;

let latest = 0;

// Shows a take, or with `path` a preview. Of several requests under way, the last one made wins.
export async function show(take, path = take && `${here()}/turns/${take}/view`, more = {}) {
  const ticket = ++latest;
  const view = path ? { ...(await call("GET", path)), ...more } : null;
  if (ticket !== latest) return;
  state.view = view;
  emit("view");
}

export async function open(id) {
  const found = id ? await call("GET", `/conversations/${id}`) : { title: "", turns: [] };
  Object.assign(state, { id, ...found });
  history.replaceState(null, "", id ? `#c=${id}` : location.pathname);
  localStorage.setItem("lamogen-conversation", id ?? "");
  emit("turns");
  await show(currentTake());
}

export async function started() {
  await ready.promise;
  if (!state.id) await open((await call("POST", "/conversations")).id);
  return state.id;
}

// Takes in a new turn, with any that another tab has made in the meantime.
export async function arrived(id, turn) {
  if (id !== state.id) return;
  const known = state.turns.length;
  if (turn.number === known + 1 && state.title) state.turns.push(turn);
  else if (turn.number > known) {
    const missing = call("GET", `${here()}?after=${known}`);
    if (turn.take) await show(turn.take);
    const { title, turns } = await missing;
    Object.assign(state, { title, turns: [...state.turns.slice(0, known), ...turns] });
  }
  if (state.view?.take !== currentTake()) await show(currentTake());
  emit("turns");
}

export function post(kind, body, onError) {
  return attempt(async () => {
    const id = await started();
    await arrived(id, await call("POST", `${here()}/${kind}`, body));
  }, onError);
}

export const edit = (title, change, onError) =>
  post("edits", { ...change, title, take: state.view.take ?? 0, key: newKey() }, onError);
