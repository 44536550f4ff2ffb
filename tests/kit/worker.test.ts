import { expose } from "comlink";
import { expect, onTestFinished, test, vi } from "vitest";
import { SUPERSEDED, WorkerClient } from "../../src/web/kit/worker.ts";

/** A client whose workers are the far ends of message channels. `hold` answers when it is released. */
function connect() {
  const [workers, held] = [[] as MessagePort[], [] as (() => void)[]];
  const api = {
    double: vi.fn((value: number) => value * 2),
    hold: () => new Promise<void>((release) => held.push(release)),
    fail(): number {
      throw new RangeError("No such level");
    },
  };
  const terminate = vi.fn();
  const client = new WorkerClient<typeof api>(() => {
    const { port1, port2 } = new MessageChannel();
    onTestFinished(() => port1.close());
    expose(api, port2);
    workers.push(port1);
    return Object.assign(port1, { terminate });
  });
  const release = async () => (await vi.waitUntil(() => held.shift()))();
  return { client, api, workers, held, terminate, release };
}

test("one worker starts at the first call, and survives an error that it throws", async () => {
  const { client, workers } = connect();
  expect(workers).toHaveLength(0);
  await expect(client.call((api) => api.fail())).rejects.toThrow("No such level");
  await expect(client.latest((api) => api.fail())).rejects.toThrow("No such level");
  expect(await client.latest((api) => api.double(4))).toBe(8);
  expect(workers).toHaveLength(1);
});

test("the latest wins: the call under way is dropped, even if it fails, and those between never run", async () => {
  const { client, api, held, release } = connect();
  const first = client.latest((remote) => remote.hold().then(() => remote.fail()));
  await vi.waitUntil(() => held.length);
  const later = [1, 2, 3].map((value) => client.latest((remote) => remote.double(value)));
  await release();
  expect(await Promise.all([first, ...later])).toEqual([SUPERSEDED, SUPERSEDED, SUPERSEDED, 6]);
  expect(api.double.mock.calls).toEqual([[3]]);
});

test.each(["error", "messageerror"])(
  "on %s every call is rejected, and the next starts afresh",
  async (type) => {
    const { client, workers, held, terminate } = connect();
    const calls = Promise.allSettled([client.call((api) => api.hold()), client.latest((api) => api.hold())]);
    await vi.waitUntil(() => held.length === 2);
    workers[0]?.dispatchEvent(new Event(type));
    const failure = { status: "rejected", reason: { message: expect.stringContaining("could not run") } };
    expect(await calls).toMatchObject([failure, failure]);
    expect(terminate).toHaveBeenCalledTimes(1);
    expect(await client.latest((api) => api.double(1))).toBe(2);
    expect(workers).toHaveLength(2);
  },
);

test("stopping ends the work, and the stopped worker's late failure leaves the next one alone", async () => {
  const { client, workers, held, terminate } = connect();
  const calls = Promise.allSettled([client.call((api) => api.hold()), client.latest((api) => api.hold())]);
  await vi.waitUntil(() => held.length === 2);
  client.stop();
  expect(await calls).toMatchObject([{ status: "rejected" }, { value: SUPERSEDED }]);
  const next = client.call((api) => api.double(5));
  workers[0]?.dispatchEvent(new Event("error"));
  expect(await next).toBe(10);
  expect(terminate).toHaveBeenCalledTimes(1);
});

test("a worker that cannot be made rejects the call", async () => {
  const client = new WorkerClient<() => number>(() => {
    throw new Error("Workers are blocked");
  });
  await expect(client.call((api) => api())).rejects.toThrow("Workers are blocked");
});
