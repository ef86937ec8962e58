// The list of conversations, and the library.

import { call } from "./api.js";
import { $, $$, attempt, button, make } from "./dom.js";
import { fillExport, setUpExport } from "./export.js";
import { setUpImports } from "./imports.js";
import { fillMoveSet, setUpMoveSet } from "./moveset.js";
import { fillRig, query, setUpRig } from "./rigs.js";
import { emit, on, open, show, state } from "./state.js";
import { textKey } from "./text.js";

const KINDS = ["gait", "manner", "jump", "turn", "gesture", "pose", "everyday", "exercise", "sport", "martial arts", "dance", "posture", "taught"];

function conversation({ id, title }) {
  const path = `/conversations/${id}`;
  const isOpen = () => id === state.conversation.id;
  const name = button(title, () => attempt(() => open(id)).then(() => $("#conversations").close()), { ariaPressed: isOpen() });
  const rename = async () => {
    if (field.value === title) return;
    await call("PATCH", path, { title: field.value });
    if (isOpen()) state.title = field.value;
    emit("turns");
    await listConversations();
  };
  const onkeydown = (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    field.value = title;
    field.replaceWith(name);
    name.focus();
  };
  const field = make("input", { value: title, ariaLabel: "Name", maxLength: 80, onchange: () => attempt(rename), onkeydown });
  const remove = async () => {
    if (!confirm(`Delete "${title}" and all its takes?`)) return;
    await call("DELETE", path);
    sessionStorage.removeItem(textKey(id));
    if (isOpen()) await open(null);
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
  const asked = () => String(query({ q: $("#library input").value, category: $(".kinds [aria-pressed=true]").value }));
  const words = asked();
  const found = await call("GET", `/actions?${words}`);
  if (words !== asked()) return;
  const cards = found.map(({ name, caption }) => {
    const named = query({ name });
    const preview = () => attempt(() => show(null, `/actions/view?${named}`, { preview: name })).then(() => $("#library").close());
    const card = button(make("img", { loading: "lazy", alt: "", src: `/api/actions/still.png?${named}` }), preview, { title: caption });
    card.append(name);
    return card;
  });
  const none = words === "category=taught" ? 'Nothing is taught yet. Make a take, and say "call that the victory dance".' : "Nothing is like that.";
  $("#library .cards").replaceChildren(...(cards.length ? cards : [make("p", {}, none)]));
}

export function setUpDialogs() {
  const fills = { conversations: listConversations, library: listActions, export: fillExport, rig: fillRig, "move-set": fillMoveSet };
  for (const [name, fill] of Object.entries(fills)) {
    $(`#open-${name}`).onclick = () => {
      $(`#${name}`).showModal();
      attempt(fill);
    };
  }
  for (const each of $$(".close")) each.onclick = () => each.closest("dialog").close();
  const filter = ({ target }) => {
    for (const each of $$(".kinds button")) each.ariaPressed = each === target;
    attempt(listActions);
  };
  $("#library input").oninput = () => attempt(listActions);
  $(".kinds").append(...["", ...KINDS].map((value) => button(value || "all", filter, { value, ariaPressed: !value })));
  for (const setUp of [setUpExport, setUpImports, setUpMoveSet, setUpRig]) setUp();
  $("#new").onclick = () => attempt(() => open(null)).then(() => $("#message").focus());
  on("turns", () => ($("#title").textContent = state.title || "Conversations"));
  on("view", () => ($("#open-export").disabled = !state.view?.take));
}
