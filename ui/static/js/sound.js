// The metronome, and the user's own music. The music stays in the browser until an MP4 is exported with it.

import { $, attempt, colour, make } from "./dom.js";
import { emit, on, state } from "./state.js";

const [PEAKS_PER_S, AHEAD_S, DRIFT_S] = [100, 0.12, 0.1];
export const music = { file: null, peaks: null, from: 0 };
const player = new Audio();
let context;
let lastCount = null;

export const metronomeIsOn = () => $("#metronome").ariaPressed === "true" && !!state.view?.bpm;

function click(count, inS) {
  const at = context.currentTime + inS;
  const [tone, level] = [new OscillatorNode(context, { frequency: count % 4 === 1 ? 1500 : 1000 }), new GainNode(context)];
  level.gain.setValueAtTime(0.5, at).linearRampToValueAtTime(0, at + 0.04);
  tone.connect(level).connect(context.destination);
  tone.start(at);
  tone.stop(at + 0.04);
}

// Called on every frame.
export function keepTime(playing, speed) {
  const wanted = music.from + state.time;
  if (!playing || !music.file || wanted >= player.duration) player.pause();
  else {
    if (Math.abs(player.currentTime - wanted) > DRIFT_S && !player.seeking) player.currentTime = wanted;
    if (player.playbackRate !== speed) player.playbackRate = speed;
    if (player.paused) player.play().catch(() => {});
  }
  if (!playing || !metronomeIsOn()) return void (lastCount = null);
  const beat = 60 / state.view.bpm;
  const count = Math.floor((state.time + AHEAD_S * speed) / beat);
  const inS = (count * beat - state.time) / speed;
  if (count !== lastCount && inS > -0.05 && count * beat < state.view.duration - 0.01) click(count, Math.max(inS, 0));
  lastCount = count;
}

// Of a stretch of the timeline.
export function waveform(first, last, scale) {
  const canvas = make("canvas", { width: Math.ceil((last - first) * scale), height: 18, style: `position:absolute;left:${first * scale}px;top:1px` });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: colour("accent") });
  const index = (x) => Math.floor((music.from + first + x / scale) * PEAKS_PER_S);
  for (let x = 0; x < canvas.width; x++) {
    const peak = Math.max(0, ...music.peaks.subarray(index(x), index(x + 1) + 1));
    pen.fillRect(x, 9 * (1 - peak), 1, 18 * peak);
  }
  return canvas;
}

async function peaksOf(file) {
  const decoded = new OfflineAudioContext(1, 1, 8000).decodeAudioData(await file.arrayBuffer());
  const samples = (await decoded.catch(() => Promise.reject(new Error(`This browser cannot play ${file.name}.`)))).getChannelData(0);
  const each = 8000 / PEAKS_PER_S;
  return Float32Array.from({ length: samples.length / each }, (_, at) => Math.max(...samples.subarray(at * each, (at + 1) * each).map(Math.abs)));
}

async function useMusic(file) {
  Object.assign(music, { peaks: file && (await peaksOf(file)), file, from: 0 });
  URL.revokeObjectURL(player.src);
  if (file) player.src = URL.createObjectURL(file);
  $("#music-name").textContent = file ? `${file.name} plays with the take, and is heard in an exported MP4.` : "No music is loaded.";
  $("#music-from").value = 0;
  $("#drop-music").hidden = $("#music-from").parentElement.hidden = !file;
  emit("music");
}

export function setUpSound() {
  $("#open-sound").onclick = () => $("#sound").showModal();
  $("#metronome").onclick = () => {
    context ??= new AudioContext();
    $("#metronome").ariaPressed = $("#metronome").ariaPressed !== "true";
  };
  $("#choose-music").onclick = () => $("#music-file").click();
  $("#music-file").onchange = ({ target }) => target.files.length && attempt(() => useMusic(target.files[0])).then(() => (target.value = ""));
  $("#drop-music").onclick = () => useMusic(null);
  $("#music-from").oninput = ({ target }) => {
    music.from = Math.max(Number(target.value), 0);
    emit("music");
  };
  on("view", () => {
    $("#metronome").disabled = !state.view?.bpm;
    $("#tempo-note").textContent = state.view?.bpm ? `${Number(state.view.bpm.toFixed(1))} bpm` : 'The take needs a tempo. Say "at 120 bpm".';
  });
}
