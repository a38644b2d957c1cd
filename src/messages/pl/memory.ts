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
  "memory.same-languages": "--from i --to to ten sam język: {language}",
  "memory.same-languages.page": "wybierz dwa różne języki",
  "memory.other-languages": "ta pamięć zawiera języki {from} i {to}, a nie {asked}",
  "memory.two-languages": "{from} i {to}",
  "memory.of-client": "{memory} (klient „{client}”)",
  "memory.no-unit": "w {memory} nie ma jednostki {ids}",
  "memory.no-change": "w {memory} nie ma zmiany {id}",
  "memory.no-import": "w {memory} nie ma importu {id}",
  "memory.nothing-to-undo": "w {memory} nie ma importu do cofnięcia",
  "memory.no-reference": "nie ma tu pamięci referencyjnej",
  "memory.own-reference": "{memory} to pamięć główna, więc nie może być też referencyjną",
  "memory.none-yet": "nie ma tu jeszcze pamięci, więc tłumaczenie opiera się tylko na regułach i glosariuszu startowym",
  "memory.none-and-no-target":
    "nie ma tu pamięci, która podałaby języki; podaj je w --from i --to albo wskaż pamięć w --memory",
  "memory.workers-without-reference": "procesy robocze nie korzystają z pamięci referencyjnej",
};
