/** An id that cannot be guessed. A page served over plain HTTP has no `randomUUID`. */
export const randomId = (): string =>
  crypto.randomUUID?.() ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
