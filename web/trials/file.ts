// How a run's file is known. The game reads what is in it.

export const RUN_ENDING = ".rainline-run";

/** Far more than the game takes, which has its own limit to name. */
const MAX_RUN_BYTES = 32 << 20;
const OPENING = /^\s*\{\s*"format"\s*:\s*"rainline-run"/;
const OPENING_BYTES = 128;

/** By its content too, because chat programs rename files. */
export async function isRunFile(file: File): Promise<boolean> {
  return (
    file.name.toLowerCase().endsWith(RUN_ENDING) || OPENING.test(await file.slice(0, OPENING_BYTES).text())
  );
}

export function readRunFile(file: File): Promise<string> {
  if (file.size > MAX_RUN_BYTES)
    throw new Error(`It is too large for a run, at over ${MAX_RUN_BYTES >> 20} MB.`);
  return file.text();
}
