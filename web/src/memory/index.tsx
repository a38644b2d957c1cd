import { Page } from "../ui/index.ts";

export default function MemoryScreen() {
  return <Page title="Memory" />;
}
