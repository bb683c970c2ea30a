/** The seed in the page's address, if it has one, and otherwise a random one. */
export function newSeed(): number {
  const asked = new URLSearchParams(location.search).get("seed")?.match(/^\d{1,15}$/)?.[0];
  return Number(asked ?? crypto.getRandomValues(new Uint32Array(1))[0]);
}
