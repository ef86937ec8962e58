// Small helpers for building the page. Text is only ever set as text.

export const $ = (selector) => document.querySelector(`#studio ${selector}`);
export const $$ = (selector) => [...document.querySelectorAll(`#studio ${selector}`)];
export const colour = (name) => getComputedStyle($("header")).getPropertyValue(`--${name}`).trim();
export const spoken = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child));
  return element;
}

export const button = (text, onclick, more = {}) => make("button", { type: "button", onclick, ...more }, text);

export function choice(label, options, value, onchange) {
  const select = make("select", { ariaLabel: label, onchange }, ...options.map(([key, text]) => new Option(text, key)));
  select.value = value;
  return select;
}

let toastTimer;

// An open dialog has it under its title, where it covers nothing.
export function toast(text) {
  const [box, title] = [$("#toast"), $("dialog[open] > .row")];
  if (title) title.after(box);
  else $("#progress").after(box);
  Object.assign(box, { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (box.hidden = true), 7000);
}

// An error goes when the user does the next thing.
export function setUpToast(studio) {
  const dismiss = ({ target }) => target === $("#toast") || ($("#toast").hidden = true);
  for (const event of ["click", "change", "submit", "drop"]) studio.addEventListener(event, dismiss, { capture: true });
}

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

let working = 0;

// Runs some work with the progress bar showing, and tells the user if it fails.
export async function attempt(work, onError = toast) {
  working += 1;
  $("#progress").hidden = false;
  try {
    return await work();
  } catch (error) {
    if (error.name !== "AbortError") onError(error.message);
  } finally {
    working -= 1;
    $("#progress").hidden = !working;
  }
}
