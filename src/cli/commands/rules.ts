import { createInterface } from "node:readline";
import { describeCounterExample, describeScore } from "../../entities/score.ts";
import { message } from "../../messages/index.ts";
import { UsageError } from "../../model/problem.ts";
import type { LearnRulesOptions } from "../../operations/rules/learn.ts";
import type { RuleTesterOptions, TestedEntity } from "../../operations/rules/test.ts";
import { type CliCommand, type JsonFlag, positiveInteger, share } from "../options.ts";
import { counted, type Terminal } from "../terminal.ts";

type TestFlags = RuleTesterOptions & { on?: string; json?: boolean };

function addLearn(rules: CliCommand, terminal: Terminal): void {
  rules
    .subcommand("learn", "propose entity rules from a few example pairs, and grow them on a memory")
    .argument("<examples>", "a table of examples and their translations: .tsv, .csv or .xlsx")
    .requiredOption("--out <file>", "the proposed rules, as .rules")
    .option("--memory <file>", "a memory, on which the rules are grown and scored")
    .withClient()
    .withLanguages(
      "the language of the first column, where the memory or the file does not tell it",
      "the language of the second column",
    )
    .option("--min-support <count>", "the right matches that a variant needs (default: 2)", positiveInteger)
    .option("--min-precision <share>", "the share of its matches that must be right (default: 0.8)", share)
    .withJson()
    .withEncoding()
    .examples("precedent rules learn examples.tsv --out acts.rules --memory memory.precedent")
    .action(async (path: string, flags: LearnRulesOptions & JsonFlag) => {
      const { learnRules } = await import("../../operations/rules/learn.ts");
      const { rules: proposed } = await learnRules(path, { ...flags, ...terminal.reporting });
      if (flags.json) return terminal.printJson({ out: flags.out, rules: proposed });
      terminal.print(`${counted(proposed.length, "rule")} proposed in ${flags.out}`);
      for (const { line, from, to, matches, support = 0 } of proposed) {
        const score = matches === undefined ? "not tried on a memory" : describeScore({ matches, support });
        terminal.print(`  line ${line}, ${from} to ${to}: ${score}`);
      }
      terminal.print(
        'To use a rule, change its "Status: proposed" to "Status: accepted", and give the file as --rules.',
      );
    });
}

function describeEntity({ text, type, fields, translation, rule }: TestedEntity): string {
  const value = fields.map((field) => `${field.role}=${field.value}`).join(", ");
  return [
    `  ${text} → ${translation ?? "(no rule writes it)"}`,
    `      ${type}: ${value}`,
    `      ${rule.file}, line ${rule.line}${rule.isProposed ? " (proposed)" : ""}`,
  ].join("\n");
}

async function* textsOf(
  text: string | undefined,
  from: string,
  flags: TestFlags,
  terminal: Terminal,
): AsyncGenerator<string> {
  if (text !== undefined) yield text;
  else if (flags.on) {
    const { segmentFiles } = await import("../../operations/segment.ts");
    for await (const sentences of segmentFiles([flags.on], { ...flags, from, onProblem: terminal.onProblem }))
      yield* sentences;
  } else if (!flags.memory) {
    const { stdin } = terminal.streams;
    if (stdin.isTTY) terminal.tell("Type a text a line; Ctrl+D ends.");
    yield* createInterface({ input: stdin, crlfDelay: Number.POSITIVE_INFINITY });
  }
}

function addTest(rules: CliCommand, terminal: Terminal): void {
  rules
    .subcommand("test", "show the entities that rules find in a text, or score the rules on a memory")
    .argument("[file]", "a .rules file, whose proposed rules run too; with none, the shipped rules alone")
    .argument("[text]", "with no text, --on or --memory, each line of standard input")
    .option("--on <document>", "a .docx, .odt, .pdf, .doc, .rtf, .html, .md or .txt file, or a folder of them")
    .option("--memory <file>", "give each rule's support and precision on this memory")
    .withClient()
    .withLanguages(
      "the language of the text, where the memory or the rule file does not tell it",
      "the language to write entities in",
    )
    .withRules()
    .option("--without <types>", "leave out the shipped rules for these types, such as act,date", (list) =>
      list.split(/\s*,\s*/),
    )
    .withJson()
    .withEncoding()
    .examples(
      'precedent rules test acts.rules "rozporządzenie (WE) nr 889/2002"',
      "precedent rules test acts.rules --memory memory.precedent",
      "precedent rules test --on contract.docx --from pl --to en",
    )
    .action(async (first: string | undefined, second: string | undefined, flags: TestFlags) => {
      const isFile = first !== undefined && (second !== undefined || /\.rules$/i.test(first));
      const given = isFile ? second : first;
      if (given !== undefined && flags.on) throw new UsageError(message("command.text-or-document"));
      const { RuleTester } = await import("../../operations/rules/test.ts");
      const tester = await RuleTester.open({ ...flags, rules: [...(isFile ? [first] : []), ...(flags.rules ?? [])] });
      const texts: { text: string; entities: TestedEntity[] }[] = [];
      for await (const text of textsOf(given, tester.languages.from, flags, terminal)) {
        const entities = tester.entities(text);
        if (flags.json) texts.push({ text, entities });
        else if (entities.length > 0) terminal.print([text, ...entities.map(describeEntity)].join("\n"));
        else if (!flags.on) terminal.print(`${text}\n  (no entity)`);
      }
      const scores = flags.memory ? tester.scores() : undefined;
      if (flags.json) return terminal.printJson({ ...tester.languages, texts, rules: scores });
      for (const score of scores ?? []) {
        terminal.print(`${score.file}, line ${score.line}, ${score.from} to ${score.to}: ${describeScore(score)}`);
        if (score.counterExample) terminal.print(`  ${describeCounterExample(score.counterExample)}`);
      }
    });
}

export function addRules(program: CliCommand, terminal: Terminal): void {
  const rules = program
    .subcommand("rules", "learn and test the rules that find and translate entities")
    .examples("precedent rules learn examples.tsv --out acts.rules --from pl --to en");
  addLearn(rules, terminal);
  addTest(rules, terminal);
}
