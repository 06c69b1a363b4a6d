import { existing, setText } from "../dom.ts";
import type { LiveGame } from "../game/live.ts";

const REFRESH_MS = 50;

/** Shows the clock of a level that has a start and a finish. Call the result when the level changes. */
export function lapClock(live: LiveGame): () => void {
  const clock = existing("p", "lap");
  let timer: number | undefined;
  const follow = (): void => {
    window.clearTimeout(timer);
    // The HUD has a clock of its own for a trial.
    const lap = live.game?.trial() ? undefined : live.game?.state().lap;
    clock.hidden = !lap || lap.seconds === 0;
    if (!lap) return;
    setText(clock, `${lap.seconds.toFixed(2)} s`);
    clock.classList.toggle("running", lap.running);
    timer = window.setTimeout(follow, REFRESH_MS);
  };
  return follow;
}
