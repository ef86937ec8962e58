// Posing by hand. A handle on each hand and foot, the pelvis and the gaze is dragged, or moved with the arrow keys, to set a key.

import * as THREE from "../vendor/three.js";
import { $, button } from "./dom.js";
import { pixelOf, rayThrough } from "./gestures.js";
import { camera, posing, redraw } from "./stage.js";
import { on, state } from "./state.js";
import { play } from "./transport.js";
import { retouch } from "./turns.js";

export const KEYED = { left_wrist: "Left hand", right_wrist: "Right hand", left_ankle: "Left foot", right_ankle: "Right foot", pelvis: "Pelvis", head: "Gaze" };
const ABOVE = { wrist: ["elbow", "shoulder"], ankle: ["knee", "hip"] };
const NUDGES = { ArrowLeft: [-1, 0, 0], ArrowRight: [1, 0, 0], ArrowUp: [0, 1, 0], ArrowDown: [0, -1, 0], PageUp: [0, 0, -1], PageDown: [0, 0, 1] };
const [NUDGE_M, LEAST_M] = [0.03, 0.01];
// Where each handle is before it is moved, and the one that is being moved.
const places = {};
let moving = null;

const placeOf = (node) => node.getWorldPosition(new THREE.Vector3());

// Turns a node in the world, from one way to another.
function swing(node, from, to) {
  const above = node.parent.getWorldQuaternion(new THREE.Quaternion());
  const turn = new THREE.Quaternion().setFromUnitVectors(from.normalize(), to.normalize());
  node.quaternion.premultiply(above.clone().invert().multiply(turn).multiply(above));
}

// Only a preview. The server's solver makes the motion.
function reach(nodeOf, joint, goal) {
  const [side, end] = joint.split("_");
  for (let round = 0; round < 8; round++) {
    for (const node of ABOVE[end].map((name) => nodeOf(`${side}_${name}`))) {
      swing(node, placeOf(nodeOf(joint)).sub(placeOf(node)), goal.clone().sub(placeOf(node)));
    }
  }
}

function preview(nodeOf, { joint, shift }) {
  const [node, goal] = [nodeOf(joint), places[joint].clone().add(shift)];
  if (joint === "head") swing(node, places.head.clone().sub(placeOf(node)), goal.sub(placeOf(node)));
  else if (joint !== "pelvis") reach(nodeOf, joint, goal);
  else {
    node.position.copy(node.parent.worldToLocal(goal));
    for (const foot of ["left_ankle", "right_ankle"]) reach(nodeOf, foot, places[foot]);
  }
}

// `ahead` is the way that the face points, in the head's own frame.
function posed({ body, clip }, ahead) {
  if ($("#handles").hidden) return;
  const nodeOf = (joint) => body.nodes[clip.joints[joint]];
  for (const joint in KEYED) places[joint] = placeOf(nodeOf(joint));
  places.head.addScaledVector(ahead.clone().applyQuaternion(nodeOf("head").getWorldQuaternion(new THREE.Quaternion())), state.view.gaze);
  if (moving) preview(nodeOf, moving);
  const box = $("#handles").getBoundingClientRect();
  for (const handle of $("#handles").children) {
    const { joint } = handle.dataset;
    const { x, y } = pixelOf(places[joint].clone().add(moving?.joint === joint ? moving.shift : new THREE.Vector3()));
    handle.style.translate = `${x - box.x}px ${y - box.y}px`;
    handle.classList.toggle("keyed", state.view.keys.some((key) => key.joint === joint && Math.abs(key.time - state.time) < 0.03));
  }
}

function move(joint, shift) {
  moving = joint && { joint, shift };
  if (moving) play(false);
  redraw();
}

async function commit() {
  const { joint, shift } = moving ?? {};
  const pose = { joint, at_s: state.time, shift: shift?.toArray() };
  if (shift?.length() > LEAST_M) await retouch(`Pose the ${KEYED[joint].toLowerCase()} at ${state.time.toFixed(2)} s`, { pose });
  if (moving?.shift === shift) move(null);
}

function handleOf([joint, name]) {
  const handle = button("", null, { ariaLabel: name, title: name, className: joint.split("_")[0] });
  handle.dataset.joint = joint;
  handle.onpointerdown = (down) => {
    // It moves in the plane that faces the camera.
    const [normal, place] = [camera.getWorldDirection(new THREE.Vector3()), places[joint]];
    const seen = (event) => {
      const ray = rayThrough(event);
      return ray.at(place.clone().sub(ray.origin).dot(normal) / ray.direction.dot(normal), new THREE.Vector3());
    };
    const from = seen(down);
    move(joint, new THREE.Vector3());
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (event) => moving && move(joint, seen(event).sub(from));
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  };
  handle.onpointerup = commit;
  handle.onpointercancel = handle.onblur = () => moving?.joint === joint && move(null);
  handle.onkeydown = (event) => {
    const soFar = moving?.joint === joint ? moving.shift : new THREE.Vector3();
    if (NUDGES[event.key]) move(joint, new THREE.Vector3(...NUDGES[event.key]).applyQuaternion(camera.quaternion).multiplyScalar(NUDGE_M).add(soFar));
    else if (event.key === "Enter") commit();
    else if (event.key === "Escape") move(null);
    else return;
    event.preventDefault();
  };
  return handle;
}

export function setUpPosing() {
  const showHandles = () => {
    $("#pose").disabled = !state.view?.take;
    $("#handles").hidden = $("#pose").disabled || $("#pose").ariaPressed !== "true";
    move(null);
  };
  $("#handles").append(...Object.entries(KEYED).map(handleOf));
  $("#pose").onclick = () => {
    $("#pose").ariaPressed = $("#pose").ariaPressed !== "true";
    play(false);
    showHandles();
  };
  posing.posed = posed;
  on("view", showHandles);
  showHandles();
}
