// Inlined in the page, so that the largest file does not wait for the page's script and the package.

import { requireWebGpu } from "../game/webgpu.ts";

// The page reports whatever goes wrong here, when it tries for itself. The priority lets the panel come first.
window.gameHeadStart = requireWebGpu()
  .then(() => fetch(BUILD.gameWasm, { priority: "low" }))
  .catch(() => undefined);
