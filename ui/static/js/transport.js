// The clock: play, pause, scrub, step, speed and loop, with their keys.

import { $ } from "./dom.js";
import { keepTime } from "./sound.js";
import { draw } from "./stage.js";
import { emit, on, state } from "./state.js";

// By key, wherever the focus is not in a control that uses that key.
export const shortcuts = {};
let playing = false;
let last = 0;

const fps = () => state.view?.clip.fps ?? 20;
const duration = () => state.view?.duration ?? 0;
const looping = () => $("#loop").ariaPressed === "true";

function setTime(time) {
  state.time = Math.min(Math.max(time, 0), duration());
  $("#scrub").value = state.time;
  const count = state.view?.bpm && Math.floor(((state.time + 0.5 / fps()) * state.view.bpm) / 60);
  $("#clock").value = `${count ? `count ${count} · ` : ""}${state.time.toFixed(2)} / ${duration().toFixed(2)} s`;
  emit("time");
}

export function play(wanted) {
  playing = wanted && !!state.view;
  if (playing && state.time >= duration()) setTime(0);
  $("#play").classList.toggle("playing", playing);
  $("#play").ariaLabel = playing ? "Pause" : "Play";
}

export function seek(time) {
  play(false);
  setTime(time);
}

function tick(now) {
  const seconds = Math.min((now - last) / 1000, 0.25);
  last = now;
  if (playing) {
    const time = state.time + seconds * Number($("#speed").value);
    if (time >= duration() && !looping()) play(false);
    setTime(looping() ? time % duration() : time);
  }
  keepTime(playing, Number($("#speed").value));
  draw(seconds);
  requestAnimationFrame(tick);
}

export function setUpTransport() {
  const step = (frames) => seek((Math.round(state.time * fps()) + frames) / fps());
  Object.assign(shortcuts, {
    " ": ($("#play").onclick = () => play(!playing)),
    ArrowLeft: ($("#back").onclick = () => step(-1)),
    ArrowRight: ($("#forth").onclick = () => step(1)),
    l: ($("#loop").onclick = () => ($("#loop").ariaPressed = !looping())),
    Home: () => seek(0),
    End: () => seek(duration()),
  });
  $("#scrub").oninput = (event) => seek(Number(event.target.value));
  document.addEventListener("keydown", (event) => {
    const pressed = event.key === " " ? ", summary, button:not(#sheet *, #handles *, #transport *)" : "";
    const taken = event.defaultPrevented || event.target.closest(`input:not(#scrub), textarea, select, dialog${pressed}`);
    if (taken || event.ctrlKey || event.metaKey || event.altKey || !shortcuts[event.key]) return;
    event.preventDefault();
    shortcuts[event.key]();
  });
  on("view", () => {
    $("#scrub").max = duration();
    setTime(state.view?.retouched ? state.time : 0);
    play(!state.view?.retouched);
  });
  requestAnimationFrame(tick);
}
