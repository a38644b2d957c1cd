import { Page } from "../ui/index.ts";

export default function MineScreen() {
  return <Page title="Mine" />;
}
