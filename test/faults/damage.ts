import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { checkMemory } from "../../src/memory/check.ts";
import { withMemory } from "../../src/memory/memory.ts";
import { PrecedentError } from "../../src/model/problem.ts";
import { query } from "../support/postgres.ts";
import { factsIn, soundFactsIn } from "./facts.ts";
import { LANGUAGES } from "./jobs.ts";

const SECTOR = 512;
/** Reading beside writers starts a log, which a sound header then counts as a change. */
const HEADER = 100;
/** The file's header and its list of tables, without which SQLite reads nothing. */
const FIRST_PAGE = 8192;

/** Each gives the first byte that it has spoilt. */
const inFile = (spoil) => (path, below) => {
  const [bytes, start] = spoil(readFileSync(path), below);
  writeFileSync(path, bytes);
  return start;
};

const overwriting = (byteOf) =>
  inFile((bytes, below) => {
    const start = SECTOR * below(bytes.length / SECTOR);
    const end = Math.min(bytes.length, start + SECTOR * 2 ** below(6));
    for (let at = start; at < end; at++) bytes[at] = byteOf(below);
    return [bytes, start];
  });

export const DAMAGE = {
  "file cut short": inFile((bytes, below) => {
    const length = 1 + below(bytes.length - 1);
    return [bytes.subarray(0, length), length];
  }),
  "sectors zeroed": overwriting(() => 0),
  "sectors of noise": overwriting((below) => below(256)),
  "a figure changed": inFile((bytes, below) => {
    const at = bytes.indexOf(`${100 + below(100)} kroner`) + below(3);
    bytes[at] ^= 1;
    return [bytes, at];
  }),
  "a row changed": (url, below) =>
    query(url, "UPDATE units SET target = translate(target, '1', '7') WHERE id = $1", 1 + below(60)),
};

const unitsAmong = (facts) => facts.filter((fact) => fact.startsWith("unit "));

/** Damage is found or has done no harm, and what is saved is sound and was stored. Gives the share of units saved. */
export async function strikeWithDamage({ location, folder }, name, below) {
  const before = await factsIn(location);
  const start = await DAMAGE[name](location, below);
  const bytes = () => (typeof start === "number" ? readFileSync(location).toString("base64", HEADER) : undefined);
  const [spoilt, save] = [bytes(), join(folder, "saved")];
  const clearly = (error) => void expect(error).toBeInstanceOf(PrecedentError);
  const report = await checkMemory(location, { ...LANGUAGES, save }).catch((error) => {
    if (!(start < FIRST_PAGE)) throw error;
    clearly(error);
  });
  if (report?.isSound) {
    expect(await soundFactsIn(location)).toEqual(before);
    return { result: report.isRebuilt ? "caches made again" : "harmless" };
  }
  expect(bytes() === spoilt, "the damaged file is left as it is").toBe(true);
  await withMemory(location, {}, (memory) => memory.suggest("Avgiften för lokalen är 100 kronor.")).catch(clearly);
  if (!report) return { result: "refused", saved: 0 };
  const saved = unitsAmong(await soundFactsIn(save));
  expect(saved.filter((fact) => !before.includes(fact))).toEqual([]);
  const lost = unitsAmong(before).length - saved.length;
  expect([undefined, lost]).toContain(report.saved.lostUnits);
  return { result: "found", saved: saved.length / unitsAmong(before).length };
}
