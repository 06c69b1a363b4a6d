import { type Remote, wrap } from "comlink";
import { deferred } from "./deferred.ts";
import type { Jobs } from "./worker.ts";

/** A worker with its own copy of the package. */
export class Background {
  readonly #worker = new Worker(BUILD.worker, { type: "module" });
  readonly #jobs = wrap<Jobs>(this.#worker);
  readonly #stopped = deferred<never>();

  constructor(module: WebAssembly.Module) {
    this.#worker.addEventListener("error", () =>
      this.#stopped.reject(new Error("The worker did not start. Reload.")),
    );
    // Messages arrive in order, so no job overtakes this.
    this.#jobs.start(module).catch(this.#stopped.reject);
  }

  run<T>(job: (jobs: Remote<Jobs>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#stopped.promise.catch(reject);
      job(this.#jobs).then(resolve, reject);
    });
  }

  stop(): void {
    this.#worker.terminate();
    this.#stopped.reject(new Error("The worker was stopped."));
  }
}
