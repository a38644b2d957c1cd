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
} as const;
