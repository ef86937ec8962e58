// The list of conversations, the library, and export.

import { call, request } from "./api.js";
import { $, $$, attempt, button, make } from "./dom.js";
import { loadBody } from "./stage.js";
import { currentTake, emit, on, open, show, state, takePath } from "./state.js";

const KINDS = ["gait", "manner", "jump", "gesture", "pose", "everyday", "exercise", "sport", "martial arts", "dance", "posture", "taught"];
const FORMATS = [
  ["GLB", "glb", "Skinned and animated, for games"], ["BVH", "bvh", "Skeleton only, with a T-pose"],
  ["SMPL", "npz", "AMASS-style .npz", "smpl"], ["SMPL-X", "npz", "AMASS-style .npz", "smplx"],
  ["HumanML3D joints", "npy", "22 positions a frame", "joints"], ["HumanML3D features", "npy", "263 numbers a frame", "features"],
  ["MP4", "mp4", "Rendered video"], ["GIF", "gif", "Rendered animation"],
  ["PNG", "png", "Contact sheet"], ["CSV", "csv", "Angles and contacts"],
  ["Staff", "svg", "Labanotation as SVG"], ["Plan as text", "txt", "LabanLite sentences"], ["Plan as JSON", "json", "With every detail"],
];

function conversation({ id, title }) {
  const path = `/conversations/${id}`;
  const name = button(title, () => attempt(() => open(id)).then(() => $("#conversations").close()), { ariaPressed: id === state.id });
  const rename = async ({ target }) => {
    await call("PATCH", path, { title: target.value });
    if (id === state.id) state.title = target.value;
    emit("turns");
    await listConversations();
  };
  const field = make("input", { value: title, ariaLabel: "Name", maxLength: 80, onchange: (event) => attempt(() => rename(event)) });
  const remove = async () => {
    if (!confirm(`Delete "${title}" and all its takes?`)) return;
    await call("DELETE", path);
    if (id === state.id) await open(null);
    await listConversations();
  };
  const edit = () => {
    name.replaceWith(field);
    field.select();
  };
  return make("li", {}, name, button("Rename", edit), button("Delete", () => attempt(remove)));
}

async function listConversations() {
  const found = (await call("GET", "/conversations")).map(conversation);
  $("#conversations ul").replaceChildren(...(found.length ? found : [make("li", {}, "None yet. Your first message starts one.")]));
}

async function listActions() {
  const words = $("#library input").value;
  const found = await call("GET", `/actions?q=${encodeURIComponent(words)}`);
  if (words !== $("#library input").value) return;
  const cards = found.map(({ name, caption }) => {
    const query = `?name=${encodeURIComponent(name)}`;
    const preview = () => attempt(() => show(null, `/actions/view${query}`, { preview: name })).then(() => $("#library").close());
    const card = button(make("img", { loading: "lazy", alt: "", src: `/api/actions/still.png${query}` }), preview, { title: caption });
    card.append(name);
    return card;
  });
  $("#library .cards").replaceChildren(...(cards.length ? cards : ["Nothing is like that."]));
}

async function download(suffix, layout = "") {
  const query = new URLSearchParams({ bones: $("#bones").value, layout, rig: state.rig });
  if ($("#fps").value) query.set("fps", $("#fps").value);
  const href = URL.createObjectURL(await (await request("GET", `${takePath()}/motion.${suffix}?${query}`)).blob());
  make("a", { href, download: `take-${state.view.take}.${suffix}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

async function useRig(file) {
  await call(file ? "PUT" : "DELETE", "/rig", file);
  state.rig = !!file;
  $("#rig-file").value = "";
  $("#export").close();
  await loadBody();
  await show(currentTake());
}

function formatButton([name, suffix, note, layout]) {
  const made = button(name, async () => {
    [made.disabled, made.lastChild.textContent] = [true, "Working…"];
    await attempt(() => download(suffix, layout));
    [made.disabled, made.lastChild.textContent] = [false, note];
  });
  made.append(make("small", {}, note));
  return made;
}

export function setUpDialogs() {
  const fills = { conversations: listConversations, library: listActions, export: () => ($("#drop-rig").hidden = !state.rig) };
  for (const [name, fill] of Object.entries(fills)) {
    $(`#open-${name}`).onclick = () => {
      $(`#${name}`).showModal();
      attempt(fill);
    };
  }
  for (const each of $$(".close")) each.onclick = () => each.closest("dialog").close();
  const search = (words) => {
    $("#library input").value = words;
    attempt(listActions);
  };
  $("#library input").oninput = ({ target }) => search(target.value);
  $(".kinds").append(button("all", () => search("")), ...KINDS.map((kind) => button(kind, () => search(kind))));
  $(".formats").append(...FORMATS.map(formatButton));
  $("#choose-rig").onclick = () => $("#rig-file").click();
  $("#rig-file").onchange = ({ target }) => attempt(() => useRig(target.files[0]));
  $("#drop-rig").onclick = () => attempt(() => useRig());
  $("#new").onclick = () => attempt(() => open(null)).then(() => $("#message").focus());
  on("turns", () => ($("#title").textContent = state.title || "Conversations"));
  on("view", () => ($("#open-export").disabled = !state.view?.take));
}
