// Edits a model's stock ONNX graphs in memory, as they are loaded. The files stay as they were published.
//
// - The decoder's two branches become two graphs, so that a step does nothing for the first pass's sake.
// - The decoder is cut before its output layer. It then shows its last hidden state, which is the best key for
//   nearest-neighbour decoding, and a pass that needs no probabilities does not pay for them.
// - The target's keys and values are gathered from a pool, as in paged attention (Kwon et al. 2023), and the decoder
//   gives only the new ones. So the cache is never moved, and hypotheses share what they have in common.
// - Activations are quantised row by row (Wu et al. 2016). The stock graphs take one scale for a whole batch, which
//   lets one sentence's outliers coarsen the others. Norms are rounded alike in every row too, so a sentence has the
//   same translation in any batch.
import { Proto } from "./protobuf.ts";

// Field numbers and constants of onnx.proto.
const MODEL = { irVersion: 1, graph: 7 };
const GRAPH = { node: 1, name: 2, initializer: 5, input: 11, output: 12 };
const NODE = { input: 1, output: 2, opType: 4, attribute: 5 };
const ATTRIBUTE = { name: 1, integer: 3, graph: 6, type: 20 };
const TENSOR = { dataType: 2, name: 8, rawData: 9 };
const VALUE = { name: 1, type: 2 };
const DATA_TYPE = { float: 1, uint8: 2, int32: 6 };
const INTEGER_ATTRIBUTE = 2;
/** The newest file format that the runtime reads. Exporters stamp later ones on graphs that use nothing of them. */
const IR_VERSION = 9;

export const ENCODER_OUTPUT = "last_hidden_state";
export const STATES = "precedent.states";
/** Stands before the name of a cache of the target, for an input of [slot, unit]. */
export const POOL = "precedent.pool.";
/** An input of [sentence, head, token]: where in each pool its key or value is. */
export const SLOTS = "precedent.slots";
/** Stands before the name of a cache, for the output of what a pass adds to it. */
export const ADDED = "precedent.added.";
export const LOG_PROBS = "precedent.log_probs";

const inputsOf = (node: Proto): string[] => node.strings(NODE.input);
const outputsOf = (node: Proto): string[] => node.strings(NODE.output);
const operatorOf = (node: Proto | undefined): string | undefined => node?.strings(NODE.opType)[0];
const nameOf = (value: Proto): string => value.strings(VALUE.name)[0]!;

const makeNode = (operator: string, inputs: readonly string[], output: string): Proto =>
  new Proto().set(NODE.opType, [operator]).set(NODE.input, inputs).set(NODE.output, [output]);

const integer = (name: string, value: number): Proto =>
  new Proto().set(ATTRIBUTE.name, [name]).set(ATTRIBUTE.type, [INTEGER_ATTRIBUTE]).set(ATTRIBUTE.integer, [value]);

/** Declares a tensor of any shape. */
const declaration = (name: string, type = DATA_TYPE.float): Proto =>
  new Proto().set(VALUE.name, [name]).set(VALUE.type, [new Proto().set(1, [new Proto().set(1, [type])])]);

const constant = (name: string, type: number, { buffer }: Float32Array | Uint8Array): Proto =>
  new Proto()
    .set(TENSOR.name, [name])
    .set(TENSOR.dataType, [type])
    .set(TENSOR.rawData, [new Uint8Array(buffer)]);

const [ONE, STEP, ZERO_POINT] = ["precedent.one", "precedent.step", "precedent.zero_point"];
const [HALF, ZERO] = ["precedent.half", "precedent.zero"];
const LEAST_SCALE = "precedent.least_scale";
const CONSTANTS = [
  constant(ONE, DATA_TYPE.float, Float32Array.of(1)),
  constant(HALF, DATA_TYPE.float, Float32Array.of(0.5)),
  constant(STEP, DATA_TYPE.float, Float32Array.of(1 / 127)),
  constant(ZERO_POINT, DATA_TYPE.uint8, Uint8Array.of(128)),
  constant(ZERO, DATA_TYPE.uint8, Uint8Array.of(0)),
  constant(LEAST_SCALE, DATA_TYPE.float, Float32Array.of(1e-30)),
];

function quantizeByRow(nodes: readonly Proto[]): Proto[] {
  const producers = producersOf(nodes);
  return nodes.flatMap((node) => {
    if (operatorOf(node) !== "DynamicQuantizeLinear") return node;
    const [quantized, scale, zeroPoint] = outputsOf(node) as [string, string, string];
    const before = producers.get(inputsOf(node)[0]!);
    // Where 0 stands for zero, quantising cuts off what is negative. That spares a ReLU, on the widest tensor of all.
    const isRectified = operatorOf(before) === "Relu";
    const [input] = inputsOf(isRectified ? before! : node) as [string];
    const zero = isRectified ? ZERO : ZERO_POINT;
    return [
      makeNode("Identity", [zero], zeroPoint),
      makeNode("Abs", [input], `${scale}.abs`),
      // Of [sentence, token, unit] it takes each token's largest unit. Unlike ReduceMax, it is alike in every opset.
      makeNode("GlobalMaxPool", [isRectified ? input : `${scale}.abs`], `${scale}.max`),
      makeNode("Max", [`${scale}.max`, LEAST_SCALE], `${scale}.positive`),
      makeNode("Mul", [isRectified ? `${scale}.positive` : `${scale}.max`, STEP], scale),
      makeNode("Div", [input, scale], `${scale}.scaled`),
      makeNode("QuantizeLinear", [`${scale}.scaled`, ONE, zero], quantized),
    ];
  });
}

/**
 * The runtime's Sqrt rounds a tensor's last few values otherwise than the rest, and its Pow does not. A norm that
 * subtracts the mean first is left as it is, since the runtime fuses it into one operator, which works row by row.
 */
function normalizeByRow(nodes: readonly Proto[]): Proto[] {
  const producers = producersOf(nodes);
  const before = (node: Proto | undefined): Proto | undefined => node && producers.get(inputsOf(node)[0]!);
  return nodes.map((node) => {
    // A norm's root is taken of an Add, of a ReduceMean, of a Pow.
    if (operatorOf(node) !== "Sqrt" || operatorOf(before(before(node))) !== "ReduceMean") return node;
    const isCentred = operatorOf(before(before(before(before(node))))) === "Sub";
    return isCentred ? node : makeNode("Pow", [...inputsOf(node), HALF], outputsOf(node)[0]!);
  });
}

/**
 * Some exports scale both sides of attention's product, which takes two passes over all the keys at every step. With
 * both factors on the queries, the runtime reads the keys where they lie.
 */
function scaleQueries(nodes: readonly Proto[]): Proto[] {
  const producers = producersOf(nodes);
  return nodes.flatMap((node) => {
    const [queries, keys] = inputsOf(node).map((name) => producers.get(name));
    if (operatorOf(node) !== "MatMul" || operatorOf(queries) !== "Mul" || operatorOf(keys) !== "Mul") return node;
    const [turned, factor] = inputsOf(keys!) as [string, string];
    if (operatorOf(producers.get(turned)) !== "Transpose") return node;
    const [product] = outputsOf(node) as [string];
    return [
      makeNode("Mul", [inputsOf(node)[0]!, factor], `${product}.queries`),
      makeNode("MatMul", [`${product}.queries`, turned], product),
    ];
  });
}

/** The nodes that the outputs depend on, in their order. */
function neededFor(outputs: readonly string[], nodes: readonly Proto[]): Proto[] {
  const needed = new Set(outputs);
  return nodes
    .toReversed()
    .filter((node) => {
      if (!outputsOf(node).some((name) => needed.has(name))) return false;
      for (const name of namesReadBy([node])) needed.add(name);
      return true;
    })
    .reverse();
}

function namesReadBy(nodes: readonly Proto[]): string[] {
  return nodes.flatMap((node) => {
    const subgraphs = node.messages(NODE.attribute).flatMap((attribute) => attribute.messages(ATTRIBUTE.graph));
    return [...inputsOf(node), ...subgraphs.flatMap((graph) => namesReadBy(graph.messages(GRAPH.node)))];
  });
}

/** The model with another graph, which has only the inputs, nodes and weights that its outputs need. */
function modelOf(
  model: Proto,
  inputs: readonly Proto[],
  nodes: readonly Proto[],
  outputs: readonly string[],
  weights: readonly Proto[],
): Uint8Array {
  const needed = neededFor(outputs, quantizeByRow(normalizeByRow(scaleQueries(nodes))));
  const read = new Set(namesReadBy(needed));
  const graph = new Proto()
    .set(GRAPH.name, ["precedent"])
    .set(GRAPH.node, needed)
    .set(
      GRAPH.input,
      inputs.filter((input) => read.has(nameOf(input))),
    )
    .set(
      GRAPH.output,
      outputs.map((name) => declaration(name)),
    )
    .set(
      GRAPH.initializer,
      [...weights, ...CONSTANTS].filter((weight) => read.has(weight.strings(TENSOR.name)[0]!)),
    );
  return model.set(MODEL.irVersion, [IR_VERSION]).set(MODEL.graph, [graph]).toBytes();
}

const weightsOf = (graph: Proto): Proto[] => graph.messages(GRAPH.initializer);

const producersOf = (nodes: readonly Proto[]): Map<string, Proto> =>
  new Map(nodes.flatMap((node) => outputsOf(node).map((name) => [name, node] as const)));

/** The matrix product nearest to the logits, and the name of the hidden state that it reads. */
function findProjection(nodes: readonly Proto[], logits: string): { projection: Proto; state: string } {
  const producers = producersOf(nodes);
  const names = [logits];
  for (const name of names) {
    const node = producers.get(name);
    if (!node) continue;
    const [input] = inputsOf(node) as [string];
    if (operatorOf(node) === "MatMul") return { projection: node, state: input };
    if (operatorOf(node) === "MatMulInteger") return { projection: node, state: inputsOf(producers.get(input)!)[0]! };
    names.push(...inputsOf(node));
  }
  throw new Error("the decoder has no output layer");
}

/**
 * Where the output layer shares the embeddings, the published graphs turn the whole table back into floats at every
 * step. This multiplies by the 8-bit table itself.
 */
function integerProjection(projection: Proto, nodes: readonly Proto[]): Proto[] {
  const [state, weights] = inputsOf(projection) as [string, string];
  const [logits] = outputsOf(projection) as [string];
  const producers = producersOf(nodes);
  const transpose = operatorOf(producers.get(weights)) === "Transpose" ? producers.get(weights) : undefined;
  const dequantize = producers.get(transpose ? inputsOf(transpose)[0]! : weights);
  if (!dequantize || operatorOf(dequantize) !== "DequantizeLinear") return [projection];
  const [table, tableScale, tableZero = ""] = inputsOf(dequantize) as [string, string, string?];
  const [turned, quantized, scale, zero] = [`${logits}.table`, `${logits}.input`, `${logits}.scale`, `${logits}.zero`];
  return [
    makeNode(transpose ? "Transpose" : "Identity", [table], turned),
    makeNode("DynamicQuantizeLinear", [state], "").set(NODE.output, [quantized, scale, zero]),
    makeNode("MatMulInteger", [quantized, turned, zero, tableZero], `${logits}.product`),
    makeNode("Cast", [`${logits}.product`], `${logits}.float`).set(NODE.attribute, [integer("to", DATA_TYPE.float)]),
    makeNode("Mul", [scale, tableScale], `${logits}.scales`),
    makeNode("Mul", [`${logits}.float`, `${logits}.scales`], logits),
  ];
}

/** The nodes from `STATES` to `LOG_PROBS`, among others that `rebuild` drops. */
function outputLayerNodes(nodes: readonly Proto[], logits: string): Proto[] {
  const { projection, state } = findProjection(nodes, logits);
  return [
    makeNode("Identity", [STATES], state),
    ...nodes
      .filter((node) => !outputsOf(node).includes(state))
      .flatMap((node) => (node === projection ? integerProjection(node, nodes) : node)),
    makeNode("LogSoftmax", [logits], LOG_PROBS).set(NODE.attribute, [integer("axis", 2)]),
  ];
}

function parseModel(bytes: Uint8Array): { model: Proto; graph: Proto } {
  const model = Proto.parse(bytes);
  const [graph] = model.messages(MODEL.graph);
  if (!graph) throw new Error("the file holds no graph");
  return { model, graph };
}

export function editEncoder(bytes: Uint8Array): Uint8Array {
  const { model, graph } = parseModel(bytes);
  return modelOf(model, graph.messages(GRAPH.input), graph.messages(GRAPH.node), [ENCODER_OUTPUT], weightsOf(graph));
}

const isTargetCache = (name: string): boolean => /^past_key_values\.\d+\.decoder\./.test(name);

interface Branch {
  /** With those that stand outside the `If`. */
  readonly nodes: readonly Proto[];
  readonly weights: readonly Proto[];
  readonly logits: string;
  /** The name of a cache as the branch leaves it, given its name as an input. */
  present(cache: string): string;
}

/** A merged decoder is one `If`, with a branch for the first pass and one for the steps that have a cache. */
function branchOf(graph: Proto, name: "else_branch" | "then_branch"): Branch {
  const outer = graph.messages(GRAPH.node);
  const choice = outer.find((node) => operatorOf(node) === "If" && outputsOf(node).includes("logits"));
  if (!choice) throw new Error("the decoder is not a merged one");
  const attribute = choice.messages(NODE.attribute).find((one) => one.strings(ATTRIBUTE.name)[0] === name)!;
  const branch = attribute.messages(ATTRIBUTE.graph)[0]!;
  const outputs = branch.messages(GRAPH.output).map(nameOf);
  const inBranch = (output: string): string => outputs[outputsOf(choice).indexOf(output)]!;
  return {
    nodes: [...outer.filter((node) => node !== choice), ...branch.messages(GRAPH.node)],
    weights: [...weightsOf(graph), ...weightsOf(branch)],
    logits: inBranch("logits"),
    present: (cache) => inBranch(cache.replace("past_key_values", "present")),
  };
}

/** `firstPass` reads the starts of some targets and makes their caches, and `step` reads one more token of each. */
export function splitDecoder(bytes: Uint8Array): Record<"firstPass" | "step" | "outputLayer", Uint8Array> {
  const { model, graph } = parseModel(bytes);
  const stock = graph.messages(GRAPH.input);
  const caches = stock.map(nameOf).filter((name) => name.startsWith("past_key_values."));
  const [ofTarget, ofSource] = [caches.filter(isTargetCache), caches.filter((name) => !isTargetCache(name))];
  const inputs = [
    ...stock.filter((input) => !isTargetCache(nameOf(input))),
    ...ofTarget.map((name) => declaration(POOL + name)),
    declaration(SLOTS, DATA_TYPE.int32),
  ];
  const gathers = ofTarget.map((name) => makeNode("Gather", [POOL + name, SLOTS], name));

  // This release of the runtime misnames the outputs of a call unless they are the graph's first ones. So they stand in
  // the order of need: the states, the cache of the target, the cache of the source.
  function decoderOf({ nodes, weights, logits }: Branch, grown: string[], addedTo: (cache: string) => string) {
    const ends = [
      makeNode("Identity", [findProjection(nodes, logits).state], STATES),
      ...grown.map((cache) => makeNode("Identity", [addedTo(cache)], ADDED + cache)),
    ];
    return modelOf(model, inputs, [...gathers, ...nodes, ...ends], ends.flatMap(outputsOf), weights);
  }

  const [first, next] = [branchOf(graph, "else_branch"), branchOf(graph, "then_branch")];
  const producers = producersOf(next.nodes);
  const outputNodes = outputLayerNodes(first.nodes, first.logits);
  return {
    firstPass: decoderOf(first, [...ofTarget, ...ofSource], first.present),
    // A step joins the cache and what it adds to it.
    step: decoderOf(next, ofTarget, (cache) => inputsOf(producers.get(next.present(cache))!)[1]!),
    outputLayer: modelOf(model, [declaration(STATES)], outputNodes, [LOG_PROBS], first.weights),
  };
}
