// The export dialog.

import { request } from "./api.js";
import { $, attempt, button, make } from "./dom.js";
import { query } from "./rigs.js";
import { metronomeIsOn, music } from "./sound.js";
import { state, takePath } from "./state.js";

const SKINNED = ["glb", "gltf", "fbx"];
const FORMATS = [
  ["GLB", "glb", "Skinned and animated, for games"], ["FBX", "fbx", "Skinned, for Unity, Unreal and Maya"],
  ["BVH", "bvh", "Skeleton only, with a T-pose"], ["VRMA", "vrma", "For any VRM avatar"], ["glTF", "gltf", "The GLB, as text"],
  ["SMPL", "npz", "AMASS-style .npz", "smpl"], ["SMPL-X", "npz", "At 30 fps, as its Blender add-on needs", "smplx"],
  ["HumanML3D joints", "npy", "22 positions, always at 20 fps", "joints"], ["HumanML3D features", "npy", "263 numbers, always at 20 fps", "features"],
  ["MP4", "mp4", "Rendered video, with the sound"], ["GIF", "gif", "Rendered animation"],
  ["PNG", "png", "Contact sheet"], ["CSV", "csv", "Angles and contacts"],
  ["Staff", "svg", "Labanotation as SVG"], ["Staff to print", "html", "Pages, with floor plans"], ["Plan as text", "txt", "LabanLite sentences"], ["Plan as JSON", "json", "With every detail"],
];

export async function download(path, { body, ...options }, signal) {
  const response = await request(body ? "POST" : "GET", `${path}?${query(options)}`, body, signal);
  const [, name] = response.headers.get("content-disposition").match(/filename="(.+)"/);
  const href = URL.createObjectURL(await response.blob());
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function optionsFor(suffix, layout) {
  const rig = state.rig && [...SKINNED, "mp4", "gif", "png"].includes(suffix);
  const fps = [...SKINNED, "bvh", "vrma", "npz", "mp4", "gif", "csv"].includes(suffix) && $("#fps").value;
  const sound = suffix === "mp4" && { metronome: metronomeIsOn(), ...(music.file ? { body: music.file, music_from: music.from } : { figure: "all" }) };
  return { rig, fps, bones: [...SKINNED, "bvh"].includes(suffix) && !state.rig && $("#bones").value, layout, ...(sound || { figure: "all" }) };
}

function formatButton([name, suffix, note, layout]) {
  let running = null;
  const made = button(name, async ({ detail }) => {
    if (running) return detail < 2 && running.abort();
    [running, made.lastChild.textContent] = [new AbortController(), "Working… Click to stop"];
    await attempt(() => download(`${takePath()}/motion.${suffix}`, optionsFor(suffix, layout), running.signal));
    [running, made.lastChild.textContent] = [null, note];
  });
  made.append(make("small", {}, note));
  return made;
}

export function fillExport() {
  $("#rig-note").hidden = !state.rig;
  $("#bones").parentElement.hidden = state.rig;
  $("#bones-note").hidden = state.rig || $("#bones").value === "smpl";
  $("#cast-note").hidden = !state.view.others.length;
}

export function setUpExport() {
  $(".formats").append(...FORMATS.map(formatButton));
  $("#bones").onchange = fillExport;
}
