import { signal } from "@preact/signals";
import type { Remote } from "comlink";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Button } from "../kit/button.tsx";
import { SUPERSEDED, WorkerClient } from "../kit/worker.ts";

/** Calls the worker. Once a later task has begun it throws, which ends this one quietly. */
type Ask<Api> = <Answer>(question: (api: Remote<Api>) => Promise<Answer>) => Promise<Answer>;

/** Work of one or more calls to a worker. The latest task wins. */
class WorkerTask<Api> {
  readonly busy = signal(false);
  readonly failure = signal<{ message: string; retry: () => void } | undefined>(undefined);
  readonly #client: WorkerClient<Api>;
  #latest = 0;

  constructor(start: () => Worker) {
    this.#client = new WorkerClient(start);
  }

  async run(task: (ask: Ask<Api>) => Promise<void>): Promise<void> {
    const ticket = ++this.#latest;
    this.busy.value = true;
    this.failure.value = undefined;
    try {
      await task(async (question) => {
        const answer = await this.#client.latest(question);
        if (answer === SUPERSEDED || ticket !== this.#latest) throw SUPERSEDED;
        return answer;
      });
    } catch (cause) {
      const message = cause instanceof Error ? cause.message : String(cause);
      if (ticket === this.#latest) this.failure.value = { message, retry: () => void this.run(task) };
    }
    if (ticket === this.#latest) this.busy.value = false;
  }

  stop(): void {
    this.#latest++;
    this.#client.stop();
    this.busy.value = false;
    this.failure.value = undefined;
  }
}

export type TaskStatus = Pick<WorkerTask<unknown>, "busy" | "failure">;

export function useWorkerTask<Api>(start: () => Worker): WorkerTask<Api> {
  const task = useMemo(() => new WorkerTask<Api>(start), []);
  useLayoutEffect(() => () => task.stop(), []);
  return task;
}

export function TaskFailure({ task }: { task: TaskStatus }) {
  const failure = task.failure.value;
  if (!failure) return null;
  return (
    <div class="row between" role="alert">
      <p class="bad grow">{failure.message}</p>
      <Button class="small" onPress={failure.retry}>
        Try again
      </Button>
    </div>
  );
}
