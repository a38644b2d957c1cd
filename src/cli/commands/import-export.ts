import { withMemory } from "../../memory/memory.ts";
import { isVisible } from "../../model/client.ts";
import type { ImportRecord } from "../../model/import.ts";
import { languageName } from "../../model/language-tag.ts";
import type { AlignOptions } from "../../operations/align/index.ts";
import { tellHidden } from "../client-notes.ts";
import { type CliCommand, type JsonFlag, type MemoryFlags, positiveInteger } from "../options.ts";
import { counted, type Terminal } from "../terminal.ts";
import { type WorkersFlags, withExecutor } from "../workers.ts";

export function addImport(program: CliCommand, terminal: Terminal): void {
  program
    .subcommand("import", "add translations to the memory: TMX, XLIFF, XLSX, CSV, TSV, PO, and filled worklists")
    .argument(
      "<files...>",
      "files or folders; also Trados and memoQ packages, .sdltm memories and bilingual Word tables",
    )
    .withJson()
    .withEncoding()
    .withScope("common")
    .withRules()
    .examples("precedent import list.xlsx", "precedent import pairs.tsv --from pl --to en --client Acme")
    .action(async (paths: string[], flags: MemoryFlags) => {
      const { importFiles } = await import("../../operations/import.ts");
      const report = await importFiles(paths, flags.memory, { ...flags, progress: terminal.progress });
      if (flags.json) return terminal.printJson(report);
      const { read, added, duplicates, skipped, untranslated = 0, forReview, settled, problems } = report;
      terminal.tellProblems(problems.filter(({ code }) => code !== "problem.untranslated"));
      for (const { file, field, client, units } of report.clients ?? [])
        terminal.tell(`${file}: the field "${field}" names the client "${client}" for ${counted(units, "unit")}`);
      const left = [
        ...(untranslated > 0 ? [`${untranslated} not translated yet`] : []),
        ...(untranslated === 0 || skipped > untranslated ? [`${skipped - untranslated} skipped`] : []),
      ].join(", ");
      const review = forReview > 0 ? `; ${forReview} kept for review` : "";
      const settling = settled > 0 ? `; ${settled} that waited for review confirmed or corrected` : "";
      terminal.print(
        `${counted(read, "unit")} read: ${added} added, ${counted(duplicates, "duplicate")}, ${left}${review}${settling}`,
      );
      if (report.terms) terminal.print(`Of those, ${counted(report.terms, "term")} went into the glossary`);
      if (forReview > 0) terminal.tell("`precedent units --status review` lists them, to approve or remove.");
    });
}

const FILES_SHOWN = 3;

function contentOf({ files, clients, isGlossary }: ImportRecord): string {
  const more = files.length > FILES_SHOWN ? ` and ${files.length - FILES_SHOWN} more` : "";
  const owners = clients.length > 0 ? `, for ${clients.join(", ")}` : "";
  return `${isGlossary ? "terms of " : ""}${files.slice(0, FILES_SHOWN).join(", ") || "no file"}${more}${owners}`;
}

export function addImports(program: CliCommand, terminal: Terminal): void {
  program
    .subcommand("imports", "list the imports that can be undone")
    .withJson()
    .withScope("allClients")
    .withRules({ hidden: true })
    .examples("precedent imports", "precedent imports --client Acme")
    .action(async (flags: MemoryFlags) => {
      const [records, all] = await withMemory(flags.memory, flags, (memory) =>
        Promise.all([memory.imports(), memory.scoped({ allClients: true }).imports()]),
      );
      const hidden = all.length - records.length;
      if (hidden > 0)
        terminal.tell(
          `${counted(hidden, "import")} left out; --client NAME lists one client's, and --all-clients all.`,
        );
      if (flags.json) return terminal.printJson(records);
      for (const record of records) {
        const { id, at, added, duplicates } = record;
        const time = new Date(at).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
        const counts = `${added} added, ${counted(duplicates, "duplicate")}`;
        terminal.print(`${String(id).padStart(4)}  ${time}  ${contentOf(record)}: ${counts}`);
      }
      if (all.length === 0) terminal.tell("There is no import to undo.");
    });
}

export function addUndo(program: CliCommand, terminal: Terminal): void {
  program
    .subcommand("undo", "remove the units or terms that one import added")
    .argument("[number]", "the import, as `precedent imports` lists it; by default the latest", positiveInteger)
    .withJson()
    .withScope("allClients")
    .withRules({ hidden: true })
    .examples("precedent undo", "precedent undo 3")
    .action(async (id: number | undefined, flags: MemoryFlags) => {
      const undone = await withMemory(flags.memory, flags, (memory) => memory.undo(id));
      if (flags.json) return terminal.printJson(undone);
      const { import: record, removed, restored, keptForLaterImport, keptAsEdited } = undone;
      const noun = record.isGlossary ? "term" : "unit";
      terminal.print(`Import ${record.id} (${contentOf(record)}) undone: ${counted(removed, noun)} removed`);
      const others = [
        [restored, "put back as before the import"],
        [keptForLaterImport, "kept, since a later import brought the same"],
        [keptAsEdited, "kept, since a person has confirmed or edited the same"],
      ] as const;
      for (const [count, fate] of others) if (count > 0) terminal.print(`  ${counted(count, noun)} ${fate}`);
    });
}

export function addExport(program: CliCommand, terminal: Terminal): void {
  program
    .subcommand("export", "write the memory's units for another tool")
    .requiredOption("--out <file>", ".tmx, .xlf, .xlsx or .tsv")
    .withJson()
    .withScope("allClients")
    .withRules({ hidden: true })
    .examples("precedent export --out memory.tmx")
    .action(async (flags: MemoryFlags & { out: string }) => {
      let leftOut = 0;
      const { units, hidden, hasClients } = await withMemory(flags.memory, flags, async (memory) => ({
        hasClients: (await memory.clients()).some(
          ({ name, units }) => units > 0 && isVisible(memory.scope, { client: name }),
        ),
        units: await memory.export(flags.out, () => leftOut++, terminal.onProblem),
        hidden: await tellHidden(memory, "units", terminal),
      }));
      if (hasClients && /\.tsv$/i.test(flags.out))
        terminal.tell(
          "TSV has no place for a client, so nothing in it says whose a unit is; .tmx, .xlf and .xlsx keep that",
        );
      if (leftOut > 0) {
        const why =
          "TSV has no place for a status, so they would come back as confirmed; .tmx, .xlf and .xlsx keep them";
        terminal.tell(`${counted(leftOut, "unit")} under review left out: ${why}`);
      }
      if (flags.json) terminal.printJson({ units, leftOut, ...(hidden > 0 && { ofOtherClients: hidden }) });
      else terminal.print(`${counted(units, "unit")} written to ${flags.out}`);
    });
}

type AlignFlags = AlignOptions & WorkersFlags & JsonFlag;

export function addAlign(program: CliCommand, terminal: Terminal): void {
  program
    .subcommand("align", "turn documents and their translations into sentence pairs")
    .argument("<source>", "a document or a folder; alone, a contract with its two languages side by side")
    .argument("[target]", "the translation, or a folder of translations")
    .requiredOption("--out <file>", "the sure pairs: .tmx, .xlsx or .tsv; the rest go to NAME.review.xlsx")
    .withLanguages("the source language; by default it is told from the text")
    .option("--paragraphs", "pair whole paragraphs with their numbering, not sentences")
    .withRuleFiles()
    .withWorkers("--workers <address>")
    .withJson()
    .withEncoding()
    .examples(
      "precedent align umowa.docx agreement.docx --out pairs.tmx",
      "precedent align originals translations --out pairs.tsv",
      "precedent align two-columns.docx --out pairs.xlsx",
    )
    .action(async (source: string, target: string | undefined, flags: AlignFlags) => {
      const { alignFiles } = await import("../../operations/align/index.ts");
      const report = await withExecutor(flags, terminal, (executor) =>
        alignFiles(source, target, { ...flags, executor, ...terminal.reporting }),
      );
      if (flags.json) return terminal.printJson(report);
      const { from, to, sure, doubtful, alone, documents, withoutPartner } = report;
      terminal.print(`${languageName(from)} to ${languageName(to)}, ${counted(documents.length, "document")}`);
      terminal.print(`${counted(sure, "sure pair")} written to ${report.out}`);
      const lone = `${counted(alone, flags.paragraphs ? "paragraph" : "sentence")} with no counterpart`;
      terminal.print(`${counted(doubtful, "doubtful pair")} and ${lone} written to ${report.review}`);
      if (doubtful > 0)
        terminal.print("  There, set the status of good rows to ok, delete the others, and import the file.");
      for (const one of documents) {
        if (one.pairedBy === "content") terminal.print(`Paired by content: ${one.source} and ${one.target}`);
        if (one.sure === 0) terminal.print(`Nothing sure in ${[...new Set([one.source, one.target])].join(" and ")}`);
      }
      for (const file of withoutPartner) terminal.print(`No partner found for ${file}`);
    });
}
