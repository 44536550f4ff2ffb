import { type Endpoint, type Remote, wrap } from "comlink";

/** What a call gives when a later one took its place. */
export const SUPERSEDED = Symbol("superseded");

type Stoppable = Endpoint & Pick<Worker, "terminate">;

const NOT_RUNNING = "The background work could not run. Check the connection, and try again.";

/**
 * The one way to call a worker, which `expose`s its functions through Comlink. It is started at the first call,
 * and again after a failure. A call whose worker throws, or cannot be loaded, is rejected with an `Error`.
 */
export class WorkerClient<Api> {
  readonly #start: () => Stoppable;
  #running: { worker: Stoppable; api: Remote<Api>; failures: Set<(cause: Error) => void> } | undefined;
  #turn: Promise<unknown> = Promise.resolve();
  #latest = 0;

  constructor(start: () => Stoppable) {
    this.#start = start;
  }

  async call<Answer>(ask: (api: Remote<Api>) => Promise<Answer>): Promise<Answer> {
    this.#running ??= this.#launch();
    const { api, failures } = this.#running;
    return new Promise((resolve, reject) => {
      failures.add(reject);
      ask(api)
        .then(resolve, reject)
        .finally(() => failures.delete(reject));
    });
  }

  /** One at a time, and the latest wins: an earlier call is skipped, or its answer is dropped. */
  latest<Answer>(ask: (api: Remote<Api>) => Promise<Answer>): Promise<Answer | typeof SUPERSEDED> {
    const ticket = ++this.#latest;
    const answer = this.#turn.then(async () => {
      try {
        const answered = ticket === this.#latest ? await this.call(ask) : SUPERSEDED;
        return ticket === this.#latest ? answered : SUPERSEDED;
      } catch (cause) {
        if (ticket === this.#latest) throw cause;
        return SUPERSEDED;
      }
    });
    this.#turn = answer.catch(() => undefined);
    return answer;
  }

  /** Ends the work under way. What `latest` was asked is superseded, and any other call is rejected. */
  stop(): void {
    this.#latest++;
    this.#end(new Error("The background work was stopped."));
  }

  #launch() {
    const worker = this.#start();
    for (const type of ["error", "messageerror"])
      worker.addEventListener(type, () => {
        // A worker that was stopped while it loaded may still fail, after the next one has started.
        if (this.#running?.worker === worker) this.#end(new Error(NOT_RUNNING));
      });
    return { worker, api: wrap<Api>(worker), failures: new Set<(cause: Error) => void>() };
  }

  #end(cause: Error): void {
    const running = this.#running;
    this.#running = undefined;
    running?.worker.terminate();
    for (const fail of running?.failures ?? []) fail(cause);
  }
}
