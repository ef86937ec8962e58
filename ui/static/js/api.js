// Requests to the server. A refusal comes back with status 200, so that the browser does not log it as a fault.

export async function request(method, path, body) {
  const raw = body instanceof Blob;
  const headers = { "x-errors": "inline", ...(body && !raw ? { "content-type": "application/json" } : {}) };
  const address = `${location.origin}/api${path}`;
  const response = await fetch(address, { method, headers, body: raw ? body : JSON.stringify(body) }).catch(() => {
    throw new Error("The server does not answer. Start it again; your conversation is kept.");
  });
  if (!response.ok || response.headers.has("x-refused")) {
    const said = await response.json().catch(() => ({}));
    throw new Error(said.error ?? `The server failed with status ${response.status}.`);
  }
  return response;
}

export const call = async (...args) => (await request(...args)).json();

export async function* lines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const whole = (rest + part.value).split("\n");
    rest = whole.pop();
    yield* whole.map((line) => JSON.parse(line));
  }
}

export const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
