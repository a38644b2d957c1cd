import { Page } from "../ui/index.ts";

export default function TranslateScreen() {
  return <Page title="Translate" />;
}
