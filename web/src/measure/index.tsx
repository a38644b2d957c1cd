import { Page } from "../ui/index.ts";

export default function MeasureScreen() {
  return <Page title="Measure" />;
}
