import { readFileSync } from "node:fs";

/** Beside its functions and its memory, a module of assembly/ exports numbers: sizes, and the addresses of arrays. */
export type Exports<Functions> = Functions & { readonly memory: { readonly buffer: ArrayBuffer } } & Record<
    string,
    { readonly value: number }
  >;

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { readonly exports: unknown };
};

/** A new instance of a compiled module. */
export function instantiate<Functions>(file: URL): Exports<Functions> {
  return new WebAssembly.Instance(new WebAssembly.Module(readFileSync(file))).exports as Exports<Functions>;
}
