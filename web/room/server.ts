// Finding a server. One is known by its base: an http or https URL that ends in a slash.

import type { SettingsStore } from "../settings/store.ts";

const ANSWER_MS = 6000;
const EXAMPLE = "such as play.example.org or localhost:8080";

export function ownBase(): string {
  return new URL(".", location.href).href;
}

/** As people say it. */
export function nameOfServer(base: string): string {
  const { host, pathname } = new URL(base);
  return host + pathname.slice(0, -1);
}

/** What an address may mean, likeliest first. Throws if it is not an address. */
export function basesOf(address: string): [string, ...string[]] {
  const [, scheme, rest = ""] = /^(?:([a-z]+):\/+)?(.*)$/is.exec(address.trim()) ?? [];
  const baseOver = (protocol: "http" | "https"): string => {
    const url = /\s/.test(rest) ? null : URL.parse(`${protocol}://${rest}`);
    if (!url || url.username || url.password) throw new Error(`a server's address is a host, ${EXAMPLE}`);
    return `${url.origin}${url.pathname.replace(/\/(index\.html|ws|ws\/status)?\/*$/, "")}/`;
  };
  if (scheme === undefined) {
    const [plain, secure] = [baseOver("http"), baseOver("https")];
    return isBlocked(plain) ? [secure] : [plain, secure];
  }
  if (!/^(http|ws)s?$/i.test(scheme)) throw new Error("a server's address starts with https:// or http://");
  return [baseOver(/^(https|wss)$/i.test(scheme) ? "https" : "http")];
}

/** The server at `address`, which is then remembered. With none: the page's own, or else the remembered one. */
export async function chooseServer(
  address: string | undefined,
  settings: SettingsStore,
): Promise<string | undefined> {
  if (address === undefined && (await answers(ownBase()))) return ownBase();
  const remembered = settings.current.server;
  if (address === undefined && remembered === "") return undefined;
  const server = await findServer(basesOf(address ?? remembered));
  settings.update({ server });
  return server;
}

/** The first of these that answers as a Rainline server. Throws if none does. */
export async function findServer(bases: readonly [string, ...string[]]): Promise<string> {
  const name = nameOfServer(bases[0]);
  if (bases.every(isBlocked))
    throw new Error(
      `This page came over https, so the browser will not let it reach ${name} over http. Put the server behind https, or open the game at the server's own address.`,
    );
  for (const base of bases) if (!isBlocked(base) && (await answers(base))) return base;
  const isSecureOnly = location.protocol === "https:" && bases.every((base) => base.startsWith("https:"));
  const hint = isSecureOnly ? " From an https page, the server must have https too." : "";
  throw new Error(`No Rainline server answers at ${name}.${hint}`);
}

async function answers(base: string): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(ANSWER_MS);
    const response = await fetch(`${base}ws/status`, { cache: "no-store", credentials: "omit", signal });
    return ((await response.json()) as { rainline?: unknown }).rainline === true;
  } catch {
    return false;
  }
}

/** With no code, the socket opens a room. */
export function socketUrl(base: string, code: string | undefined): string {
  return `${base.replace(/^http/, "ws")}ws${code === undefined ? "" : `?room=${encodeURIComponent(code)}`}`;
}

/** Browsers keep an https page from plain http, except on this machine. */
function isBlocked(base: string): boolean {
  const { protocol, hostname } = new URL(base);
  const isLoopback = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
  return location.protocol === "https:" && protocol === "http:" && !isLoopback;
}
