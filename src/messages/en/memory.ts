export const memory = {
  "client.empty-name": "the client's name is empty",
  "client.one-or-all": "give --client or --all-clients, not both",
  "client.required":
    "this memory has clients ({clients}); say whose text this is with --client NAME, or give --common if every client may see it",
  "client.required.page": "choose whose text this is, or say that every client may see it",
  "client.all-draft-nothing":
    "--all-clients drafts nothing, since one client's text would reach another's document; give --client NAME",
  "client.all-draft-nothing.page": "nothing is drafted from all clients at once; choose one client, or none",
  "client.unit-is-common": "unit {id} is common to all clients; to change it for all, leave out --client",
  "client.unit-is-common.page": "unit {id} is common to all clients, so it can only be changed for all",
  "client.unknown": '{memory} has no client "{client}"; it has {clients}',
  "client.unknown.page": 'there is no client "{client}"',
  "client.none": '{memory} has no client "{client}"; it has none',
  "import.corrections-kept":
    "{count} {count|pair was|pairs were} left out, since a person has corrected {count|it|them} since",
  "memory.same-languages": "--from and --to are both {language}",
  "memory.same-languages.page": "choose two different languages",
  "memory.other-languages": "this memory holds {from} and {to}, not {asked}",
  "memory.two-languages": "{from} and {to}",
  "memory.of-client": '{memory}, for the client "{client}",',
  "memory.no-unit": "{memory} has no unit {ids}",
  "memory.no-change": "{memory} has no change {id}",
  "memory.no-import": "{memory} has no import {id}",
  "memory.nothing-to-undo": "{memory} has no import to undo",
  "memory.no-reference": "there is no reference memory here",
  "memory.own-reference": "{memory} is the memory itself, and cannot be a reference too",
  "memory.none-yet": "there is no memory here yet, so the draft rests on rules and the starter glossary alone",
  "memory.none-and-no-target":
    "there is no memory here to tell the languages; give them with --from and --to, or name your memory with --memory",
  "memory.workers-without-reference": "workers cannot draft from a reference memory",
} as const;
