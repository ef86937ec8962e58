// The names of the figures and the things, laid over the stage.

import * as THREE from "../vendor/three.js";
import { $, make, spoken } from "./dom.js";

const [LINE_PX, GAP_PX, FURTHEST_PX, MOST_SHIFTS] = [17, 3, 14, 2];
const [CLEAR_M, ON_FLOOR_M] = [0.06, 0.02];
let names = [];

// `points` gives what a name is written above, or below if that stands on the floor.
export function setNames(figures, cast, props, crown) {
  const label = (text, className, style) => make("span", { className, style }, text);
  const over = (head) => () => [head.getWorldPosition(new THREE.Vector3()).add({ x: 0, y: crown + CLEAR_M, z: 0 })];
  names = [
    ...figures.map(({ name, tint }, who) => ({ element: label(spoken(name), "name figure", `--hue:${tint}`), points: over(cast[who].body.nodes[cast[who].clip.joints.head]) })),
    ...props.filter((prop) => prop.name).map((prop) => ({ element: label(prop.name, "name", ""), points: () => prop.corners })),
  ];
  $("#names").replaceChildren(...names.map(({ element }) => element));
  for (const name of names) name.width = name.element.offsetWidth;
}

// A name gives way to those before it, and is left out if there is no room nearby.
export function placeNames(camera) {
  if (!names.length) return;
  const { clientWidth, clientHeight } = $("#names");
  const taken = [];
  for (const { element, width, points } of names) {
    const world = points();
    const way = world.some(({ y }) => y < ON_FLOOR_M) ? 1 : -1;
    const seen = (way > 0 ? world.filter(({ y }) => y < ON_FLOOR_M) : world).map((point) => point.project(camera));
    const middle = seen.reduce((sum, point) => sum.add(point), new THREE.Vector3()).divideScalar(seen.length);
    const edge = (Math.max(...seen.map((point) => way * (middle.y - point.y))) * clientHeight) / 2;
    const x = ((1 + middle.x) * clientWidth) / 2;
    let y = ((1 - middle.y) * clientHeight) / 2 + way * ((way > 0 ? Math.min(edge, FURTHEST_PX) : edge) + GAP_PX + LINE_PX / 2);
    const crowded = () => taken.some((other) => Math.abs(other.x - x) < (other.width + width) / 2 && Math.abs(other.y - y) < LINE_PX - 0.5);
    for (let shifts = 0; shifts < MOST_SHIFTS && crowded(); shifts++) y += way * LINE_PX;
    const shown = !crowded() && Math.abs(middle.x) < 1 && seen.every(({ z }) => Math.abs(z) < 1);
    if (shown) taken.push({ x, y, width });
    element.style.visibility = shown ? "" : "hidden";
    element.style.translate = `${Math.round(x - width / 2)}px ${Math.round(y - LINE_PX / 2)}px`;
  }
}
