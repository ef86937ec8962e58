// A drag over the stage that is taken from the camera. Escape, a second finger or another take gives it up.

import * as THREE from "../vendor/three.js";
import { $ } from "./dom.js";
import { camera } from "./stage.js";
import { on } from "./state.js";

// A pointer that moves less has only clicked.
const SLOP_PX = { mouse: 5, pen: 8, touch: 10 };
// Nearer to the horizon than this slope, a pixel is metres of floor.
const GRAZING = 0.04;

// A pixel is `{ x, y }` in the window, as a pointer's event is.
export function rayThrough({ x, y }) {
  const { left, top, width, height } = $("#scene canvas").getBoundingClientRect();
  const far = new THREE.Vector3((2 * (x - left)) / width - 1, 1 - (2 * (y - top)) / height, 0.5).unproject(camera);
  return new THREE.Ray(camera.position.clone()).lookAt(far);
}

export function pixelOf(point) {
  const { left, top, width, height } = $("#scene canvas").getBoundingClientRect();
  const { x, y } = point.clone().project(camera);
  return { x: left + ((1 + x) * width) / 2, y: top + ((1 - y) * height) / 2 };
}

// The point of a level that is seen at a pixel, if any is.
export function levelPoint(pixel, height = 0) {
  const ray = rayThrough(pixel);
  const below = ray.origin.y - height;
  return below > 0 && ray.direction.y < -GRAZING ? ray.at(-below / ray.direction.y, new THREE.Vector3()) : null;
}

// `claim` is given each press, and returns nothing to leave it to the camera, or else `{ move, release, cancel }`.
export function onDrag(claim) {
  const canvas = $("#scene canvas");
  let held = null;
  const end = (how) => {
    if (held?.moved) held.gesture[how]();
    held = null;
  };
  const ours = (event) => event.pointerId === held?.press.pointerId;
  const pressed = (event) => {
    if (held) return end("cancel");
    const gesture = event.target === canvas && event.isPrimary && !event.button && claim(event);
    if (!gesture) return;
    event.stopImmediatePropagation();
    canvas.setPointerCapture(event.pointerId);
    held = { gesture, press: event, moved: false };
  };
  $("#scene").addEventListener("pointerdown", pressed, { capture: true });
  canvas.addEventListener("pointermove", (event) => {
    if (!ours(event)) return;
    held.moved ||= Math.hypot(event.x - held.press.x, event.y - held.press.y) > (SLOP_PX[event.pointerType] ?? SLOP_PX.touch);
    if (held.moved) held.gesture.move(event);
  });
  canvas.addEventListener("pointerup", (event) => ours(event) && end("release"));
  canvas.addEventListener("lostpointercapture", (event) => ours(event) && end("cancel"));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && end("cancel"));
  on("view", () => end("cancel"));
}
