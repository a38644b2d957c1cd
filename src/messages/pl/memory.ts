import type { memory as english } from "../en/memory.ts";
import type { Translated } from "../template.ts";

export const memory: Translated<typeof english> = {
  "client.empty-name": "nazwa klienta jest pusta",
  "client.one-or-all": "podaj --client albo --all-clients",
  "client.required":
    "w tej pamięci są klienci ({clients}); podaj --client NAZWA albo --common, jeśli tekst mogą widzieć wszyscy",
  "client.required.page": "wybierz klienta, do którego należy ten tekst, albo potwierdź, że mogą go widzieć wszyscy",
  "client.all-draft-nothing":
    "z --all-clients nie powstają tłumaczenia, bo tekst jednego klienta trafiłby do dokumentu innego; podaj --client NAZWA",
  "client.all-draft-nothing.page":
    "nie można tłumaczyć z tekstów wszystkich klientów naraz; wybierz jednego klienta albo żadnego",
  "client.unit-is-common": "jednostka {id} jest wspólna dla wszystkich klientów; aby ją zmienić, pomiń --client",
  "client.unit-is-common.page": "jednostka {id} jest wspólna, więc można ją zmienić tylko dla wszystkich klientów",
  "client.unknown": "w {memory} nie ma klienta „{client}”; są: {clients}",
  "client.unknown.page": "nie ma klienta „{client}”",
  "client.none": "w {memory} nie ma klienta „{client}” ani żadnego innego",
  "import.corrections-kept": "pominięto pary, które ktoś później poprawił: {count}",
};
