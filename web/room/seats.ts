// The token of each seat is kept for as long as the tab, so that a reload takes the same seat.

const inMemory = new Map<string, string>();

/** With the server, so that a token is never shown to another. */
function keyOf(server: string, code: string): string {
  return `rainline.seat.${code}@${server}`;
}

export function tokenOf(server: string, code: string): string | null {
  const key = keyOf(server, code);
  try {
    return inMemory.get(key) ?? sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

export function keepToken(server: string, code: string, token: string): void {
  const key = keyOf(server, code);
  inMemory.set(key, token);
  try {
    sessionStorage.setItem(key, token);
  } catch {
    // Storage is blocked: the seat lasts through a drop, but not through a reload.
  }
}
