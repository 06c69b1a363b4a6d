/** A promise settled from outside. Nobody has to wait for it, so its rejection is never "unhandled". */
export function deferred<T>(): PromiseWithResolvers<T> {
  const settlers = Promise.withResolvers<T>();
  settlers.promise.catch(() => {});
  return settlers;
}
