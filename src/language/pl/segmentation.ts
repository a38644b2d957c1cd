import { type ClauseRules, phrases } from "../clause-rules.ts";
import type { SentenceRules } from "../sentences/rules.ts";
import { wordSet } from "../words.ts";

const PAST_OR_PRESENT = String.raw`\p{Ll}{2,30}(?:[aeiyęąó]ł[aoy]?|[aiy]li|ono|ano|uje|ują)`;
const LOOKALIKES = String.raw`\p{Ll}{0,5}dział|materiał|potencjał|kapitał|kwartał|uchwał|tytuł|zespół|stał[ey]|chwili`;
const COMMON_VERBS = "jest|są|był[aoy]?|będzie|będą|wchodzi|ma|mają|może|mogą|należy|wniósł|wniosła|zawarto|się";
/** Contracts speak in the present and the future, whose endings nouns have too. */
const CONTRACT_VERBS = [
  "(?:wy|po|w)nos(?:i|zą)|(?:za|w|wy|o|s)?płaci|(?:w|wy|o|s)płaca|zapłacą|stanowią?|oświadcza(?:ją)?|otrzyma(?:ją)?|zwr[óa]c[ia]",
  "dokona(?:ją)?|pokry(?:wa|je)|nastąpi|podlega(?:ją)?|zostan(?:ie|ą)|musi|muszą|powin(?:ien|na|ny)|odpowiada(?:ją)?",
].join("|");
/** The verb in `Jak ustalono…` is not the sentence's own. */
const FINITE_VERB = new RegExp(
  String.raw`(?<!^Jak)\s(?!${LOOKALIKES})(?:${PAST_OR_PRESENT}|${COMMON_VERBS}|${CONTRACT_VERBS})(?!\p{L})`,
  "u",
);

export const sentenceRules: SentenceRules = {
  abbreviations: wordSet(`
    art ust lit poz par rozdz str tj t.j tzw tzn m.in np ww zob por sygn ul al pl os ds godz dz dz.u urz późn zał
    zam adw prof dr hab inż mgr nr pkt ppkt zd zw tel woj gm pow lok dot wg ok red wyd publ jedn nast św ks
    ob zarz rep dn kol pn pt ang łac proc obr nt ws cz vol tab rys ew ewent odc pok kom min m.st
    faks sierż asp mł podkom nadkom insp sekr apl radc
    mec not r.pr dyr kier prok prez przew del zast p.o lek doc dypl gen płk ppłk mjr kpt nadinsp
  `),
  ambiguousAbbreviations: wordSet(
    "r im tys mln mld zł gr sp m.p ub br szt egz inc ltd corp co sz cz st niepubl cyt max maks med tłum",
  ),
  closingAbbreviations: wordSet(`
    itd itp etc zm k.c k.p.c k.k k.p.k k.p k.s.h k.p.a k.r.o k.k.w k.k.s k.w p.p.s.a kc kpc kk kpk
  `),
  openers: wordSet(`
    w we z ze na do od o po za przy przez dla pod nad przed bez wobec według podczas mimo pomimo oprócz poza
    a ale jednak jednakże natomiast nadto ponadto zatem dlatego również także tymczasem następnie jednocześnie
    jeżeli jeśli gdy gdyby skoro ponieważ choć chociaż aby jak jako czy nie tak zgodnie stosownie zdaniem
    ten ta to te tego tej tym taki taka takie jego jej ich on ona oni każdy każda każde wszelkie wszystkie żaden żadna
    niniejszy niniejsza niniejsze powyższy powyższa powyższe jest są był była było ma należy trzeba można może
    brak przepis przepisy wskazał podniósł oznacza wynika
  `),
  subjects: wordSet(`
    sąd trybunał powód powódka pozwany pozwana skarżący skarżąca wnioskodawca wnioskodawczyni oskarżony obrońca
    prokurator organ ubezpieczony ubezpieczona pełnomocnik strony strona umowa ustawa wyrok wyrokiem postanowieniem
    decyzją pismem skarga apelacja apelację wykonawca zamawiający zleceniobiorca zleceniodawca najemca wynajmujący
    sprzedawca kupujący klient użytkownik regulamin administrator spółka
  `),
  finiteVerb: FINITE_VERB,
  citingStart:
    /^(?:Na (?:podstawie|mocy|zasadzie)|Z mocy|Zgodnie|Stosownie|W (?:myśl|świetle|oparciu|związku|tym stanie|tej sytuacji|konsekwencji)|Wobec|Mając|Biorąc|Dlatego|Z tych|Jak stanowi)\s/,
  setLineStart:
    /^(?:po rozpoznaniu|na (?:rozprawie|posiedzeniu|skutek)|(?:sprawy|w sprawie) z |sprawy \p{Lu}|z (?:powództwa|odwołania|wniosku|udziałem)|przy udziale|przeciwko|od (?:wyroku|decyzji|postanowienia|orzeczenia)|w składzie|sygn\. akt|z dnia \d|o zapłatę|(?:postanawia|orzeka):?$|(?:\p{L} ){5})/u,
  connectives: wordSet(`
    w we z ze na do od o po za u przy przez dla pod nad przed bez między pomiędzy według wobec
    i a oraz lub albo bądź ani i/lub że iż aby który która które którego której którym których nr pkt
  `),
  conjunctions: wordSet("i oraz lub albo bądź a ani i/lub"),
  divisions: wordSet(`
    art artykuł ust ustęp pkt punkt punkcie punktu lit paragraf rozdział rozdziale dział część tytuł załącznik
    załączniku nr sekcja sekcji
  `),
  citedActs: wordSet(`
    umowy regulaminu ustawy kodeksu konstytucji rozporządzenia dyrektywy konwencji traktatu statutu uchwały zarządzenia
    porozumienia ugody aneksu załącznika kontraktu zamówienia specyfikacji polityki cennika instrukcji ogólnych
    szczegółowych warunków owu owh siwz swz rodo
  `),
  ordinalStops: false,
  provisionLabel: /Art\.\s{0,3}\d{1,4}[a-z]{0,3}(?:[¹²³⁰⁴-⁹]{1,2}|[{([]\d{1,2}[})\]])?(?:\.(?=[\s§]|$)|$)/y,
  pageLine: /^(?:strona|str\.):? ?\d{1,4}(?: ?(?:z|\/) ?\d{1,4})?$|^\d{1,3} z \d{1,3}$/i,
};

/** Half a compound preposition, a court's division, and a verbal noun or an adjective without what it governs. */
const CUT_TERMS = [
  " (?:z (?:tytułu|powództwa|siedzibą|udziałem|zakresu|dnia)|w (?:sprawie|celu|terminie)|Oddział|Wydział)$",
  " (?:o|do) (?:dopuszczenie|podział|przyjęcia|uznania|ustalenie|stwierdzenie|zasądzenie|uchylenie)$",
  "^(?:zarzut|odmowa|winn?[aeyi]) (?:naruszenia|nadania|wydania|dokonania|popełnienia)$",
  " (?:sprzeczn|zgodn|urodzon|powstał)[yae]$",
];

export const clauses: ClauseRules = {
  openers:
    phrases(`chyba że, o ile, jeżeli, jeśli, przy czym, z tym że, natomiast, jednakże, jednak, ale, lecz, ponieważ,
    gdyż, albowiem, a jeżeli, a w przypadku, a w razie, wobec czego`),
  additions: phrases(`w tym, w szczególności, a w szczególności, zwłaszcza, z wyjątkiem, za wyjątkiem, z zastrzeżeniem,
    z wyłączeniem, a także, jak również, nie później, co oznacza, zgodnie z którym, zgodnie z którą`),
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
  leansBack:
    /^(?:(?:Nie|Nadto|Ponadto|Następnie|Jednocześnie|Obecnie|Dalej|W uzasadnieniu|W (?:pkt\.?|punkcie) \S+) )?(?!\p{L}*dział |Materiał|Kapitał|Uchwała)\p{L}+(?:[aeiyęąó]ł|sł)a?[ ,]|^(?:\p{L}+ ){0,2}(?:[Oo]n|[Oo]n[aoie]) |^(?:Nie (?!można|trzeba|należy|sposób|wolno)\p{L}+|Jest|Są|Ma|Może|Mogą|\p{L}+uje) (?:też|również|także) /u,
  caselessSubject:
    /^(?:\S+ ){1,3}(?:skarżąc[ya]|pozwan[ya]|oskarżon[ya]|ubezpieczon[ya]|odwołując[ya]|zamawiający|Pani?\/Pani?)(?!\p{L})|^[^,]{0,50} (?:jest|są) \p{Lu}/u,
  cutCitation: /^\d{1,2} \p{Ll}+ \d{4} r\. (?:o |[-–—] |Prawo |Kodeks )/u,
  lightWords: "niniejszy niniejszym wszelki wszystkie każdy powyższy odpowiednio tutaj firma dnia roku",
  vagueWords: `niniejszy powyższy poniższy następujący dany inny wszelki wszystkie każdy żaden jakikolwiek którykolwiek
    sam własny nasz twój wasz pewien niektóry poszczególny pozostały kolejny drugi jeden dwa trzy oba taki wiele
    określony wskazany wymieniony opisany związany dotyczący wynikający zawarty przedmiotowy odpowiedni stosowny
    rozpoznawany rozpatrywany powołany cytowany omawiany analizowany złożony zebrany zgromadzony zamówiony doznany
    powyższe pozostałe najnowszy krótki jednoznaczny oddzielny decydujący
    dowolny druga własne zdanie obecny szczegółowy konkretny różny cały ewentualny możliwy przypadek wypadek raz ramy mowa względu uwaga skutek trakt ciąg
    pośrednictwo pomocą odniesienie rzecz państwo pan pani art ust pkt lit poz nr tys zł proc
    styczeń luty marzec kwiecień maj czerwiec lipiec sierpień wrzesień październik listopad grudzień`,
  everydayWords: `dzień rok miesiąc tydzień godzina czas okres chwila moment data sposób cel zakres część liczba numer
    miejsce kraj świat osoba człowiek dziecko sytuacja kwestia fakt przykład rodzaj forma stopień poziom wysokość
    podstawa związek zasada możliwość potrzeba problem pytanie odpowiedź informacja temat punkt zmiana wynik stan
    praca życie dom samochód telefon komputer adres nazwa imię nazwisko lista zdjęcie film gra funkcja pomoc
    nowy duży mały dobry pierwszy ostatni dodatkowy dalszy ogólny pełny podobny ważny dostępny brak użycie
    korzystanie działanie uzyskanie dokonanie otrzymanie wykonanie udzielenie podanie zapewnienie
    uzyskiwanie dokonywanie podejmowanie umożliwienie realizacja używanie zachowanie język angielski polski ocena wzięcie udział
    pieniądz istotny internet komórkowy znaczenie wpływ negatywny prawidłowy mieszkanie zdrowie wiadomość tekstowy wersja
    trwanie bieżący znaczny łączny wartość komercyjny marketingowy`,
  lightNouns: `wyrażenie uzyskanie uzyskiwanie dokonanie dokonywanie podjęcie podejmowanie złożenie składanie wniesienie
    wprowadzenie wprowadzanie korzystanie skorzystanie dostęp podanie podpisanie wydanie popełnienie przeprowadzenie
    założenie utworzenie tworzenie wysyłanie udostępnianie usuwanie zawieranie wykonywanie rozpatrywanie realizacja
    powtórzenie uzupełnienie spełnianie przekroczenie zaprzestanie przepis cel ocena wysokość wynik rozumienie
    rok miesiąc tok tytuł miara uiszczenie poczynienie rozpoczęcie wygoda`,
  cutTerm: new RegExp(CUT_TERMS.join("|"), "u"),
  irregularTerms: phrases(`akta sprawy, akta osobowe, akta sądowe, akta rentowe, akta emerytalne, akta rejestrowe,
    akta postępowania, akta administracyjne, akta szkody, akta księgi wieczystej, koszty utrzymania,
    obrońca oskarżonego, wyjaśnienia oskarżonego, wymagania zamawiającego`),
  definedElsewhere: / (?:ma|mają) znaczenie (?:nadane|określone|wskazane|przypisane) /u,
  legalWords: `akcjonariusz aneks apelacja arbitraż cedent cesja cesjonariusz czynsz darowizna dłużnik dzierżawa egzekucja
    emerytura grzywna hipoteka kasacja kaucja konsument licencja najem najemca nieruchomość obrońca odsetki
    odszkodowanie odwołujący oskarżony pełnomocnictwo pełnomocnik podwykonawca pokrzywdzony poręczenie potrącenie
    powództwo pozew pozwany pracodawca prokurator przedawnienie przedsiębiorca przestępstwo reklamacja rękojmia
    roszczenie służebność spadkobierca spadkodawca sublicencja ubezpieczyciel uchwała ugoda upadłość wadium weksel
    wierzyciel wierzytelność wnioskodawca wspólnik współwłasność wykroczenie wynagrodzenie zachowek zadatek
    zadośćuczynienie zaliczka zasiedzenie zastaw zażalenie`,
  setLines: [
    /^sygn(?:\.|atura) akt:? [\p{L} ]{2,12}\d+\/\d+$/iu,
    /^(?:\p{Lu}\p{L}+, |z )?dnia \d{1,2} \p{L}+ \d{4} ?r(?:\.|oku)$/iu,
    /^z dnia \d{1,2} \p{L}+ \d{4} ?r(?:\.|oku),? sygn\. akt:? [\p{L} ]{2,12}\d+\/\d+$/iu,
    /^po rozpoznaniu .*\d{4}/u,
    /^(?:od (?:wyroku|decyzji|postanowienia)|na skutek (?:apelacji|odwołania|zażalenia)|przeciwko Zakładowi) /u,
    /^(?:w składzie następującym|na posiedzeniu niejawnym)/u,
    /^(?:oddala|odrzuca|umarza|uchyla zaskarżon\p{L}+|utrzymuje w mocy|zasądza|znosi) .*[.;]$/u,
    /^(?:Przewodnicząc[ya]|Protokolant|Sędziowie):$/u,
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
