// ONNX graphs and SentencePiece models are Protocol Buffers. Only a few of their fields matter here, so a message is
// read with no schema, and every field that is not changed is written back as it came.
import { BinaryReader, BinaryWriter, WireType } from "@bufbuild/protobuf/wire";

interface Field {
  readonly number: number;
  readonly type: WireType;
  /** With no length before them. */
  readonly bytes: Uint8Array;
}

type Value = string | number | Uint8Array | Proto;

function fieldOf(number: number, value: Value): Field {
  if (typeof value === "number")
    return { number, type: WireType.Varint, bytes: new BinaryWriter().int64(value).finish() };
  const bytes = typeof value === "string" ? Buffer.from(value) : value instanceof Proto ? value.toBytes() : value;
  return { number, type: WireType.LengthDelimited, bytes };
}

export class Proto {
  #fields: Field[] = [];

  static parse(bytes: Uint8Array): Proto {
    const proto = new Proto();
    for (const reader = new BinaryReader(bytes); reader.pos < reader.len; ) {
      const [number, type] = reader.tag();
      const value = type === WireType.LengthDelimited ? reader.bytes() : reader.skip(type, number);
      proto.#fields.push({ number, type, bytes: value });
    }
    return proto;
  }

  messages(number: number): Proto[] {
    return this.#bytesOf(number).map(Proto.parse);
  }

  strings(number: number): string[] {
    return this.#bytesOf(number).map((bytes) => Buffer.from(bytes).toString());
  }

  float(number: number): number | undefined {
    return this.#bytesOf(number).map((bytes) => new BinaryReader(bytes).float())[0];
  }

  /** Replaces all values of a field. A number is written as an integer. */
  set(number: number, values: readonly Value[]): this {
    const others = this.#fields.filter((field) => field.number !== number);
    this.#fields = [...others, ...values.map((value) => fieldOf(number, value))];
    return this;
  }

  toBytes(): Uint8Array {
    const head = new BinaryWriter();
    return Buffer.concat(
      this.#fields.flatMap(({ number, type, bytes }) => {
        head.tag(number, type);
        if (type === WireType.LengthDelimited) head.uint32(bytes.length);
        return [head.finish(), bytes];
      }),
    );
  }

  #bytesOf(number: number): Uint8Array[] {
    return this.#fields.filter((field) => field.number === number).map(({ bytes }) => bytes);
  }
}
