// The stock Bevy scene, served beside the game as a static host would: compressed, and kept by the browser.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import type { Page } from "@playwright/test";
import sirv from "sirv";
import { SITE } from "../../support/host.ts";

declare global {
  /** Does one frame's work, once the browser is ready for it. */
  var drawFrame: () => Promise<unknown>;
  /** When the GPU finished the first frame that had all of its pipelines. */
  var stockReady: Promise<number>;
}

export const STOCK = resolve(import.meta.dirname, "../../../../target/stock");

/** Its pipelines come over several frames. It needs `watchGpu`. */
const STOCK_PAGE = `<!doctype html><link rel="icon" href="data:,">
<canvas style="position: fixed; inset: 0; width: 100vw; height: 100vh"></canvas>
<script type="module">
  import init, { Stock } from "./stock.js";
  window.stockReady = init().then(async () => {
    const query = new URLSearchParams(location.search);
    const stock = new Stock(document.querySelector("canvas"), query.get("bodies"));
    window.drawFrame = () => new Promise((done) => requestAnimationFrame(() => done(stock.draw())));
    let finished;
    for (let quiet = 0, made = 0; quiet < 4; made = pipelinesMade) {
      await drawFrame();
      quiet = made > 0 && made === pipelinesMade ? quiet + 1 : 0;
      if (pipelinesMade > made) finished = gpuDevice.queue.onSubmittedWorkDone().then(() => performance.now());
    }
    return finished;
  });
</script>`;

export class BothHosted implements Disposable {
  url = "";
  readonly #files = [SITE, STOCK].map((folder) => sirv(folder, { maxAge: 3600, brotli: true }));
  readonly #server = createServer((request, response) => {
    const [game, stock] = this.#files;
    if (request.url?.startsWith("/stock?")) response.setHeader("Content-Type", "text/html").end(STOCK_PAGE);
    else game?.(request, response, () => stock?.(request, response));
  });

  static async start(): Promise<BothHosted> {
    const host = new BothHosted();
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    host.url = `http://127.0.0.1:${(host.#server.address() as AddressInfo).port}/`;
    return host;
  }

  /** Returns the milliseconds to its first whole frame. */
  async openStock(page: Page, query: string): Promise<number> {
    await page.goto(`${this.url}stock?${query}`);
    return page.evaluate(() => stockReady);
  }

  [Symbol.dispose](): void {
    this.#server.closeAllConnections();
    this.#server.close();
  }
}
