import { expect, test, vi } from "vitest";
import { lazy } from "../../src/util/cache.ts";

test("a lazy value is made once, when it is first asked for", () => {
  const create = vi.fn(() => ({}));
  const value = lazy(create);
  expect(create).not.toHaveBeenCalled();
  expect(value()).toBe(value());
  expect(create).toHaveBeenCalledOnce();
});

test("callers share a pending promise, and the next call after its failure tries again", async () => {
  const connect = vi.fn().mockRejectedValueOnce(new Error("dropped")).mockResolvedValue("connected");
  const connection = lazy(connect);
  const first = connection();
  expect(connection()).toBe(first);
  await expect(first).rejects.toThrow("dropped");
  expect(await connection()).toBe("connected");
  expect(await connection()).toBe("connected");
  expect(connect).toHaveBeenCalledTimes(2);
});
