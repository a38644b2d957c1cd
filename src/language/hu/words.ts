import { functionWords, wordSet } from "../words.ts";

export const negations = wordSet(`
  nem ne sem se nincs nincsen nincsenek sincs sincsen sincsenek nélkül nélküli soha sosem sohasem sehol
  senki senkit senkinek semmi semmit semmilyen semmiféle semelyik
`);

/** Words that always get this reading, whatever else the dictionary has for them. */
export const fixedReadings = functionWords({
  DET: "a az egy minden valamennyi",
  CCONJ: "és vagy de s illetve valamint azonban pedig hanem is tehát ugyanis viszont továbbá avagy",
  SCONJ: "hogy ha mert mint mivel bár amennyiben mintha",
  ADV: "nem ne sem se már még csak így úgy most akkor itt ott majd meg el ki be fel le azért ezért",
  ADP: "után szerint között által alatt előtt miatt nélkül mellett ellen helyett során óta felé iránt",
  PRON: "ez:erre,erről,ettől,ebből,ehhez az:arra,arról,attól,abból,ahhoz aki ami amely mely ő:neki,vele,róla ők:őket,nekik én mi",
  ADJ: "több:többek elleni",
  VERB: "van:vannak,volt,voltak lesz:lesznek,lett,lettek,legyen,legyenek,lenne,lenni,lehet,lehetnek kell nincs:nincsen,nincsenek sincs",
});

/** Negations and modal verbs are left out: they decide what a clause means. */
export const stopWords = wordSet(`
  a az egy e ez ezt azt ezek azok ezen azon ennek annak ebben abban erre arra ezzel azzal ilyen olyan
  és s vagy de is pedig illetve valamint továbbá azonban hogy ha mint mert mivel így úgy akkor már még
  aki akik ami amit amely amelyek amelyet amelyeket amelynek amelyben mely melyek
  ő ők én mi van vannak volt voltak lesz való által szerint meg el ki be fel le
`);
