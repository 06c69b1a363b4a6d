// A static host for the built site, on loopback.

import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import sirv from "sirv";

export const SITE = resolve(import.meta.dirname, "../../..", process.env["RAINLINE_SITE"] ?? "target/site");
const SUB_PATH = "/games/rainline";

if (!existsSync(SITE)) throw new Error(`${SITE} is missing: run \`cargo xtask test package site\`.`);

export const GAME_WASM = readdirSync(SITE).find((name) => /^rainline_bg-\w+\.wasm$/.test(name)) as string;

export function readGameWasm(): Buffer {
  return readFileSync(join(SITE, GAME_WASM));
}

export class Host {
  /** The page, under a sub-path. */
  url = "";
  /** A tall page of another site, with a text field, which frames the address that follows this. */
  embedderUrl = "";
  readonly #files = sirv(SITE, { dev: true });
  #sendGame: ((response: ServerResponse) => void) | undefined;

  readonly #server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", this.url);
    if (pathname === "/embedder") {
      response.setHeader("Content-Type", "text/html").end(embedder(searchParams.get("src") ?? ""));
    } else if (pathname === `${SUB_PATH}/${GAME_WASM}` && this.#sendGame) {
      this.#sendGame(response);
      this.#sendGame = undefined;
    } else if (pathname.startsWith(`${SUB_PATH}/`)) {
      request.url = pathname.slice(SUB_PATH.length);
      this.#files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });

  async start(): Promise<void> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = this.#server.address() as AddressInfo;
    this.url = `http://127.0.0.1:${port}${SUB_PATH}/`;
    this.embedderUrl = `http://localhost:${port}/embedder?src=`;
  }

  stop(): void {
    this.#server.closeAllConnections();
    this.#server.close();
  }

  /** Compresses the next download of the game, and stalls it half way until the result is called. */
  stallNextDownload(): () => void {
    const wasm = readGameWasm();
    const body = gzipSync(wasm, { level: 1 });
    // Where the first half of the module ends in the compressed stream, to within a block.
    const middle = gzipSync(wasm.subarray(0, wasm.length / 2), { level: 1 }).length;
    let stalled: ServerResponse | undefined;
    this.#sendGame = (response) => {
      response.writeHead(200, {
        "Content-Type": "application/wasm",
        "Content-Encoding": "gzip",
        "Content-Length": body.length,
      });
      response.write(body.subarray(0, middle));
      stalled = response;
    };
    return () => stalled?.end(body.subarray(middle));
  }
}

function embedder(source: string): string {
  return `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; height: 5000px">
    <iframe src="${encodeURI(source)}" width="620" height="340"></iframe><input style="position: fixed; top: 0; right: 0; width: 1px">`;
}
