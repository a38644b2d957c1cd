export const server = {
  "server.client-required":
    "say whose text this is: give `client` (the memory has {clients}), or `common=true` if it is meant for all",
  "server.client-required.page":
    "nothing was stored; at the top right, choose whose text this is, or say that it is common text",
  "server.not-your-client": "this token may not work for that client",
  "server.limited-token":
    "this token is limited to some clients, so it cannot change common text or reach other clients",
  "server.name-your-client": "this token is limited to some clients; name one of them as `client`",
  "server.name-your-client.page": "your token is limited to some clients; choose one of them",
  "server.all-clients-only-read": "across all clients, text can only be read; name one client, or none",
  "server.all-clients-for-tools":
    "a tool's matches become drafts, and no draft is made from all clients at once; put /client/NAME in the address instead of /all-clients",
  "server.client-exists": '"{client}" is a client already',
  "server.no-such-client": 'there is no client "{client}"',
  "server.has-client": '{name} belongs to "{client}" already',
  "server.rule-is-common": "this rule is common to all clients; to change it for all, give `common`",
  "server.rule-is-common.page": "this rule is common to all clients, so it can only be changed for all",
  "server.list-deleted": "the list has been deleted",
  "server.no-such-document": "there is no such document; one that has a client opens only with that `client`",
  "server.no-such-document.page": "this document has been deleted, or does not belong to the client that is chosen",
  "server.no-such-list": "there is no such list; one that has a client opens only with that `client`",
  "server.no-such-list.page": "this list has been deleted, or does not belong to the client that is chosen",
  "server.no-such-rule": "there is no such rule",
} as const;
