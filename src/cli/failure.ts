/** Ends the command with a message for the user and no stack: status 1 for bad content, 2 for bad usage. */
export class Failure extends Error {
  readonly status: 1 | 2;

  constructor(message: string, status: 1 | 2) {
    super(message);
    this.status = status;
  }
}

/** The library throws a `RangeError`, in words fit for the user, when asked for what cannot be made. */
export function asFailure(error: unknown): unknown {
  return error instanceof RangeError ? new Failure(error.message, 2) : error;
}
