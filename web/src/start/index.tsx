import { Page } from "../ui/index.ts";

export default function StartScreen() {
  return <Page title="Start" />;
}
