// Code prefixes: workers.
import type { workers as english } from "../en/workers.ts";
import type { Translated } from "../template.ts";

export const workers: Translated<typeof english> = {
  "workers.thread-count": "PRECEDENT_THREADS musi być liczbą od 1 do 999, a nie „{setting}”",
  "workers.no-address": "opcja --workers wymaga adresu postgres:// procesów roboczych",
  "workers.address-is-file": "procesy robocze wymagają adresu postgres://, a {location} to plik",
  "workers.task-failed": "zadanie nie powiodło się w procesach roboczych {attempts} {attempts|raz|razy}: {reason}",
  "workers.stopped": "jego proces roboczy się zatrzymał",
  "workers.job-ended": "zlecenie już się zakończyło",
  "workers.other-release":
    "proces roboczy ma program Precedent {own}, który nie wykona zadania „{task}” z wersji {release}",
  "workers.other-analyzer":
    "proces roboczy ma inne słowniki lub reguły niż zlecenie; porównaj wyniki `precedent languages`",
  "workers.other-analyzer.page": "proces roboczy ma inne słowniki lub reguły niż zlecenie",
};
