// Drawing a path on the floor, for the first figure to walk.

import * as THREE from "../vendor/three.js";
import { $, colour } from "./dom.js";
import { discard } from "./floor.js";
import { levelPoint, onDrag } from "./gestures.js";
import { overlook, redraw, scene } from "./stage.js";
import { on } from "./state.js";
import { seek } from "./transport.js";
import { edit } from "./turns.js";

// The line is a row of discs that overlap.
const [SPACING_M, MOST_POINTS] = [0.04, 4000];
const INK = new THREE.MeshBasicMaterial({ fog: false, toneMapped: false, depthTest: false, transparent: true });

const drawing = () => $("#draw").ariaPressed === "true";

function setDrawing(wanted) {
  if (wanted === drawing()) return;
  $("#draw").ariaPressed = wanted;
  $("#draw-note").hidden = !wanted;
  if (wanted) seek(Infinity);
  overlook(wanted);
}

function stroke(press) {
  const points = [];
  const line = new THREE.InstancedMesh(new THREE.CircleGeometry(0.05, 10).rotateX(-Math.PI / 2), INK, MOST_POINTS);
  Object.assign(line, { count: 0, frustumCulled: false, renderOrder: 2 });
  INK.color.set(colour("accent"));
  const reach = (point) => {
    while (point && points.length < MOST_POINTS && !(points.at(-1)?.distanceTo(point) < SPACING_M)) {
      const next = points.length ? point.clone().sub(points.at(-1)).setLength(SPACING_M).add(points.at(-1)) : point;
      line.setMatrixAt(line.count++, new THREE.Matrix4().setPosition(next));
      points.push(next);
    }
  };
  const cancel = () => {
    discard(line);
    redraw();
  };
  reach(levelPoint(press));
  return {
    cancel,
    move(pixel) {
      reach(levelPoint(pixel));
      line.instanceMatrix.needsUpdate = true;
      scene.add(line);
      redraw();
    },
    // The line stays until its walk is shown. If that is refused, another can be drawn.
    async release() {
      if (points.length) await edit("Walk the drawn path", { path: points.map(({ x, z }) => [z, x].map((metres) => +metres.toFixed(3))) });
      cancel();
    },
  };
}

export function setUpDrawing() {
  $("#draw").onclick = () => setDrawing(!drawing());
  onDrag((press) => drawing() && stroke(press));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && setDrawing(false));
  on("view", () => setDrawing(false));
}
