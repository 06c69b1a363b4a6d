/** Asks for the pointer, with raw mouse input where it exists. Rejects if the browser refuses. */
export async function lockPointer(target: HTMLElement): Promise<void> {
  try {
    await request(target, { unadjustedMovement: true });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "NotSupportedError")) throw error;
    await request(target);
  }
}

function request(target: HTMLElement, options?: PointerLockOptions): Promise<void> {
  const answer = target.requestPointerLock(options) as Promise<void> | undefined;
  return answer ?? answerByEvent();
}

/** Older browsers return no promise. */
function answerByEvent(): Promise<void> {
  const answered = new AbortController();
  const { signal } = answered;
  return new Promise<void>((resolve, reject) => {
    document.addEventListener("pointerlockchange", () => resolve(), { signal });
    document.addEventListener("pointerlockerror", () => reject(new Error("Refused.")), { signal });
  }).finally(() => answered.abort());
}
