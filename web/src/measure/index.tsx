// The Measure screen: the work that drafts saved (saved.tsx), and a job's match bands (analysis.tsx) with its quote
// (pricing.tsx). figures.tsx has what they share.
import "./measure.css";
import { messages, useMessages } from "../i18n/index.ts";
import { navigate, useRoute } from "../state/route.ts";
import { Page, Tabs } from "../ui/index.ts";
import { Analysis } from "./analysis.tsx";
import { Saved } from "./saved.tsx";

const m = messages({
  en: { title: "Measure", saved: "Work saved", analysis: "Analysis and quote" },
  pl: { title: "Statystyki", saved: "Oszczędność pracy", analysis: "Analiza i wycena" },
});

export default function Measure() {
  const t = useMessages(m);
  const current = useRoute().path[0] === "analysis" ? "analysis" : "saved";
  const tabs = (["saved", "analysis"] as const).map((id) => ({ id, label: t[id] }));
  return (
    <Page title={t.title}>
      <Tabs label={t.title} tabs={tabs} current={current} onChange={(id) => navigate(`/measure/${id}`)}>
        {current === "saved" ? <Saved /> : <Analysis />}
      </Tabs>
    </Page>
  );
}
