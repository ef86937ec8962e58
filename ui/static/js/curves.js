// Joint angles with their LingoMotion letters, in a window that follows the playhead.

import { $, colour, make, setText } from "./dom.js";
import { state } from "./state.js";

const WINDOW_S = 4;
const SHOWN = 12;
const HEIGHT = 58;

function plot(canvas, width, channel, fps, inks) {
  [canvas.width, canvas.height] = [width * devicePixelRatio, HEIGHT * devicePixelRatio];
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  const span = Math.min(WINDOW_S * fps, channel.degrees.length);
  const first = Math.min(Math.max(state.time * fps - span / 2, 0), channel.degrees.length - span);
  const x = (frame) => ((frame - first) / span) * width;
  const y = (degrees) => HEIGHT - 16 - ((degrees - channel.low) / channel.range) * (HEIGHT - 20);
  Object.assign(pen, { font: "10px Inter", textAlign: "center", lineWidth: 1.6 });
  for (const { letter, start, length } of channel.letters) {
    if (start + length < first || start > first + span) continue;
    pen.fillStyle = inks.line;
    pen.fillRect(x(start), 0, 1, HEIGHT);
    pen.fillStyle = inks.soft;
    if (x(start + length) - x(start) > pen.measureText(letter).width) pen.fillText(letter, x(start + length / 2), HEIGHT - 3);
  }
  pen.strokeStyle = inks[channel.name.split("_")[0]] ?? inks.accent;
  channel.degrees.slice(Math.floor(first), first + span + 2).forEach((degrees, at) => pen.lineTo(x(Math.floor(first) + at), y(degrees)));
  pen.stroke();
  pen.fillStyle = inks.bad;
  pen.fillRect(x(state.time * fps), 0, 1.5, HEIGHT);
}

export function drawCurves({ fps, channels }) {
  const inks = Object.fromEntries(["left", "right", "accent", "line", "soft", "bad"].map((name) => [name, colour(name)]));
  const rows = channels.slice(0, SHOWN).map((channel) => {
    const [low, high] = [Math.min, Math.max].map((pick) => channel.degrees.reduce((a, b) => pick(a, b)));
    const title = make("h3", { title: `Positive: ${channel.positive}` });
    return [{ ...channel, low, range: Math.max(high - low, 10) }, title, make("canvas", { role: "img", ariaLabel: channel.label })];
  });
  $("#curves").replaceChildren(...rows.flatMap((row) => row.slice(1)));
  return () => {
    const width = rows[0]?.[2].clientWidth;
    for (const [channel, title, canvas] of rows) {
      const now = channel.degrees[Math.min(Math.round(state.time * fps), channel.degrees.length - 1)];
      setText(title, `${channel.label} · ${now.toFixed(0)}°`);
      plot(canvas, width, channel, fps, inks);
    }
  };
}
