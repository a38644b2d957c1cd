import type { SentenceRules } from "../sentences/rules.ts";
import { wordSet } from "../words.ts";

const PAST_OR_PRESENT = String.raw`\p{Ll}{2,30}(?:[aeiyęąó]ł[aoy]?|[aiy]li|ono|ano|uje|ują)`;
const LOOKALIKES = String.raw`\p{Ll}{0,5}dział|materiał|potencjał|kapitał|kwartał|uchwał|tytuł|zespół|stał[ey]|chwili`;
const COMMON_VERBS = "jest|są|był[aoy]?|będzie|będą|wchodzi|ma|mają|może|mogą|należy|wniósł|wniosła|zawarto|się";
/** The verb in `Jak ustalono…` is not the sentence's own. */
const FINITE_VERB = new RegExp(
  String.raw`(?<!^Jak)\s(?!${LOOKALIKES})(?:${PAST_OR_PRESENT}|${COMMON_VERBS})(?!\p{L})`,
  "u",
);

export const sentenceRules: SentenceRules = {
  abbreviations: wordSet(`
    art ust lit poz par rozdz str tj t.j tzw tzn m.in np ww zob por sygn ul al pl os ds godz dz dz.u urz późn zał
    zam adw prof dr hab inż mgr nr pkt ppkt zd zw tel woj gm pow lok dot wg ok red wyd publ jedn nast św ks
    ob zarz rep dn kol pn pt ang łac proc obr nt ws cz vol tab rys ew ewent odc pok kom min m.st
    faks sierż asp mł podkom nadkom insp sekr apl radc
  `),
  ambiguousAbbreviations: wordSet(
    "r im tys mln mld zł gr sp m.p ub br szt egz inc ltd corp co sz cz st niepubl cyt max maks",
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
  ordinalStops: false,
  provisionLabel: /Art\.\s{0,3}\d{1,4}[a-z]{0,3}(?:[¹²³⁰⁴-⁹]{1,2}|[{([]\d{1,2}[})\]])?(?:\.(?=[\s§]|$)|$)/y,
  pageLine: /^(?:strona|str\.):? ?\d{1,4}(?: ?(?:z|\/) ?\d{1,4})?$|^\d{1,3} z \d{1,3}$/i,
};
