import "./editor.css";
import "./segments.css";
import "./panel.css";
import { useRoute } from "../app/route.ts";
import { Documents } from "./documents.tsx";
import { useDrafting } from "./drafting.ts";
import { Editor } from "./editor.tsx";

export default function Translate() {
  const [id] = useRoute().path;
  const job = useDrafting();
  return id ? <Editor key={id} id={id} job={job} /> : <Documents job={job} />;
}
