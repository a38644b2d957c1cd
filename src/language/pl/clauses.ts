import { type ClauseRules, phrases } from "../clause-rules.ts";

export const clauses: ClauseRules = {
  openers:
    phrases(`chyba że, o ile, jeżeli, jeśli, przy czym, z tym że, natomiast, jednakże, jednak, ale, lecz, ponieważ,
    gdyż, albowiem, a jeżeli, a w przypadku, a w razie, wobec czego`),
  additions: phrases(`w tym, w szczególności, a w szczególności, zwłaszcza, z wyjątkiem, za wyjątkiem, z zastrzeżeniem,
    z wyłączeniem, a także, jak również, nie później, co oznacza, zgodnie z którym, zgodnie z którą`),
  asides: phrases(`w tym, w szczególności, a w szczególności, z wyjątkiem, za wyjątkiem, z zastrzeżeniem, z wyłączeniem,
    nie później, zgodnie z art, na podstawie, w terminie, pod rygorem, w zakresie, bez względu, niezależnie od`),
  prefaces:
    phrases(`jeżeli, jeśli, gdy, gdyby, o ile, skoro, w przypadku, w razie, w sytuacji, w wypadku, mając na uwadze,
    biorąc pod uwagę, uwzględniając, zważywszy, wobec powyższego, w związku z, w tym stanie, zgodnie z,
    stosownie do, na podstawie, w myśl, w zakresie, w sprawach, z uwagi na, mając powyższe, odnosząc się, niezależnie od`),
  subordinators: phrases(`że, iż, jeżeli, jeśli, gdy, kiedy, skoro, ponieważ, gdyż, czy, który, która, które, którego,
    której, którym, którą, których, którymi, którzy`),
  dependent: phrases(`że, iż, który, która, które, którego, której, któremu, którym, którą, których, którymi, którzy,
    o którym, o której, o których, w którym, w której, w których, na który, na którą, na które, z którym, z którego,
    z której, do którego, do której, do których, co, czego, jaki, jaka, jakie, niż, aby, by, żeby, czy`),
  unfinished:
    phrases(`a, i, oraz, lub, albo, bądź, ani, lecz, ale, że, iż, aby, by, czy, gdy, jeżeli, jeśli, w, we, z, ze,
    na, do, od, o, po, za, przez, przy, dla, bez, pod, nad, przed, u, ku, wobec, według, między, pomiędzy, jako, niż,
    nie, jest, są, może, mogą, który, która, które, art, ust, pkt, poz, nr, lit, sygn, tj, np, ul, zw, por, dz, tel, faks, nip, regon`),
  leadIns: phrases("co następuje, jak następuje, następujące, następujący, następujących, następującym, następującymi"),
  sentenceStarts: phrases(
    "w, z, na, do, po, za, od, jeżeli, jeśli, niniejszy, niniejsza, niniejsze, każdy, każda, wszelkie, zgodnie, nie",
  ),
  finiteVerb: /(?<![ćc]|wszy|łszy)$/u,
  predicates: phrases("mowa, brak, można, trzeba, należy, wolno, winien, winna, winno, winny"),
  setLines: [
    /^sygn(?:\.|atura) akt:? [\p{L} ]{2,12}\d+\/\d+$/iu,
    /^(?:\p{Lu}\p{L}+, |z )?dnia \d{1,2} \p{L}+ \d{4} ?r(?:\.|oku)$/iu,
    /^po rozpoznaniu .*\d{4}/u,
    /^(?:od (?:wyroku|decyzji|postanowienia)|na skutek (?:apelacji|odwołania|zażalenia)|przeciwko Zakładowi) /u,
    /^(?:w składzie następującym|na posiedzeniu niejawnym)/u,
    /^Sąd (?:Rejonowy|Okręgowy|Apelacyjny) (?:w|we|dla) .*Wydział \p{L}/u,
    /^(?:Data wejścia w życie|Ostatnia aktualizacja|Obowiązuje od):? \d/u,
  ],
  furniture: [
    /^(?:[\p{Lu}\d"„][\p{L}\d"”.-]* ){1,4}(?:S\.A\.|[Ss]p\. z o\.o\.|SP\. Z O\.O\.)$/u,
    /\b(?:strona|str\.) \d+ (?:z|\/) \d+/iu,
    /\bspis treści/iu,
    /^\W*(?:\p{L}+,? ){0,4}(?:podpis|podpisy|pieczęć|pieczątka)(?!\p{L})[^.]{0,70}$/iu,
    /^\W*(?:miejscowość,? (?:i )?data|imię i nazwisko)\b[^.;,]*$/iu,
    /^(?:Przewodnicząc[ya]|Protokolant\p{L}*|Członkowie|Sędziowie|Sędzia|SS[NAOR])(?!\p{L})\s*(?::|\p{Lu}|\W*$)/u,
    /^(?:Protokolant|(?:st\. ?|starszy )?sekr(?:\.|etarz) ?sąd)/iu,
    /\b(?:Przewodnicząc[ya]|Protokolant\p{L}*) ?:|\((?:przewodnicząc|sprawozdawc|spr\.)/u,
    /\bna oryginale właściwe podpisy|\bza zgodność z oryginałem\W*$/iu,
    /\bwszelkie prawa zastrzeżone\W*$|©\s*Kancelaria Sejmu/iu,
  ],
};
