import type { server as english } from "../en/server.ts";
import type { Translated } from "../template.ts";

export const server: Translated<typeof english> = {
  "server.client-required":
    "wskaż, czyj to tekst: podaj `client` (w pamięci są: {clients}) albo `common=true`, jeśli jest przeznaczony dla wszystkich",
  "server.client-required.page":
    "niczego nie zapisano; w prawym górnym rogu wybierz klienta albo zaznacz, że to tekst wspólny",
  "server.not-your-client": "ten token nie daje dostępu do tego klienta",
  "server.limited-token":
    "ten token obejmuje tylko wybranych klientów, więc nie pozwala zmieniać tekstów wspólnych ani sięgać do innych klientów",
  "server.name-your-client": "ten token obejmuje tylko wybranych klientów; podaj jednego z nich jako `client`",
  "server.name-your-client.page": "Twój token obejmuje tylko wybranych klientów; wybierz jednego z nich",
  "server.all-clients-only-read":
    "teksty wszystkich klientów naraz można tylko czytać; wskaż jednego klienta albo żadnego",
  "server.all-clients-for-tools":
    "dopasowania w innym narzędziu stają się podpowiedziami, a tych nie tworzy się z tekstów wszystkich klientów naraz; wpisz w adresie /client/NAZWA zamiast /all-clients",
  "server.client-exists": "klient „{client}” już istnieje",
  "server.no-such-client": "nie ma klienta „{client}”",
  "server.has-client": "{name} należy już do klienta „{client}”",
  "server.rule-is-common":
    "ta reguła jest wspólna dla wszystkich klientów; aby zmienić ją dla wszystkich, podaj `common`",
  "server.rule-is-common.page": "ta reguła jest wspólna, więc można ją zmienić tylko dla wszystkich klientów",
  "server.list-deleted": "lista została usunięta",
  "server.no-such-document": "nie ma takiego dokumentu; dokument klienta otwiera się tylko po podaniu go jako `client`",
  "server.no-such-document.page": "ten dokument został usunięty albo nie należy do wybranego klienta",
  "server.no-such-list": "nie ma takiej listy; lista klienta otwiera się tylko po podaniu go jako `client`",
  "server.no-such-list.page": "ta lista została usunięta albo nie należy do wybranego klienta",
  "server.no-such-rule": "nie ma takiej reguły",
};
