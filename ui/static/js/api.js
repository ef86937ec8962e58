// Requests to the server. A refusal comes back with status 200, so that the browser does not log it as a fault.

function unanswered(error) {
  throw error.name === "AbortError" ? error : new Error("The server does not answer. Start it again; your conversation is kept.");
}

export async function request(method, path, body, signal) {
  const raw = body instanceof Blob;
  const headers = { "x-errors": "inline", ...(body && !raw ? { "content-type": "application/json" } : {}) };
  const address = `${location.origin}/api${path}`;
  const response = await fetch(address, { method, headers, signal, body: raw ? body : JSON.stringify(body) }).catch(unanswered);
  if (!response.ok || response.headers.has("x-refused")) {
    const said = await response.json().catch(() => ({}));
    throw new Error(said.error ?? `The server failed with status ${response.status}.`);
  }
  return response;
}

export const call = async (...args) => (await request(...args)).json();

export async function* lines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  const read = () => reader.read().catch(unanswered);
  let rest = "";
  for (let part = await read(); !part.done; part = await read()) {
    const whole = (rest + part.value).split("\n");
    rest = whole.pop();
    yield* whole.map((line) => JSON.parse(line));
  }
}

export const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
