// The export dialog, and the user's own rig.

import { call, request } from "./api.js";
import { $, attempt, button, make } from "./dom.js";
import { Figure } from "./figure.js";
import { loadBody } from "./stage.js";
import { show, state, takePath } from "./state.js";

const GLB_MAGIC = 0x46546c67;
const FORMATS = [
  ["GLB", "glb", "Skinned and animated, for games"], ["BVH", "bvh", "Skeleton only, with a T-pose"],
  ["SMPL", "npz", "AMASS-style .npz", "smpl"], ["SMPL-X", "npz", "AMASS-style .npz", "smplx"],
  ["HumanML3D joints", "npy", "22 positions, always at 20 fps", "joints"], ["HumanML3D features", "npy", "263 numbers, always at 20 fps", "features"],
  ["MP4", "mp4", "Rendered video"], ["GIF", "gif", "Rendered animation"],
  ["PNG", "png", "Contact sheet"], ["CSV", "csv", "Angles and contacts"],
  ["Staff", "svg", "Labanotation as SVG"], ["Plan as text", "txt", "LabanLite sentences"], ["Plan as JSON", "json", "With every detail"],
];

async function download(suffix, layout, signal) {
  const rig = state.rig && suffix === "glb";
  const fps = ["glb", "bvh", "npz", "mp4", "gif", "csv"].includes(suffix) && $("#fps").value;
  const bones = ["glb", "bvh"].includes(suffix) && !rig && $("#bones").value;
  const query = new URLSearchParams(Object.entries({ rig, fps, bones, layout, figure: "all" }).filter(([, value]) => value));
  const response = await request("GET", `${takePath()}/motion.${suffix}?${query}`, undefined, signal);
  const [, name] = response.headers.get("content-disposition").match(/filename="(.+)"/);
  const href = URL.createObjectURL(await response.blob());
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function formatButton([name, suffix, note, layout]) {
  let running = null;
  const made = button(name, async ({ detail }) => {
    if (running) return detail < 2 && running.abort();
    [running, made.lastChild.textContent] = [new AbortController(), "Working… Click to stop"];
    await attempt(() => download(suffix, layout, running.signal));
    [running, made.lastChild.textContent] = [null, note];
  });
  made.append(make("small", {}, note));
  return made;
}

function faultOf(bytes, error) {
  const [magic, , size] = new Uint32Array(bytes.slice(0, bytes.byteLength < 12 ? 0 : 12));
  if (magic !== GLB_MAGIC) return "It is not a GLB file.";
  if (size > bytes.byteLength) return `It is cut short: it has ${bytes.byteLength} of its ${size} bytes.`;
  return /draco|meshopt|ktx2/i.test(error.message) ? "Export it without Draco, meshopt or KTX2 compression." : "It is damaged. Export it again.";
}

// The stored rig is replaced only by one that this page has loaded.
async function useRig(file) {
  $("#rig-file").value = "";
  if (file) {
    const bytes = await file.arrayBuffer();
    await Figure.load(bytes).catch((error) => {
      throw new Error(`${file.name} cannot be shown, so nothing was changed. ${faultOf(bytes, error)}`);
    });
  }
  await call(file ? "PUT" : "DELETE", "/rig", file);
  state.rig = !!file;
  $("#export").close();
  await loadBody();
  await show(state.view?.take);
}

export function fillExport() {
  $("#drop-rig").hidden = $("#rig-note").hidden = !state.rig;
  $("#cast-note").hidden = !state.view.others.length;
}

export function setUpExport() {
  $(".formats").append(...FORMATS.map(formatButton));
  $("#choose-rig").onclick = () => $("#rig-file").click();
  $("#rig-file").onchange = ({ target }) => target.files[0] && attempt(() => useRig(target.files[0]));
  $("#drop-rig").onclick = () => attempt(() => useRig());
}
