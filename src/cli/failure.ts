/** Ends the command with a message for the user and no stack: status 1 for bad content, 2 for bad usage. */
export class Failure extends Error {
  readonly status: 1 | 2;

  constructor(message: string, status: 1 | 2) {
    super(message);
    this.status = status;
  }
}
