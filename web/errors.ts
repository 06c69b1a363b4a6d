export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A reason why there is no game, worded for the player. */
export class Failure extends Error {
  readonly title: string;
  readonly advice: string;
  readonly detail: string;

  constructor(title: string, advice: string, detail = "") {
    super(`${title}. ${detail || advice}`);
    this.title = title;
    this.advice = advice;
    this.detail = detail;
  }

  static from(error: unknown): Failure {
    if (error instanceof Failure) return error;
    return new Failure(
      "Rainline could not start",
      "Reload to try again. Your tuning is kept in the address.",
      messageOf(error),
    );
  }
}

/** The package words its errors as clauses. */
export function asSentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1).replace(/\.$/, "")}.`;
}
