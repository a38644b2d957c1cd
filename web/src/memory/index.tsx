// The Memory screen, with a file for each tab: units, queues (to review, flagged), terms, rules, history and files.
//   unit-list, edit-dialog, replace   showing and changing units; codes keeps inline codes in place in an edited text
//   clients                           erasing a client
//   for-all                           asking before common text is changed
//   lists                             filters, paging and wording that the tabs share
import "./memory.css";
import { may } from "../../../src/server/people.ts";
import { useApi, useWorkspace } from "../api/index.ts";
import { messages } from "../i18n/index.ts";
import { navigate, useRoute } from "../state/route.ts";
import { dotted, Page, Tabs } from "../ui/index.ts";
import { Files } from "./files.tsx";
import { History } from "./history.tsx";
import { useMemoryMessages } from "./lists.tsx";
import { Flagged, ToReview } from "./queues.tsx";
import { Rules } from "./rules.tsx";
import { Terms } from "./terms.tsx";
import { Units } from "./units.tsx";

const m = messages({
  en: {
    title: "Memory",
    tabs: {
      units: "Units",
      review: "To review",
      flagged: "Flagged",
      terms: "Terms",
      rules: "Rules",
      history: "History",
      files: "Import and export",
    },
  },
  pl: {
    title: "Pamięć",
    tabs: {
      units: "Jednostki",
      review: "Do weryfikacji",
      flagged: "Oznaczone",
      terms: "Terminy",
      rules: "Reguły",
      history: "Historia",
      files: "Import i eksport",
    },
  },
});

const VIEWS = {
  units: Units,
  review: ToReview,
  flagged: Flagged,
  terms: Terms,
  rules: Rules,
  history: History,
  files: Files,
};
type Tab = keyof typeof VIEWS;

export default function Memory() {
  const t = useMemoryMessages(m);
  const { session } = useWorkspace();
  const [asked] = useRoute().path;
  const counts: Partial<Record<Tab, number>> = {
    review: useApi<{ total: number }>("/api/units", { status: "review", limit: 1 }).data?.total,
    flagged: useApi<{ total: number }>("/api/flags", { limit: 1 }).data?.total,
  };
  const units = useApi<{ total: number }>("/api/units", { limit: 1 }).data?.total;
  const tabs = (Object.keys(VIEWS) as Tab[]).filter((id) => id !== "files" || may(session.person, "manage"));
  const current = tabs.find((id) => id === asked) ?? "units";
  const View = VIEWS[current];
  return (
    <Page title={t.title} lead={dotted(session.memory?.name, units !== undefined && t.units(units))}>
      <Tabs
        label={t.title}
        tabs={tabs.map((id) => ({ id, label: t.tabs[id], count: counts[id] }))}
        current={current}
        onChange={(id) => navigate(`/memory/${id}`)}
      >
        <div className="stack memory-view">
          <View />
        </div>
      </Tabs>
    </Page>
  );
}
