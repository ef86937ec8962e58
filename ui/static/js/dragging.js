// Dragging a thing or a mark over the floor, with what it bears.

import * as THREE from "../vendor/three.js";
import { $ } from "./dom.js";
import { levelPoint, onDrag, pixelOf, rayThrough } from "./gestures.js";
import { props, redraw } from "./stage.js";
import { play } from "./transport.js";
import { edit } from "./turns.js";

// How far beside a small thing a pointer still has it, in metres for each metre from the camera.
const MARGINS = { mouse: 0.004, touch: 0.02 };
const LEAST_M = 0.02;

// What is pointed at squarely comes before what is only near, and what is see-through comes last.
function grabbed(event) {
  const ray = rayThrough(event);
  const hits = [0, MARGINS[event.pointerType] ?? MARGINS.mouse].flatMap((margin) =>
    props
      .map((prop) => ({ prop, point: prop.movable && prop.hit(ray, margin) }))
      .filter(({ point }) => point)
      .sort((a, b) => a.point.distanceTo(ray.origin) - b.point.distanceTo(ray.origin)),
  );
  return hits.find(({ prop }) => !prop.hides) ?? hits[0];
}

// The thing's foot follows the pointer, since the level of the point that is held may be seen edge on.
function carry(press, { prop, point }) {
  const { name, label, base, call } = prop.thing;
  const carried = props.filter((each) => each.goesWith.includes(name));
  const foot = point.clone().setY(levelPoint(pixelOf(point.clone().setY(base)), base) ? base : 0);
  const [from, way] = [pixelOf(foot), new THREE.Vector3()];
  const shiftTo = (wanted) => {
    for (const each of carried) each.shift.sub(way).add(wanted);
    way.copy(wanted);
    redraw();
  };
  const cancel = () => shiftTo(new THREE.Vector3());
  return {
    cancel,
    move({ x, y }) {
      play(false);
      const to = levelPoint({ x: from.x + x - press.x, y: from.y + y - press.y }, foot.y);
      if (to) shiftTo(to.sub(foot));
    },
    async release() {
      const shift = { ...call, ahead: +way.z.toFixed(2), left: +way.x.toFixed(2) };
      if (way.length() < LEAST_M || !(await edit(`Move ${label}`, { tool: "place", arguments: shift }))) cancel();
    },
  };
}

export function setUpDragging() {
  const canvas = $("#scene canvas");
  onDrag((press) => {
    const found = grabbed(press);
    return found && carry(press, found);
  });
  canvas.addEventListener("pointermove", (event) => event.buttons || canvas.classList.toggle("over-thing", !!grabbed(event)));
}
