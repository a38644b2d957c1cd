import { stat } from "node:fs/promises";
import type { SegmentCount } from "../../draft/document.ts";
import type { SuggestOptions } from "../../draft/index.ts";
import { type Message, message } from "../../messages/index.ts";
import { withAdvice } from "../../model/advice.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import { PrecedentError } from "../../model/problem.ts";
import type { Span } from "../../model/segment.ts";
import { type Suggestion, wholePercent } from "../../model/suggestion.ts";
import type { Side } from "../../model/unit.ts";
import { plainWords } from "../../model/words.ts";
import type { FinishOptions } from "../../operations/finish.ts";
import type { Finding, ReviewOptions } from "../../operations/review.ts";
import type { TranslateOptions, TranslateReport } from "../../operations/translate.ts";
import type { FolderReport } from "../../operations/translate-folder.ts";
import { optimiseLessEagerly } from "../compiler.ts";
import { withNeighbours } from "../neighbouring-lines.ts";
import type { CliCommand, JsonFlag, MemoryFlags } from "../options.ts";
import { counted, highlighted, type Terminal } from "../terminal.ts";
import { type WorkersFlags, withExecutor } from "../workers.ts";

type TranslateFlags = MemoryFlags & TranslateOptions & WorkersFlags & { readonly out: string };

const shortened = (text: string, most: number): string => (text.length > most ? `${text.slice(0, most)}…` : text);

/** A text file has no comments, so its marks are explained here. Gaps and the kinds of drafts need no reason. */
function reasonsOf(suggestions: readonly Suggestion[]): string[] {
  return suggestions.flatMap(({ source, warnings }) => {
    const reasons = warnings.filter(
      ({ kind, code }) => kind !== "gap" && kind !== "assembled" && code !== "draft.machine",
    );
    return reasons.length === 0
      ? []
      : ["", shortened(source, 50), ...reasons.map(({ message }) => `  check: ${message}`)];
  });
}

const lacksWholeDraft = ({ source, kind }: Suggestion): boolean =>
  (kind === "none" || kind === "tiled") && source.trim() !== "";

/** Says, once on this computer, that an engine would draft what the memory could not. */
async function offerEngine({ from, to }: LanguagePair, flags: SuggestOptions, terminal: Terminal): Promise<void> {
  const { isFirstOffer } = await import("../../engine/installed.ts");
  if (flags.engine && flags.repair && (await isFirstOffer({ from, to })))
    terminal.tell(`An offline engine can draft every sentence: precedent engine add --from ${from} --to ${to}`);
}

const draftJson = ({ summary, untouched, unread, suggestions }: TranslateReport): object => ({
  ...summary,
  untouched,
  unread,
  segments: suggestions,
});

function printDraft(
  { summary, suggestions, untouched, unread }: TranslateReport,
  out: string,
  terminal: Terminal,
): void {
  const all = summary.sure.words + summary.unsure.words + summary.untranslated.words;
  const line = (name: string, { segments, words }: SegmentCount): string =>
    `  ${name.padEnd(14)}${counted(segments, "segment").padStart(15)}${counted(words, "word").padStart(15)}${`${Math.round((100 * words) / (all || 1))}%`.padStart(6)}`;
  terminal.print(`Draft written to ${out}`);
  terminal.print(line("sure", summary.sure));
  terminal.print(line("to check", summary.unsure));
  const byEngine = suggestions.filter(({ kind }) => kind === "machine");
  const words = byEngine.flatMap(({ source }) => plainWords(source)).length;
  if (byEngine.length > 0) terminal.print(line("  by machine", { segments: byEngine.length, words }));
  terminal.print(line("untranslated", summary.untranslated));
  if (unread.length > 0) terminal.print(`  ${"not read".padEnd(14)}${counted(unread.length, "place").padStart(15)}`);
  if (untouched) terminal.print(`  ${"left as is".padEnd(14)}${counted(untouched, "segment").padStart(15)}`);
  if (/\.(?:txt|md)$/i.test(out)) for (const reason of reasonsOf(suggestions)) terminal.print(reason);
}

export function addTranslate(program: CliCommand, terminal: Terminal): void {
  program
    .subcommand("translate", "draft a document from the memory, keeping its layout; or fill an XLIFF file")
    .argument(
      "<file>",
      "a .docx, .odt, .pdf, .doc, .rtf, .html, .md or .txt document; a .png, .jpg or .tif photo; an XLIFF file or a Trados or memoQ package; or a folder",
    )
    .requiredOption(
      "--out <file>",
      "the draft: in the same format (.docx or .txt for PDF, DOC and RTF), as XLIFF (.xlf) or as a review table (.xlsx); for a folder, a folder",
    )
    .option("--table", "write a .docx output as a review table")
    .withWorkers("--workers")
    .withJson()
    .withEncoding()
    .withMatching()
    .withScope()
    .withRules()
    .examples(
      "precedent translate contract.docx --out draft.docx",
      "precedent translate contract.docx --out review.xlsx",
      "precedent translate job.sdlppx --out job.sdlrpx",
    )
    .action(async (path: string, flags: TranslateFlags) => {
      const { translateFile } = await import("../../operations/translate.ts");
      const { translateFolder } = await import("../../operations/translate-folder.ts");
      optimiseLessEagerly();
      const { out, memory } = flags;
      const isFolder = await stat(path).then(
        (status) => status.isDirectory(),
        () => false,
      );
      const { files, failures } = await withExecutor(flags, terminal, async (executor): Promise<FolderReport> => {
        const drafter = executor && (await import("../../workers/drafting.ts")).documentDrafter(executor);
        const options = { ...flags, ...terminal.reporting, onEngineFailure: terminal.onEngineFailure, drafter };
        if (isFolder) return translateFolder(path, out, memory, options);
        return { files: [{ file: path, out, ...(await translateFile(path, out, memory, options)) }], failures: [] };
      });
      const lacking = files.find(({ suggestions }) => suggestions.some(lacksWholeDraft));
      if (lacking) await offerEngine(lacking.languages, flags, terminal);
      if (!flags.json) for (const report of files) printDraft(report, report.out, terminal);
      else if (!isFolder) terminal.printJson(draftJson(files[0]!));
      else
        terminal.printJson({
          files: files.map((one) => ({ file: one.file, out: one.out, ...draftJson(one) })),
          failures,
        });
      for (const failure of failures) terminal.onProblem(failure);
      if (failures.length > 0) throw new PrecedentError(message("translate.files-failed", { count: failures.length }));
    });
}

const OPEN_SHOWN = 50;

const BY_RULE_ALONE = "check by rule alone, without the direction's neural engine";

function tellChecks(checks: readonly Message[], terminal: Terminal): void {
  for (const said of checks) terminal.tell(said.message);
  terminal.tell(message("checked.not-all").message);
}

export function addFinish(program: CliCommand, terminal: Terminal): void {
  program
    .subcommand(
      "finish",
      "turn a corrected Word draft, XLIFF or table into the finished document, and remember the work",
    )
    .argument("<file>", "the Word draft, the XLIFF or the review table that translate wrote, as it came back")
    .requiredOption("--document <file>", "the original that it was made of")
    .requiredOption("--out <file>", "the translated document")
    .option(
      "--accept-drafts",
      "count drafts that were left as they were as confirmed; machine drafts are still not stored",
    )
    .option("--no-marks", "list what is still open, but leave no comments in the document")
    .option("--no-engine", BY_RULE_ALONE)
    .withJson()
    .withEncoding()
    .withScope("common")
    .withRules()
    .examples(
      "precedent finish review.xlsx --document contract.docx --out done.docx",
      "precedent finish corrected.docx --document contract.docx --out done.docx",
    )
    .action(async (path: string, flags: MemoryFlags & FinishOptions) => {
      const { finishFile } = await import("../../operations/finish.ts");
      const report = await finishFile(path, flags.memory, { ...flags, progress: terminal.progress });
      if (flags.json) return terminal.printJson(report);
      const { segments, added, duplicates, forReview, machine, open, problems } = report;
      for (const problem of problems) terminal.onProblem(problem);
      for (const { segment, place, source, reasons } of open.slice(0, OPEN_SHOWN)) {
        terminal.tell(`segment ${segment}${place ? ` (${place})` : ""}: ${shortened(source, 70)}`);
        for (const reason of reasons) terminal.tell(`  ! ${reason}`);
      }
      if (open.length > OPEN_SHOWN) terminal.tell(`… and ${open.length - OPEN_SHOWN} more (--json lists them)`);
      const state =
        open.length > 0 ? `${open.length} of ${counted(segments, "segment")} still open` : "no warning is open";
      const review = forReview > 0 ? `; ${forReview} kept for review` : "";
      terminal.print(`Document written to ${flags.out}: ${state}`);
      terminal.print(`Memory: ${added} added, ${counted(duplicates, "duplicate")}${review}`);
      tellChecks(report.checks, terminal);
      if (machine > 0)
        terminal.print(`${counted(machine, "machine draft")} not stored: confirm or change each one that should be`);
    });
}

function describeFinding({ file, place, source, target, warnings }: Finding): string {
  const spansIn = (side: Side): Span[] => warnings.flatMap((warning) => warning[side] ?? []);
  const sides = [highlighted(source, spansIn("source")), highlighted(target, spansIn("target"))];
  const lines = [...sides.filter(Boolean), ...warnings.map((one) => `! ${one.kind}: ${withAdvice(one).message}`)];
  return `${file}, ${place}\n${lines.map((line) => `  ${line}\n`).join("")}`;
}

export function addReview(program: CliCommand, terminal: Terminal): void {
  program
    .subcommand(
      "review",
      "check a finished translation for wrong figures, lost negations, swapped parties and the like",
    )
    .argument(
      "<files...>",
      "bilingual files or folders (TMX, XLIFF, XLSX, CSV, TSV, filled worklists), or an original and its translation",
    )
    .withLanguages("the source language, where the file does not tell it")
    .option("--memory <file>", "a memory to take the languages and glossary from; none is needed")
    .option("--no-engine", BY_RULE_ALONE)
    .withClient()
    .withRuleFiles()
    .withJson()
    .withEncoding()
    .examples(
      "precedent review contract.xlf",
      "precedent review umowa.docx agreement.docx",
      "precedent review pairs.tsv --from pl --to en",
    )
    .action(async (paths: string[], flags: ReviewOptions & JsonFlag) => {
      const { reviewFiles } = await import("../../operations/review.ts");
      optimiseLessEagerly();
      const report = await reviewFiles(paths, { ...flags, progress: terminal.progress });
      if (flags.json) return terminal.printJson(report);
      const { checked, skipped, findings, problems } = report;
      for (const finding of findings) terminal.print(describeFinding(finding));
      for (const problem of problems) terminal.onProblem(problem);
      const unchecked = skipped > 0 ? `; ${skipped} not checked` : "";
      terminal.tell(`${counted(checked, "segment")} checked, ${findings.length} with warnings${unchecked}`);
      tellChecks(report.checks, terminal);
    });
}

type SuggestFlags = MemoryFlags & SuggestOptions & { jsonl?: boolean };

/** A repair's evidence is printed once, as its sentence. */
const printed = (suggestion: Suggestion): object => ({
  ...suggestion,
  repairs: suggestion.repairs.map(({ code, args, message, ...repair }) => repair),
});

const percent = (score: number): string => `${wholePercent(score)}%`;

function describeSuggestion({
  target,
  score,
  kind,
  warnings,
  repairs,
  example: used,
  alternatives,
}: Suggestion): string {
  return [
    target ?? "(no suggestion)",
    ...(used ? [`  ${percent(score)} ${kind}, from: ${used.source}`] : []),
    ...repairs.map(({ was, target: { start, end } }) => `  repaired: "${was}" → "${target?.slice(start, end)}"`),
    ...warnings.map(({ message }) => `  check: ${message}`),
    ...alternatives.map(
      (other) => `  also ${percent(other.score)}${other.reference ? ` in ${other.reference}` : ""}: ${other.target}`,
    ),
  ].join("\n");
}

export function addSuggest(program: CliCommand, terminal: Terminal): void {
  program
    .subcommand("suggest", "draft one segment, or each line of standard input")
    .argument("[text]", "the segment")
    .option("--jsonl", "print a line of JSON for each segment")
    .option("--json", "print one JSON value: an object for a text, an array for standard input")
    .withMatching()
    .withScope()
    .withRules()
    .examples('precedent suggest "Czynsz wynosi 2 500,75 zł."', "precedent suggest --jsonl < sentences.txt")
    .action(async (text: string | undefined, flags: SuggestFlags) => {
      const { draftLines } = await import("../../memory/draft-lines.ts");
      if (text === undefined && flags.repair !== false) optimiseLessEagerly();
      const { stdin, stdout } = terminal.streams;
      if (text === undefined && stdin.isTTY) terminal.tell("Type a segment a line; Ctrl+D ends.");
      const all: object[] = [];
      const { progress, onEngineFailure } = terminal;
      const setup = { location: flags.memory, options: { ...flags, progress, onEngineFailure } };
      const lines = text === undefined ? withNeighbours(stdin) : [[{ source: text }]];
      let needsEngine = false;
      const languages = await draftLines(setup, lines, (suggestions) => {
        needsEngine ||= suggestions.some(lacksWholeDraft);
        terminal.clearProgress();
        if (flags.json) all.push(...suggestions.map(printed));
        else if (flags.jsonl) stdout.write(`${suggestions.map((one) => JSON.stringify(printed(one))).join("\n")}\n`);
        else terminal.print(suggestions.map(describeSuggestion).join("\n"));
      });
      if (flags.json) terminal.printJson(text === undefined ? all : all[0]);
      if (needsEngine) await offerEngine(languages, flags, terminal);
    });
}
