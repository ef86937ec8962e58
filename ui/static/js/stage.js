// The lit scene and its camera. It is drawn only when something has changed.

import * as THREE from "../vendor/three.js";
import { call, request } from "./api.js";
import { $, $$, attempt, colour, toast } from "./dom.js";
import { Figure, decoded, pointAt } from "./figure.js";
import { discard, floor, marks } from "./floor.js";
import { here, on, state } from "./state.js";

const VIEWS = { orbit: [2.7, 0.7, 3.4], front: [0, 0.2, 4.4], side: [4.4, 0.2, 0], top: [0, 8, -0.01] };
const FRAMED_M = 1.8;
const SUN = new THREE.Vector3(1.6, 4, 2.4);
const shows = { follow: true, prints: true, bones: false, ghost: false };
const scene = new THREE.Scene();
const camera = new THREE.PerspectiveCamera(30, 1, 0.1, 80);
const sun = new THREE.DirectionalLight(0xfff4e6, 2.4);
const ground = floor();
const pelvis = new THREE.Vector3(0, 0.93, 0);
let renderer, controls, figure, ghost, clip, ghostClip, trail, standing;
let stale = true;
// How many times taller than the views allow for the body is. A rig is matched by its legs, so a large head adds to that.
let size = 1;

const redraw = () => (stale = true);

function follow(share) {
  const aim = new THREE.Vector3(pelvis.x, 0.94 * size + 0.42 * (pelvis.y - 0.93), pelvis.z).sub(controls.target);
  if (aim.length() < 0.002) return;
  aim.multiplyScalar(aim.length() > 2.5 ? 1 : share);
  controls.target.add(aim);
  camera.position.add(aim);
  redraw();
}

export function draw(seconds) {
  if (!renderer || !figure) return;
  const shown = clip ?? standing;
  pointAt(shown, shown.pelvis, state.time, pelvis);
  if (shows.follow) follow(1 - Math.exp(-7 * seconds));
  if (!stale) return;
  figure.showBones(shows.bones);
  figure.pose(shown, state.time);
  ghost.group.visible = shows.ghost && !!ghostClip;
  if (ghost.group.visible) ghost.pose(ghostClip, state.time);
  if (trail) trail.visible = shows.prints;
  ground.group.position.set(Math.round(pelvis.x), 0, Math.round(pelvis.z));
  sun.target.position.copy(pelvis);
  sun.position.copy(pelvis).addScaledVector(SUN, size);
  controls.update();
  renderer.render(scene, camera);
  Object.assign(renderer.domElement.dataset, { take: state.view?.take ?? "", time: state.time.toFixed(2) });
  stale = false;
}

export async function loadBody() {
  const [file, idle] = await Promise.all([request("GET", "/body.glb"), call("GET", "/actions/view?name=pause")]);
  const bytes = await file.arrayBuffer();
  const veil = new THREE.MeshLambertMaterial({ color: 0xa78bfa, transparent: true, opacity: 0.4 });
  const bodies = await Promise.all([Figure.load(bytes), Figure.load(bytes, veil)]);
  [figure?.group, figure?.sticks, ghost?.group].forEach(discard);
  [figure, ghost] = bodies;
  [standing, clip, ghostClip] = [decoded(idle.clip), null, null];
  ghost.sticks.visible = false;
  scene.add(figure.group, figure.sticks, ghost.group);
  figure.pose(standing, 0);
  if (renderer) frame(Math.max(figure.height / FRAMED_M, 1));
}

function frame(wanted) {
  const offset = camera.position.clone().sub(controls.target).multiplyScalar(wanted / size);
  controls.target.y += 0.94 * (wanted - size);
  camera.position.copy(controls.target).add(offset);
  size = wanted;
  [controls.maxDistance, camera.far] = [14 * size, 80 * size];
  Object.assign(sun.shadow.camera, { left: -1.8 * size, right: 1.8 * size, top: 1.8 * size, bottom: -1.8 * size, far: 9 * size });
  for (const each of [camera, sun.shadow.camera]) each.updateProjectionMatrix();
  paint();
}

async function loadGhost() {
  const view = state.view;
  if (!shows.ghost || ghostClip || !view?.parent) return;
  const earlier = await call("GET", `${here()}/turns/${view.parent}/view`);
  if (view === state.view) ghostClip = decoded(earlier.clip);
  redraw();
}

function load() {
  discard(trail);
  [clip, ghostClip] = [state.view && decoded(state.view.clip), null];
  trail = clip && marks(state.view, clip);
  if (trail) scene.add(trail);
  attempt(loadGhost);
  redraw();
}

function paint() {
  scene.background = new THREE.Color(colour("sky"));
  scene.fog = new THREE.Fog(colour("sky"), 6 * size, 15 * size);
  ground.grid.material.color.set(colour("tile"));
  redraw();
}

function look(name) {
  camera.position.fromArray(VIEWS[name]).multiplyScalar(size).add(controls.target);
  for (const each of $$("[data-view]")) each.ariaPressed = each.dataset.view === name;
  redraw();
}

export function setUpStage() {
  const canvas = $("#scene canvas");
  try {
    renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
  } catch {
    return toast("This browser has no WebGL, so the figure cannot be shown. The plan and the exports still work.");
  }
  renderer.shadowMap.enabled = sun.castShadow = true;
  renderer.toneMapping = THREE.NeutralToneMapping;
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  Object.assign(sun.shadow, { radius: 3 }).mapSize.set(1024, 1024);
  const rim = new THREE.DirectionalLight(0xdbeafe, 1.3);
  rim.position.set(-3, 2, -2.5);
  scene.add(new THREE.HemisphereLight(0xffffff, 0x9a948a, 1.5), sun, sun.target, rim, ground.group);

  controls = Object.assign(new THREE.OrbitControls(camera, canvas), { minDistance: 1.2, maxPolarAngle: 1.6 });
  controls.target.copy(pelvis);
  controls.addEventListener("change", redraw);
  new ResizeObserver(() => {
    renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
    camera.aspect = canvas.clientWidth / canvas.clientHeight;
    camera.updateProjectionMatrix();
    redraw();
  }).observe(canvas);
  for (const each of $$("[data-view]")) each.onclick = () => look(each.dataset.view);
  for (const each of $$("[data-show]")) {
    each.onclick = () => {
      each.ariaPressed = shows[each.dataset.show] = !shows[each.dataset.show];
      attempt(loadGhost);
      redraw();
    };
  }
  look("orbit");
  on("theme", paint);
  on("view", load);
  on("time", redraw);
}
