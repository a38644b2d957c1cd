import type { UnitPage } from "../../../src/model/catalogue.ts";
import type { Flag } from "../../../src/workbench/review/flags.ts";
import { api, refresh, useApi, useJob, useWorkspace } from "../api/index.ts";
import { en, messages, pl, useMessages } from "../i18n/index.ts";
import { Badge, Button, Empty, JobProgress, toast, useAction, Wording } from "../ui/index.ts";
import { Intro, PAGE, Paged, useFilters } from "./lists.tsx";
import { type ListedUnit, UnitList } from "./unit-list.tsx";

const m = messages({
  en: {
    review: "Units to review",
    reviewIntro:
      "Doubtful alignments, and returned translations that failed a check. Until you approve one, it is offered only with a warning.",
    noReview: "Nothing waits for review",
    flagged: "Flagged units",
    flaggedIntro:
      "An examination finds units that are misaligned, untranslated, in the wrong language or in conflict. It changes nothing.",
    noFlags: "No unit is flagged",
    noFlagsHint: "Examine the memory after a large import or an alignment.",
    examine: "Examine the memory",
    examining: "Examining the memory",
    examined: (checked: number, flagged: number) =>
      `${en.count(checked, "unit", "units")} examined, ${en.number(flagged)} flagged.`,
    dismiss: "It is right",
    dismissed: "This unit will not be flagged for that again.",
    faults: {
      misaligned: "Misaligned",
      untranslated: "Untranslated",
      "wrong-language": "Wrong language",
      conflicting: "In conflict",
    },
  },
  pl: {
    review: "Jednostki do weryfikacji",
    reviewIntro:
      "Niepewne dopasowania zdań oraz zwrócone tłumaczenia, które nie przeszły kontroli. Do czasu zatwierdzenia są podpowiadane tylko z ostrzeżeniem.",
    noReview: "Nic nie czeka na weryfikację",
    flagged: "Oznaczone jednostki",
    flaggedIntro:
      "Przegląd wykrywa jednostki źle dopasowane, nieprzetłumaczone, w złym języku lub sprzeczne. Niczego nie zmienia.",
    noFlags: "Brak oznaczonych jednostek",
    noFlagsHint: "Warto przejrzeć pamięć po dużym imporcie lub dopasowaniu dokumentów.",
    examine: "Przejrzyj pamięć",
    examining: "Przegląd pamięci",
    examined: (checked, flagged) => `Sprawdzone jednostki: ${pl.number(checked)}, oznaczone: ${pl.number(flagged)}.`,
    dismiss: "Jest poprawna",
    dismissed: "Ta jednostka nie będzie już oznaczana z tego powodu.",
    faults: {
      misaligned: "Źle dopasowana",
      untranslated: "Nieprzetłumaczona",
      "wrong-language": "Zły język",
      conflicting: "Sprzeczna",
    },
  },
});

export function ToReview() {
  const t = useMessages(m);
  const { offset } = useFilters();
  const page = useApi<UnitPage>("/api/units", { status: "review", offset, limit: PAGE }, { keepPrevious: true });
  return (
    <>
      <Intro>{t.reviewIntro}</Intro>
      <Paged query={page} empty={<Empty icon="check" title={t.noReview} />}>
        {({ units }) => <UnitList label={t.review} rows={units.map((unit) => ({ unit }))} />}
      </Paged>
    </>
  );
}

export function Flagged() {
  const t = useMessages(m);
  const { can } = useWorkspace();
  const { offset } = useFilters();
  const page = useApi<{ total: number; flags: Flag[] }>("/api/flags", { offset, limit: PAGE }, { keepPrevious: true });
  const job = useJob<{ checked: number; flagged: number }>("flags", ({ checked, flagged }) =>
    toast(t.examined(checked, flagged)),
  );
  const mark = (id: number, isDismissed: boolean): Promise<void> =>
    api.put(`/api/flags/${id}`, { isDismissed }).then(() => refresh("/api/flags"));
  const dismiss = useAction((id: number) => mark(id, true), {
    onSuccess: (_, id) => toast(t.dismissed, { undo: () => mark(id, false) }),
  });
  const rowOf = ({ unit, kind, ...said }: Flag): ListedUnit => ({
    unit,
    remark: (
      <p className="small">
        <Badge tone={kind === "conflicting" ? "warn" : "bad"}>{t.faults[kind]}</Badge> <Wording message={said} />
      </p>
    ),
    action: (
      <Button small icon="check" onClick={() => dismiss.mutate(unit.id)}>
        {t.dismiss}
      </Button>
    ),
  });
  const examine = (
    <Button icon="search" disabled={job.busy} onClick={() => job.start(() => api.post("/api/flags"))}>
      {t.examine}
    </Button>
  );
  return (
    <>
      <Intro actions={can("translate") && examine}>{t.flaggedIntro}</Intro>
      <JobProgress title={t.examining} job={job} />
      <Paged
        query={page}
        empty={
          <Empty icon="search" title={t.noFlags}>
            {t.noFlagsHint}
          </Empty>
        }
      >
        {({ flags }) => <UnitList label={t.flagged} rows={flags.map(rowOf)} />}
      </Paged>
    </>
  );
}
