import "./editor.css";
import "./segments.css";
import "./panel.css";
import { useRoute } from "../state/route.ts";
import { Documents, useDrafting } from "./documents.tsx";
import { Editor } from "./editor.tsx";

export default function Translate() {
  const [id] = useRoute().path;
  const job = useDrafting();
  return id ? <Editor key={id} id={id} job={job} /> : <Documents job={job} />;
}
