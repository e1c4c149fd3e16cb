import { Refusal } from "../shared/api/errors.ts";
/** Something went wrong that the player can act on. The message says what happened and what to do next. */
export class Failure extends Error {
  readonly exitCode: number = 1;
}

/** The command line itself was wrong. */
export class WrongCall extends Failure {
  override readonly exitCode = 2;
}

/** The player typed `quit`, or input ended. It unwinds to the top and is no failure. */
export class Quit extends Error {}

/** A server gave no answer to rely on. The same call may work later. */
export class Unreachable extends Failure {
  constructor(
    message: string,
    /** Given when the server did answer: it asked for a pause, or has a fault that will not pass in a few seconds. */
    readonly waitMs?: number,
  ) {
    super(message);
  }
}

/** For a call that is only worth having: gives undefined when the server refuses it or is away. */
export async function ifAnswered<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof Refusal || error instanceof Unreachable) return undefined;
    throw error;
  }
}
