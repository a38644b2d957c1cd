import { forbiddenSideOf, type Term, type TermStatus } from "../../model/term.ts";
import { folded } from "../tables/header.ts";

export type Decision = Pick<Term, "status" | "forbiddenSide">;

const FORBIDDEN_SOURCE = "forbidden source";

/** As people type them in English, Polish and Hungarian, and as spreadsheets show a tick box. */
const WORDS: Readonly<Record<TermStatus, string>> = {
  accepted: `yes, y, x, ok, okay, accept, accepted, approve, approved, preferred, admitted, true, 1, +, ✓, ✔, ☑, ✅,
    tak, t, akceptuj, akceptuję, zaakceptowany, zaakceptowane, zaakceptowano, zatwierdź, zatwierdzony, zatwierdzone,
    prawda, igen, i, elfogad, elfogadom, elfogadva, elfogadott, jóváhagyva, jóváhagyott, igaz`,
  rejected: `no, n, reject, rejected, drop, wrong, false, 0, ✗, ✘, ❌, nie, odrzuć, odrzucam, odrzucony, odrzucone,
    odrzucono, fałsz, nem, elutasít, elutasítom, elutasítva, elutasított, hamis`,
  forbidden: `forbid, forbidden, forbidden target, banned, prohibited, deprecated, never, do not use, don't use, zakaz,
    zakazany, zakazane, zabroniony, zabronione, nie używać, nie stosować, tilos, tiltott, tiltva`,
  proposed: `proposed, undecided, pending, maybe, ?, -, –, propozycja, proponowany, może, javasolt, javaslat, talán`,
};

function keyOf(text: string): string {
  return folded(text)
    .replace(/['’]|(?<=\p{L})[.!]+$/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}

const DECISIONS = new Map<string, Decision>([
  ...(Object.keys(WORDS) as TermStatus[]).flatMap((status) =>
    WORDS[status].split(",").map((word): [string, Decision] => [keyOf(word), { status }]),
  ),
  [FORBIDDEN_SOURCE, { status: "forbidden", forbiddenSide: "source" }],
]);

export function readDecision(text: string): Decision | undefined {
  return DECISIONS.get(keyOf(text));
}

export function decisionText(term: Term): string {
  return forbiddenSideOf(term) === "source" ? FORBIDDEN_SOURCE : term.status;
}
