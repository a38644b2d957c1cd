import { useState } from "react";
import type { ListedRule } from "../../../src/server/routes/review.ts";
import { api, useApi, useJob, useWorkspace } from "../api/index.ts";
import { en, messages, pl, useFormat, useMessages } from "../i18n/index.ts";
import type { Query } from "../state/route.ts";
import { Badge, Button, Dialog, Empty, Field, JobProgress, Loaded, Note, Text, toast, useAction } from "../ui/index.ts";
import { useForAll } from "./for-all.tsx";
import { Intro, List, useMemoryMessages, useOwnerName } from "./lists.tsx";
import { TONES } from "./terms.tsx";

const m = messages({
  en: {
    label: "Rules",
    intro:
      "A rule translates a fixed pattern with changing figures, such as the number of an act. None is used until you accept it. A rule that is learned for a client serves that client alone.",
    learn: "Learn from examples",
    learning: "Learning rules",
    learned: (n: number) => `${en.count(n, "rule", "rules")} proposed.`,
    unused: "These examples gave no rule:",
    propose: "Propose rules",
    howTo: "Give two or three examples of one pattern, one a line, in the same order on both sides.",
    uneven: (a: number, b: number) => `The two sides have ${a} and ${b} examples; they need as many each.`,
    none: "No rules have been learned",
    noneHint: "Dates, amounts and provisions are known already. Teach it the patterns of your own field.",
    removal: "Delete this rule?",
    removalLead: "It is deleted for good. It can be learned again from examples.",
    finds: "Finds",
    writes: "Writes",
    support: (support: number, matches: number) =>
      matches > 0
        ? `The memory agrees in ${en.number(support)} of ${en.count(matches, "place", "places")}`
        : "Not found in the memory",
    example: "Agrees",
    counterExample: "Differs",
    statuses: { proposed: "Proposed", accepted: "Accepted", rejected: "Rejected" },
  },
  pl: {
    label: "Reguły",
    intro:
      "Reguła tłumaczy stały wzorzec ze zmiennymi liczbami, np. numer aktu prawnego. Działa dopiero po przyjęciu. Reguła utworzona dla klienta służy tylko temu klientowi.",
    learn: "Naucz z przykładów",
    learning: "Tworzenie reguł",
    learned: (n) => `Zaproponowano ${pl.count(n, "regułę", "reguły", "reguł")}.`,
    unused: "Z tych przykładów nie powstała reguła:",
    propose: "Zaproponuj reguły",
    howTo: "Podaj dwa lub trzy przykłady jednego wzorca, po jednym w wierszu, w tej samej kolejności po obu stronach.",
    uneven: (a, b) => `Liczba przykładów po obu stronach musi być równa, a wynosi ${a} i ${b}.`,
    none: "Nie ma jeszcze własnych reguł",
    noneHint: "Daty, kwoty i przepisy są już rozpoznawane. Dodaj wzorce ze swojej dziedziny.",
    removal: "Usunąć tę regułę?",
    removalLead: "Reguła zostanie trwale usunięta. Można ją ponownie utworzyć z przykładów.",
    finds: "Znajduje",
    writes: "Zapisuje",
    support: (support, matches) =>
      matches > 0 ? `Zgodność z pamięcią: ${pl.number(support)} z ${pl.number(matches)}` : "Nie występuje w pamięci",
    example: "Przykład zgodny",
    counterExample: "Przykład niezgodny",
    statuses: { proposed: "Proponowana", accepted: "Przyjęta", rejected: "Odrzucona" },
  },
});

type Pair = readonly [string, string];
/** A rule that the memory agrees with in a smaller share of places is shown as doubtful. */
const WEAK = 0.8;
const linesOf = (text: string): string[] => text.split("\n").flatMap((line) => line.trim() || []);

interface ExamplesProps {
  texts: Pair;
  onChange(texts: Pair): void;
  onSubmit(examples: Pair[]): void;
  onClose(): void;
}

function ExamplesDialog({ texts, onChange, onSubmit, onClose }: ExamplesProps) {
  const t = useMessages(m);
  const { from, to } = useWorkspace();
  const format = useFormat();
  const [sources, targets] = [linesOf(texts[0]), linesOf(texts[1])];
  const isEven = sources.length === targets.length;
  return (
    <Dialog
      wide
      title={t.learn}
      onClose={onClose}
      onSubmit={() => onSubmit(sources.map((source, at) => [source, targets[at]!]))}
      submit={t.propose}
      disabled={!isEven || sources.length === 0}
    >
      <p className="muted">{t.howTo}</p>
      <div className="memory-pair">
        {[from, to].map((lang, side) => (
          <Field key={lang} label={format.language(lang)}>
            <textarea
              className="text"
              lang={lang}
              value={texts[side]}
              onChange={({ target: { value } }) => onChange(side === 0 ? [value, texts[1]] : [texts[0], value])}
            />
          </Field>
        ))}
      </div>
      {!isEven && targets.length > 0 && <Note>{t.uneven(sources.length, targets.length)}</Note>}
    </Dialog>
  );
}

function RuleRow({ rule }: { rule: ListedRule }) {
  const t = useMemoryMessages(m);
  const forAll = useForAll();
  const mayChange = useWorkspace().can("manage") && forAll.mayChange(rule);
  const owner = useOwnerName()(rule);
  const [removal, setRemoval] = useState<Query>();
  const format = useFormat();
  const { file, number, from, to, status, matches, support } = rule;
  const path = `/api/rules/${encodeURIComponent(file)}/${number}`;
  const refresh = ["/api/rules", "/api/jobs"];
  const decide = useAction(([body, query]: [Pick<ListedRule, "status">, Query]) => api.put(path, body, query), {
    refresh,
  });
  const decision = (status: ListedRule["status"]) => () =>
    forAll.change(rule, (query) => decide.mutate([{ status }, query]));
  const remove = useAction((query: Query) => api.delete(path, query), {
    refresh,
    onSuccess: () => setRemoval(undefined),
  });
  return (
    <li className="stack">
      <div className="row">
        <div className="row memory-facts">
          <strong>
            {format.language(from)} → {format.language(to)}
          </strong>
          <Badge tone={TONES[status]}>{t.statuses[status]}</Badge>
          {owner && <Badge>{owner}</Badge>}
          {support < WEAK * matches ? (
            <Badge tone="warn">{t.support(support, matches)}</Badge>
          ) : (
            <span className="muted small">{t.support(support, matches)}</span>
          )}
        </div>
        <div className="row memory-actions">
          {mayChange && status !== "accepted" && (
            <Button small icon="check" onClick={decision("accepted")}>
              {t.accept}
            </Button>
          )}
          {mayChange && status !== "rejected" && (
            <Button small icon="close" onClick={decision("rejected")}>
              {t.reject}
            </Button>
          )}
          {mayChange && (
            <Button small kind="quiet" icon="trash" label={t.delete} onClick={() => forAll.change(rule, setRemoval)} />
          )}
        </div>
      </div>
      <div className="memory-pair">
        {[
          [t.finds, rule.match],
          [t.writes, rule.template],
        ].map(([name, code]) => (
          <div key={name} className="field">
            <span className="field-name">{name}</span>
            <code className="small">{code}</code>
          </div>
        ))}
      </div>
      {(["example", "counterExample"] as const).map((kind) => {
        const occurrence = rule[kind];
        return (
          occurrence && (
            <div key={kind} className="field">
              <span className="field-name">{t[kind]}</span>
              <div className="memory-pair">
                <Text text={occurrence.source} lang={from} marks={[occurrence]} />
                <Text text={occurrence.target} lang={to} />
              </div>
            </div>
          )
        );
      })}
      {forAll.dialog}
      {removal && (
        <Dialog
          title={t.removal}
          onClose={() => setRemoval(undefined)}
          onSubmit={() => remove.mutate(removal)}
          submit={t.delete}
          danger
          disabled={remove.isPending}
        >
          <p>{t.removalLead}</p>
        </Dialog>
      )}
    </li>
  );
}

export function Rules() {
  const t = useMessages(m);
  const { can } = useWorkspace();
  const rules = useApi<ListedRule[]>("/api/rules");
  const [isAsking, setAsking] = useState(false);
  const [texts, setTexts] = useState<Pair>(["", ""]);
  const job = useJob<{ proposed: number; unused: Pair[] }>("rules", ({ proposed }) => {
    toast(t.learned(proposed));
    setTexts(["", ""]);
  });
  const unused = job.job?.result?.unused ?? [];
  const learn = (examples: Pair[]): void => {
    setAsking(false);
    void job.start(() => api.post("/api/rules", { examples }));
  };
  return (
    <>
      <Intro
        actions={
          can("manage") && (
            <Button icon="plus" disabled={job.busy} onClick={() => setAsking(true)}>
              {t.learn}
            </Button>
          )
        }
      >
        {t.intro}
      </Intro>
      <JobProgress title={t.learning} job={job} />
      {unused.length > 0 && <Note tone="warn">{`${t.unused} ${unused.map(([source]) => source).join("; ")}`}</Note>}
      <Loaded query={rules}>
        {(all) =>
          all.length === 0 ? (
            <Empty icon="layers" title={t.none}>
              {t.noneHint}
            </Empty>
          ) : (
            <List label={t.label}>
              {all.map((rule) => (
                <RuleRow key={`${rule.file} ${rule.number}`} rule={rule} />
              ))}
            </List>
          )
        }
      </Loaded>
      {isAsking && (
        <ExamplesDialog texts={texts} onChange={setTexts} onSubmit={learn} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
